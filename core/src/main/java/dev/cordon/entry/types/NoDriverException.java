package dev.cordon.entry.types;

/** No valid argument can be made. The message is a clause that says why. */
public final class NoDriverException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public NoDriverException(String reason) {
    super(reason);
  }

  public String reason() {
    return String.valueOf(getMessage());
  }

  /** The same reason, preceded by the name of the part that it concerns. */
  public NoDriverException within(String part) {
    return new NoDriverException(part + ": " + reason());
  }
}
