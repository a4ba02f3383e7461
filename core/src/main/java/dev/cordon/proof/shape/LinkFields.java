package dev.cordon.proof.shape;

import java.util.List;

/**
 * How the blocks of a list or a binary tree are linked. A segment in a tree is a path down it, with
 * the subtrees that hang off that path.
 *
 * @param next the offset of the forward link
 * @param otherNext the offset of a tree's second child, or {@link #NONE}
 * @param previous the offset of the backward link, or {@link #NONE}
 * @param entry the offset that the links point to, which is not zero for a link that is a member
 */
record LinkFields(long next, long otherNext, long previous, long entry) {
  static final long NONE = -1;

  /** For a block that has no link fields. */
  static final LinkFields UNLINKED = list(NONE, NONE, 0);

  static LinkFields list(long next, long previous, long entry) {
    return new LinkFields(next, NONE, previous, entry);
  }

  boolean isDouble() {
    return previous != NONE;
  }

  boolean isTree() {
    return otherNext != NONE;
  }

  /** The links of one block of a segment: one way for a list, and two for a tree. */
  List<LinkFields> steps() {
    return isTree()
        ? List.of(list(next, previous, entry), list(otherNext, previous, entry))
        : List.of(this);
  }

  boolean covers(long offset) {
    return offset == next || offset == otherNext || offset == previous;
  }
}
