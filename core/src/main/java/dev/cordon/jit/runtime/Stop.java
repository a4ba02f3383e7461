package dev.cordon.jit.runtime;

/** Ends a run at once; the {@link Run} knows why. It has no stack trace, and is used again. */
public final class Stop extends RuntimeException {
  private static final long serialVersionUID = 1;

  Stop() {
    super(null, null, false, false);
  }
}
