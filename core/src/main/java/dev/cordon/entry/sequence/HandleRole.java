package dev.cordon.entry.sequence;

import dev.cordon.entry.types.SignatureNode;

/**
 * What a call does with one handle. The sets and positions are those of {@code
 * runtime/driver/sequence.h}.
 *
 * @param position of the parameter; that after the last stands for the result
 * @param needs what it asks of a handle that it takes
 * @param traits of a handle that it gives, or the marks and events for one that it takes
 * @param other for a handle that it gives or gives away, the position of the parent; for any other,
 *     that of the handle which depends on it
 */
public record HandleRole(int position, HandleKind kind, Use use, int needs, int traits, int other) {
  public static final int NO_POSITION = -1;
  public static final int MOST_POSITIONS = 32;

  public static final int OWNED = 1;
  public static final int CHILDLESS = 2;
  public static final int APART = 4;
  public static final int RELATED = 8;
  public static final int MAY_BE_CLOSED = 16;
  public static final int IN_DOUBT = 32;

  public static final int LENT = 1;
  public static final int STORAGE = 2;
  public static final int ENDABLE = 4;
  public static final int CURSOR = 8;
  public static final int HEIR = 16;

  public static final int OPENS = 1;
  public static final int CLOSES = 2;
  public static final int SHARES = 4;
  public static final int UNSHARES = 8;
  public static final int MAY_GO_ON = 16;
  public static final int LEAVES = 32;

  public static final int FIRST_MARK = 64;

  /** With the words that {@code cordon entries} has for it. */
  public enum Use {
    READS("reads"),
    CHANGES("changes"),
    /** Another handle takes it over. */
    GIVES_AWAY("keeps"),
    /** The call ends it, and whatever it then leaves allocated is a leak. */
    DESTROYS("ends"),
    /** The call ends the client's use of it. */
    RELEASES("ends"),
    /** The call fills the client's storage, without reading it. */
    INITIALISES("makes"),
    /** The call completes the client's storage, which holds zeros. */
    COMPLETES("makes"),
    /** The call returns a pointer, or stores it through the parameter. */
    PRODUCES("makes");

    private final String verb;

    Use(String verb) {
      this.verb = verb;
    }

    public boolean gives() {
      return this == INITIALISES || this == COMPLETES || this == PRODUCES;
    }

    public boolean ends() {
      return this == DESTROYS || this == RELEASES;
    }
  }

  public boolean isLent() {
    return use.gives() && (traits & LENT) != 0;
  }

  /**
   * Whether the handle is an Ada object of a fixed size that the subprogram cannot change. Unset
   * bytes then stand for every value: a use that could tell them apart is a fault itself.
   */
  public boolean admitsAnyValue(SignatureNode subprogram) {
    SignatureNode parameter = subprogram.children("parameter").get(position);
    SignatureNode type = parameter.type();
    return parameter.text("mode").equals("in")
        && type.is("private")
        && !type.has("indefinite")
        && type.children("discriminant").isEmpty();
  }

  public String verb() {
    return isLent() ? "lends" : use.verb;
  }

  HandleRole withTraits(int otherTraits) {
    return new HandleRole(position, kind, use, needs, otherTraits, other);
  }

  public HandleRole adding(int furtherNeeds, int furtherTraits) {
    return new HandleRole(position, kind, use, needs | furtherNeeds, traits | furtherTraits, other);
  }
}
