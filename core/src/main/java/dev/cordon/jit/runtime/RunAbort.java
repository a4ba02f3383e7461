package dev.cordon.jit.runtime;

/** Ends a run at once; the {@link RunState} knows why. It has no stack trace, and is used again. */
public final class RunAbort extends RuntimeException {
  private static final long serialVersionUID = 1;

  RunAbort() {
    super(null, null, false, false);
  }
}
