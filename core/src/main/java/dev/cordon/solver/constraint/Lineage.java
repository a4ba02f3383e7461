package dev.cordon.solver.constraint;

import org.jspecify.annotations.Nullable;

/** The identity of a path condition among those it grew from, without any of their contents. */
public final class Lineage {
  static final Lineage ROOT = new Lineage(null, 0);

  private final @Nullable Lineage parent;
  private final int depth;

  private Lineage(@Nullable Lineage parent, int depth) {
    this.parent = parent;
    this.depth = depth;
  }

  Lineage child() {
    return new Lineage(this, depth + 1);
  }

  /** Whether this is the other, or has grown from it. */
  public boolean descendsFrom(Lineage other) {
    Lineage ancestor = this;
    while (ancestor != null && ancestor.depth > other.depth) {
      ancestor = ancestor.parent;
    }
    return other.equals(ancestor);
  }
}
