package dev.cordon.frontend.tree;

import dev.cordon.ir.Location;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One list of an export: a type, declaration, expression or statement. Items are numbered from 0,
 * after the tag. A line is parsed once, so declarations are compared by identity.
 */
public final class TreeNode {
  /** An item that stands for another line. Threads may race to remember it, and find the same. */
  static final class Reference {
    private final int line;
    private @Nullable TreeNode target;

    Reference(int line) {
      this.line = line;
    }

    private TreeNode in(TranslationUnit unit) {
      TreeNode known = target;
      if (known == null) {
        known = unit.line(line);
        target = known;
      }
      return known;
    }
  }

  /** A string that is not plain ASCII, so that its bytes and its text may differ. */
  record Escaped(String bytes) {}

  private final TranslationUnit unit;
  private final int position;
  private final String tag;
  private final @Nullable Object[] items;

  TreeNode(TranslationUnit unit, int position, String tag, @Nullable Object[] items) {
    this.unit = unit;
    this.position = position;
    this.tag = tag;
    this.items = items;
  }

  public TranslationUnit unit() {
    return unit;
  }

  /** A number that no other node of the unit has. */
  public int position() {
    return position;
  }

  public String tag() {
    return tag;
  }

  public boolean is(String wanted) {
    return tag.equals(wanted);
  }

  public int size() {
    return items.length;
  }

  public @Nullable TreeNode optional(int index) {
    return items[index] instanceof Reference reference
        ? reference.in(unit)
        : (TreeNode) items[index];
  }

  public TreeNode node(int index) {
    return Objects.requireNonNull(optional(index));
  }

  /** The nodes from this index to the end. */
  public List<TreeNode> nodesFrom(int first) {
    List<TreeNode> nodes = new ArrayList<>();
    for (int index = first; index < items.length; index++) {
      nodes.add(node(index));
    }
    return nodes;
  }

  /** Whether the item is a list within this one. */
  public boolean isNested(int index) {
    return items[index] instanceof TreeNode;
  }

  /** Whether the item stands for another line. */
  public boolean isReference(int index) {
    return items[index] instanceof Reference;
  }

  public long number(int index) {
    return (Long) Objects.requireNonNull(items[index]);
  }

  public int integer(int index) {
    return (int) number(index);
  }

  public boolean flag(int index) {
    return number(index) != 0;
  }

  /** A string, one byte to a character. */
  public String bytes(int index) {
    return items[index] instanceof Escaped string ? string.bytes() : text(index);
  }

  /** A string that holds UTF-8. */
  public String text(int index) {
    return items[index] instanceof Escaped string
        ? new String(string.bytes().getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8)
        : (String) Objects.requireNonNull(items[index]);
  }

  public Location location(int index) {
    return items[index] instanceof Location known ? known : Location.NONE;
  }

  /** The type of an expression, field or declaration. */
  public TreeType type() {
    return new TreeType(node(0));
  }
}
