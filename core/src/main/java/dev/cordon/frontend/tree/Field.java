package dev.cordon.frontend.tree;

/** A member of a struct, union or record. */
public record Field(TreeNode node) {
  public TreeType type() {
    return node.type();
  }

  /** Counted from the start of the record, or from the field's offset where that is variable. */
  public long bitPosition() {
    return node.number(2);
  }

  /** The width, or -1 where it is variable. */
  public long bits() {
    return node.number(3);
  }

  /** Whether a pointer derived from the member is bounded by it. */
  public boolean boundsPointers() {
    return node.flag(4);
  }

  /** Whether this is a last member that the program may use as a longer array than it declares. */
  public boolean mayBeFlexible() {
    return node.flag(6);
  }

  /** The tag of the type that has this member, or else the name of that type's first member. */
  public String owner() {
    return node.bytes(7);
  }

  /** Whether this is a component of an Ada record, and the unit takes its {@code 'Address}. */
  public boolean isAddressed() {
    return node.flag(5);
  }
}
