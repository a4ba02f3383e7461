package dev.cordon.proof.shape;

import dev.cordon.memory.ExecutionContext;
import dev.cordon.memory.TerminatorCandidates;
import dev.cordon.memory.contents.Layer;
import dev.cordon.memory.contents.LayerReader;
import dev.cordon.memory.object.Origin;
import dev.cordon.memory.object.Value;
import dev.cordon.proof.shape.BlockPrototype.Item;
import dev.cordon.term.InputArray;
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

/**
 * Describes one block, and the tree of blocks and segments that it owns, as a {@link
 * BlockPrototype}.
 */
final class PrototypeBuilder {
  private static final long MAX_BYTES = 4096;

  /**
   * Ownership that nests deeper than this is a list or a tree whose links have not been recognised.
   */
  private static final int MAX_DEPTH = 6;

  /** The pointers that leave the tree. */
  final List<HeapValue> shared = new ArrayList<>();

  /** The subtrees, whose prototypes the block's own segment must allow too. */
  final List<SegmentSummary> subtrees = new ArrayList<>();

  private final LinkFields linking;
  private final ExecutionContext execution;
  private final GraphTraversal outside;
  private final List<HeapNode> enclosing = new ArrayList<>();
  private final Set<Object> described = new HashSet<>();

  /** For a block of a family that is linked in this way. */
  PrototypeBuilder(ExecutionContext execution, GraphTraversal outside, LinkFields linking) {
    this.linking = linking;
    this.execution = execution;
    this.outside = outside;
  }

  static boolean canDescribe(HeapNode block) {
    Term size = block.size.bits();
    return block.protectedRanges.isEmpty()
        && size.isConstant()
        && Long.compareUnsigned(size.value(), MAX_BYTES) <= 0;
  }

  /** The block apart from its links; null if what it owns is no tree. */
  @Nullable BlockPrototype describe(HeapNode block, LinkFields links) {
    if (!canDescribe(block) || !described.add(block) || enclosing.size() > MAX_DEPTH) {
      return null;
    }
    int pointerBytes = block.object.size().width() / 8;
    enclosing.add(block);
    SortedMap<Long, Item> pointers = new TreeMap<>();
    Set<ListSegment> nested = new HashSet<>();
    for (Map.Entry<Long, HeapValue> cell : block.pointers.entrySet()) {
      long offset = cell.getKey();
      if (links.covers(offset)) {
        continue;
      }
      if (offset % pointerBytes != 0) {
        return null;
      }
      if (!(cell.getValue() instanceof HeapValue.End end) || nested.add(end.segment())) {
        Item item =
            cell.getValue() instanceof HeapValue.End end
                ? nested(block, end.segment())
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
    return new BlockPrototype(block.object, links.next(), bytesOf(block, links), pointers);
  }

  private @Nullable Item nested(HeapNode owner, ListSegment segment) {
    if (outside.has(segment) || !described.add(segment) || depthOf(segment.summary) >= MAX_DEPTH) {
      return null;
    }
    List<Item> refs = new ArrayList<>();
    for (HeapValue ref : segment.refs()) {
      Item item = item(ref);
      // A list that continues to a block outside is still being built or traversed, so it is not
      // folded in.
      if (item == null
          || (item instanceof BlockPrototype.Shared && !segment.shared.contains(ref))) {
        return null;
      }
      refs.add(item);
    }
    if (linking.isTree()
        && segment.summary.links().equals(linking)
        && enclosing.size() == 1
        && segment.summary.sample().size().equals(owner.object.size())
        && cellOf(owner, segment, HeapValue.Side.LAST) == LinkFields.NONE) {
      subtrees.add(segment.summary);
      return new BlockPrototype.Subtree(refs);
    }
    return new BlockPrototype.Nested(
        segment.summary,
        cellOf(owner, segment, HeapValue.Side.FIRST),
        cellOf(owner, segment, HeapValue.Side.LAST),
        refs);
  }

  private @Nullable Item item(HeapValue ref) {
    if (ref instanceof HeapValue.Plain plain) {
      return new BlockPrototype.Bytes(bytesOf(plain.number().value));
    }
    if (!(ref instanceof HeapValue.Pointer pointer) || !isConstant(pointer)) {
      return null;
    }
    HeapNode target = pointer.target();
    Term offset = pointer.offset().bits();
    if (!target.live) {
      return new BlockPrototype.Dangling(target.object.storage());
    }
    if (target.object.symbol() != null) {
      return new BlockPrototype.Fixed(
          new Value(offset, new Origin.Provenance(target.object, pointer.member()), null));
    }
    if (enclosing.contains(target)) {
      return new BlockPrototype.Enclosing(
          enclosing.indexOf(target), offset.value(), pointer.member());
    }
    if (outside.has(target)) {
      shared.add(pointer);
      return new BlockPrototype.Shared(shared.size() - 1);
    }
    if (!canDescribe(target)
        && target.isBlock()
        && target.pointers.isEmpty()
        && target.protectedRanges.isEmpty()
        && pointer.pointsTo(target, 0)) {
      return described.add(target) ? buffer(target) : null;
    }
    BlockPrototype owned = describe(target, LinkFields.UNLINKED);
    return owned == null ? null : new BlockPrototype.Owned(owned, offset.value(), pointer.member());
  }

  private Item buffer(HeapNode block) {
    Terms terms = execution.terms();
    Term size = block.size.bits();
    Term any = terms.input(new InputArray("index", size.width()), 0);
    Term isSet = terms.eq(block.image().read(execution, any, 1).unsetMask(), Term.constant(8, 0));
    return new BlockPrototype.Buffer(
        block.object,
        execution.isCertain(terms.or(terms.ule(size, any), isSet)),
        TerminatorCandidates.in(block.image(), size, 1, terms).stream()
            .anyMatch(
                at ->
                    execution.isCertain(
                        TerminatorCandidates.isAt(block.image(), size, at, 1, execution))));
  }

  private String bytesOf(HeapNode block, LinkFields links) {
    int width = block.object.size().width();
    char[] bytes = new char[(int) block.size.bits().value()];
    Layer rest = Objects.requireNonNull(block.rest);
    LayerReader reader = new LayerReader(execution);
    boolean arbitrary = rest instanceof Layer.Residue || rest instanceof Layer.Arbitrary;
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] =
          arbitrary
              ? AbstractBytes.ANY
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
    return AbstractBytes.of(value, execution);
  }

  private static boolean isConstant(HeapValue.Pointer pointer) {
    for (Origin.Member member = pointer.member(); member != null; member = member.outer()) {
      if (!member.start().isConstant() || !member.size().isConstant()) {
        return false;
      }
    }
    return pointer.offset().bits().isConstant();
  }

  private static long cellOf(HeapNode owner, ListSegment segment, HeapValue.Side side) {
    HeapValue.End end = new HeapValue.End(segment, side);
    for (Map.Entry<Long, HeapValue> cell : owner.pointers.entrySet()) {
      if (cell.getValue().equals(end)) {
        return cell.getKey();
      }
    }
    return LinkFields.NONE;
  }

  private static int depthOf(SegmentSummary summary) {
    int deepest = 0;
    for (BlockPrototype prototype : summary.prototypes()) {
      for (Item item : prototype.pointers().values()) {
        deepest =
            item instanceof BlockPrototype.Nested nested
                ? Math.max(deepest, depthOf(nested.summary()))
                : deepest;
      }
    }
    return deepest + 1;
  }
}
