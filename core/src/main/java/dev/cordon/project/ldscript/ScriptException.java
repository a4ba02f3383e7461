package dev.cordon.project.ldscript;

/** A linker script that cannot be read or followed. */
public final class ScriptException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** {@code place} is a file and a line. */
  ScriptException(String place, String cause) {
    super(place + ": " + cause);
  }

  public String sentence() {
    return String.valueOf(getMessage());
  }
}
