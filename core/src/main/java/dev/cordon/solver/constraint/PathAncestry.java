package dev.cordon.solver.constraint;

import org.jspecify.annotations.Nullable;

/** Tells whether one path condition extends another, without keeping their constraints alive. */
public final class PathAncestry {
  static final PathAncestry ROOT = new PathAncestry(null, 0);

  private final @Nullable PathAncestry parent;
  private final int depth;

  private PathAncestry(@Nullable PathAncestry parent, int depth) {
    this.parent = parent;
    this.depth = depth;
  }

  PathAncestry child() {
    return new PathAncestry(this, depth + 1);
  }

  /** Whether this is the other, or has grown from it. */
  public boolean descendsFrom(PathAncestry other) {
    PathAncestry ancestor = this;
    while (ancestor != null && ancestor.depth > other.depth) {
      ancestor = ancestor.parent;
    }
    return other.equals(ancestor);
  }
}
