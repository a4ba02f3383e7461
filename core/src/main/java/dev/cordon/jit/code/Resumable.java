package dev.cordon.jit.code;

/** A routine without parameters that its caller runs piece by piece, starting at point 0. */
public abstract class Resumable {
  /** The point after the routine has returned. */
  public static final int DONE = -1;

  public abstract SplitFrame newFrame();

  /** Runs on from a point, at most up to the next pause, and gives the point that it reached. */
  public abstract int step(SplitFrame frame, int point);
}
