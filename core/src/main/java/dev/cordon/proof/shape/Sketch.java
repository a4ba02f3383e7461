package dev.cordon.proof.shape;

import dev.cordon.memory.Execution;
import dev.cordon.memory.contents.Layer;
import dev.cordon.memory.contents.LayerReader;
import dev.cordon.memory.object.Origin;
import dev.cordon.memory.object.Value;
import dev.cordon.proof.shape.Prototype.Item;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Describes one block, and the tree of blocks and gaps that it owns, as a {@link Prototype}. */
final class Sketch {
  private static final long MAX_BYTES = 4096;

  /** Deeper ownership is a list or a tree whose links have not been recognised. */
  private static final int MAX_DEPTH = 6;

  /** The pointers that leave the tree. */
  final List<Ref> shared = new ArrayList<>();

  /** The subtrees, whose kinds the block's own gap must allow too. */
  final List<Summary> subtrees = new ArrayList<>();

  private final Links linking;
  private final Execution execution;
  private final Reach outside;
  private final List<Node> enclosing = new ArrayList<>();
  private final Set<Object> described = new HashSet<>();

  /** For a block of a family that is linked in this way. */
  Sketch(Execution execution, Reach outside, Links linking) {
    this.linking = linking;
    this.execution = execution;
    this.outside = outside;
  }

  static boolean canDescribe(Node block) {
    Term size = block.size.bits();
    return size.isConstant() && Long.compareUnsigned(size.value(), MAX_BYTES) <= 0;
  }

  /** The block apart from its links; null if what it owns is no tree. */
  @Nullable Prototype describe(Node block, Links links) {
    if (!canDescribe(block) || !described.add(block) || enclosing.size() > MAX_DEPTH) {
      return null;
    }
    int pointerBytes = block.object.size().width() / 8;
    enclosing.add(block);
    SortedMap<Long, Item> pointers = new TreeMap<>();
    Set<Gap> nested = new HashSet<>();
    for (Map.Entry<Long, Ref> cell : block.pointers.entrySet()) {
      long offset = cell.getKey();
      if (links.covers(offset)) {
        continue;
      }
      if (offset % pointerBytes != 0) {
        return null;
      }
      if (!(cell.getValue() instanceof Ref.End end) || nested.add(end.gap())) {
        Item item =
            cell.getValue() instanceof Ref.End end
                ? nested(block, end.gap())
                : item(cell.getValue());
        if (item == null) {
          return null;
        }
        pointers.put(offset, item);
      }
    }
    enclosing.removeLast();
    if (Math.max(0, links.next()) % pointerBytes != 0
        || Math.max(0, links.previous()) % pointerBytes != 0) {
      return null;
    }
    return new Prototype(block.object, links.next(), bytesOf(block, links), pointers);
  }

  private @Nullable Item nested(Node owner, Gap gap) {
    if (outside.has(gap) || !described.add(gap) || depthOf(gap.summary) >= MAX_DEPTH) {
      return null;
    }
    List<Item> refs = new ArrayList<>();
    for (Ref ref : gap.refs()) {
      Item item = item(ref);
      // A list that runs on to a block outside is still being worked on.
      if (item == null || (item instanceof Prototype.Shared && !gap.shared.contains(ref))) {
        return null;
      }
      refs.add(item);
    }
    if (linking.isTree()
        && gap.summary.links().equals(linking)
        && enclosing.size() == 1
        && gap.summary.sample().size().equals(owner.object.size())
        && cellOf(owner, gap, Ref.Side.LAST) == Links.NONE) {
      subtrees.add(gap.summary);
      return new Prototype.Subtree(refs);
    }
    return new Prototype.Nested(
        gap.summary, cellOf(owner, gap, Ref.Side.FIRST), cellOf(owner, gap, Ref.Side.LAST), refs);
  }

  private @Nullable Item item(Ref ref) {
    if (ref instanceof Ref.Plain plain) {
      return new Prototype.Bytes(bytesOf(plain.number().value));
    }
    if (!(ref instanceof Ref.Pointer pointer) || !isConstant(pointer)) {
      return null;
    }
    Node target = pointer.target();
    Term offset = pointer.offset().bits();
    if (!target.live) {
      return new Prototype.Dangling(target.object.storage());
    }
    if (target.object.symbol() != null) {
      return new Prototype.Fixed(
          new Value(offset, new Origin.Provenance(target.object, pointer.member()), null));
    }
    if (enclosing.contains(target)) {
      return new Prototype.Enclosing(enclosing.indexOf(target), offset.value(), pointer.member());
    }
    if (outside.has(target)) {
      shared.add(pointer);
      return new Prototype.Shared(shared.size() - 1);
    }
    Prototype owned = describe(target, Links.UNLINKED);
    return owned == null ? null : new Prototype.Owned(owned, offset.value(), pointer.member());
  }

  private String bytesOf(Node block, Links links) {
    int width = block.object.size().width();
    char[] bytes = new char[(int) block.size.bits().value()];
    Layer rest = Objects.requireNonNull(block.rest);
    LayerReader reader = new LayerReader(execution);
    boolean arbitrary = rest instanceof Layer.Residue || rest instanceof Layer.Arbitrary;
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] =
          arbitrary
              ? Prototype.ANY
              : bytesOf(reader.byteAt(rest, Term.constant(width, i))).charAt(0);
    }
    block.numbers.forEach(
        (offset, number) -> {
          String part = bytesOf(number.value);
          part.getChars(0, part.length(), bytes, offset.intValue());
        });
    for (int offset = 0; offset + width / 8 <= bytes.length; offset += width / 8) {
      if (block.pointers.containsKey((long) offset) || links.covers(offset)) {
        Arrays.fill(bytes, offset, offset + width / 8, (char) 0);
      }
    }
    return new String(bytes);
  }

  private String bytesOf(Value value) {
    Terms terms = execution.terms();
    char[] bytes = new char[value.width() / 8];
    for (int i = 0; i < bytes.length; i++) {
      Term each = terms.extract(value.bits(), i * 8, 8);
      boolean defined = terms.extract(value.unsetMask(), i * 8, 8).isZero();
      bytes[i] =
          !defined ? Prototype.UNSET : each.isConstant() ? (char) each.value() : Prototype.ANY;
    }
    return new String(bytes);
  }

  private static boolean isConstant(Ref.Pointer pointer) {
    for (Origin.Member member = pointer.member(); member != null; member = member.outer()) {
      if (!member.start().isConstant() || !member.size().isConstant()) {
        return false;
      }
    }
    return pointer.offset().bits().isConstant();
  }

  private static long cellOf(Node owner, Gap gap, Ref.Side side) {
    Ref.End end = new Ref.End(gap, side);
    for (Map.Entry<Long, Ref> cell : owner.pointers.entrySet()) {
      if (cell.getValue().equals(end)) {
        return cell.getKey();
      }
    }
    return Links.NONE;
  }

  private static int depthOf(Summary summary) {
    int deepest = 0;
    for (Prototype kind : summary.kinds()) {
      for (Item item : kind.pointers().values()) {
        deepest =
            item instanceof Prototype.Nested nested
                ? Math.max(deepest, depthOf(nested.summary()))
                : deepest;
      }
    }
    return deepest + 1;
  }
}
