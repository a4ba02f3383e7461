package dev.cordon.project;

/** The deadline passed while the sources were being compiled. */
public final class CompileTimeoutException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public CompileTimeoutException() {
    super("the time ran out while compiling");
  }
}
