package dev.cordon.memory.contents;

import dev.cordon.memory.object.UnsignedRange;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A map from unsigned numbers to mutable values that forks in constant time. After a fork, each
 * side copies a node or a value when it first changes it.
 */
public final class CopyOnWriteMap<V> {
  private static final int BITS = 4;
  private static final int FAN_OUT = 1 << BITS;

  /** Receives the entries in the order of their keys. */
  public interface Visitor<V> {
    void visit(long key, V value);
  }

  private static final class Node {
    final Object owner;
    final @Nullable Object[] children;

    /** In a leaf, a bit for each value that no other map shares. */
    int ownValues;

    Node(Object owner, @Nullable Object[] children) {
      this.owner = owner;
      this.children = children;
    }
  }

  private final UnaryOperator<V> copier;
  private Object owner = new Object();
  private @Nullable Node root;
  private int rootShift;

  public CopyOnWriteMap(UnaryOperator<V> copier) {
    this.copier = copier;
  }

  public CopyOnWriteMap<V> fork() {
    CopyOnWriteMap<V> twin = new CopyOnWriteMap<>(copier);
    twin.root = root;
    twin.rootShift = rootShift;
    owner = new Object();
    return twin;
  }

  boolean isEmpty() {
    return root == null;
  }

  /** The value, which must not be changed. */
  public @Nullable V get(long key) {
    Node node = key >>> rootShift >>> BITS == 0 ? root : null;
    for (int shift = rootShift; shift > 0 && node != null; shift -= BITS) {
      node = (Node) node.children[digit(key, shift)];
    }
    return node == null ? null : cast(node.children[digit(key, 0)]);
  }

  /** The value, which may be changed. */
  public @Nullable V edit(long key) {
    Node leaf = ownLeaf(key);
    int digit = digit(key, 0);
    V value = cast(leaf.children[digit]);
    if (value != null && (leaf.ownValues & 1 << digit) == 0) {
      value = copier.apply(value);
      leaf.children[digit] = value;
      leaf.ownValues |= 1 << digit;
    }
    return value;
  }

  /** Adds a value that nothing else refers to. */
  public void put(long key, V value) {
    Node leaf = ownLeaf(key);
    leaf.children[digit(key, 0)] = value;
    leaf.ownValues |= 1 << digit(key, 0);
  }

  public void retainIf(Predicate<V> wanted) {
    root = root == null ? null : filter(root, rootShift, wanted);
  }

  public void forEach(UnsignedRange keys, Visitor<V> visitor) {
    if (root != null) {
      visit(root, rootShift, 0, keys, visitor);
    }
  }

  private void visit(Node node, int shift, long base, UnsignedRange keys, Visitor<V> visitor) {
    for (int digit = 0; digit < FAN_OUT; digit++) {
      Object child = node.children[digit];
      long first = base | (long) digit << shift;
      if (child == null || !keys.overlaps(new UnsignedRange(first, first + (1L << shift) - 1))) {
        continue;
      }
      if (shift > 0) {
        visit((Node) child, shift - BITS, first, keys, visitor);
      } else {
        visitor.visit(first, Objects.requireNonNull(cast(child)));
      }
    }
  }

  @SuppressWarnings("ReferenceEquality")
  private @Nullable Node filter(Node node, int shift, Predicate<V> wanted) {
    Node result = node;
    boolean empty = true;
    for (int digit = 0; digit < FAN_OUT; digit++) {
      Object child = node.children[digit];
      Object kept = child;
      if (child != null && shift > 0) {
        kept = filter((Node) child, shift - BITS, wanted);
      } else if (child != null && !wanted.test(Objects.requireNonNull(cast(child)))) {
        kept = null;
      }
      if (kept != child) {
        result = own(result);
        result.children[digit] = kept;
      }
      empty &= kept == null;
    }
    return empty ? null : result;
  }

  private Node ownLeaf(long key) {
    Node node = own(root);
    while (key >>> rootShift >>> BITS != 0) {
      Node above = own(null);
      above.children[0] = node;
      node = above;
      rootShift += BITS;
    }
    root = node;
    for (int shift = rootShift; shift > 0; shift -= BITS) {
      Node child = own((Node) node.children[digit(key, shift)]);
      node.children[digit(key, shift)] = child;
      node = child;
    }
    return node;
  }

  @SuppressWarnings("ReferenceEquality")
  private Node own(@Nullable Node node) {
    if (node == null) {
      return new Node(owner, new Object[FAN_OUT]);
    }
    return node.owner == owner ? node : new Node(owner, node.children.clone());
  }

  private static int digit(long key, int shift) {
    return (int) (key >>> shift) & (FAN_OUT - 1);
  }

  @SuppressWarnings("unchecked")
  private @Nullable V cast(@Nullable Object value) {
    return (V) value;
  }
}
