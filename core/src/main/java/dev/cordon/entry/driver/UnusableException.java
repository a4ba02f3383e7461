package dev.cordon.entry.driver;

/** No valid argument can be made. The message is a clause that says why. */
public final class UnusableException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public UnusableException(String reason) {
    super(reason);
  }

  public String reason() {
    return String.valueOf(getMessage());
  }

  /** The same obstacle, seen from whatever holds the part at fault. */
  public UnusableException within(String part) {
    return new UnusableException(part + ": " + reason());
  }
}
