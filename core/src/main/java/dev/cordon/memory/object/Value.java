package dev.cordon.memory.object;

import dev.cordon.memory.object.Origin.Provenance;
import dev.cordon.term.Term;
import org.jspecify.annotations.Nullable;

/**
 * A scalar.
 *
 * @param unset its uninitialised bits, tracked only while {@code valid-init} is checked
 */
public record Value(Term bits, @Nullable Origin origin, @Nullable Unset unset) {
  /** The uninitialised bits of a value, and the variable or object that they came from. */
  public record Unset(Term mask, Cause cause, String variable, @Nullable MemoryObject object) {
    /** Why the bits have no value. */
    public enum Cause {
      NEVER_WRITTEN,
      /** A call did not pass them. In place of a variable's name there is a description. */
      GARBAGE
    }

    /** The same source for other uninitialised bits; null if there are none. */
    public @Nullable Unset with(Term otherMask) {
      return otherMask.isZero() ? null : new Unset(otherMask, cause, variable, object);
    }
  }

  public static Value of(Term bits) {
    return new Value(bits, null, null);
  }

  public static Value of(int width, long bits) {
    return of(Term.constant(width, bits));
  }

  /** A wholly uninitialised value, from a variable or an object. */
  public static Value unset(int width, String variable, @Nullable MemoryObject object) {
    Unset unset = new Unset(Term.ones(width), Unset.Cause.NEVER_WRITTEN, variable, object);
    return new Value(Term.constant(width, 0), null, unset);
  }

  /** What one side of a call finds where the other has put nothing. */
  public static Value garbage(int width, String description) {
    Unset unset = new Unset(Term.ones(width), Unset.Cause.GARBAGE, description, null);
    return new Value(Term.constant(width, 0), null, unset);
  }

  public static Value pointer(MemoryObject object, long offset) {
    return new Value(
        Term.constant(object.size().width(), offset), new Provenance(object, null), null);
  }

  public int width() {
    return bits.width();
  }

  /** Whether it is an initialised number without an origin. */
  public boolean isPlain() {
    return origin == null && unset == null;
  }

  /** A one for each uninitialised bit. */
  public Term unsetMask() {
    return unset == null ? Term.constant(width(), 0) : unset.mask();
  }

  public Value withUnset(@Nullable Unset otherUnset) {
    return unset == null && otherUnset == null ? this : new Value(bits, origin, otherUnset);
  }
}
