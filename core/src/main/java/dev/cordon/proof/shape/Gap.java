package dev.cordon.proof.shape;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One or more linked blocks that nothing else points to, in a heap graph. */
public final class Gap {
  public Summary summary;

  /** What the first block links back to; null in a singly linked list. */
  public final @Nullable Ref before;

  /** What the last block links to. */
  public final Ref after;

  /** What every one of the blocks points to besides. */
  public final List<Ref> shared;

  Gap(Summary summary, @Nullable Ref before, Ref after, List<Ref> shared) {
    this.summary = summary;
    this.before = before;
    this.after = after;
    this.shared = shared;
  }

  public List<Ref> refs() {
    List<Ref> refs = new ArrayList<>(shared);
    refs.add(after);
    if (before != null) {
      refs.add(before);
    }
    return refs;
  }
}
