package dev.cordon.proof.shape;

import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.Origin.Member;
import dev.cordon.memory.object.Storage;
import dev.cordon.memory.object.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Describes one block of a list segment, with all that only it points to, apart from its links.
 *
 * @param link the offset of the link to the next block of the segment
 * @param bytes as {@link AbstractBytes}
 */
record BlockPrototype(MemoryObject like, long link, String bytes, SortedMap<Long, Item> pointers) {
  /** What a pointer's cell, or an end of a nested segment, holds. */
  sealed interface Item {}

  /** No pointer. */
  record Bytes(String bytes) implements Item {}

  /** A pointer to a symbol. */
  record Fixed(Value pointer) implements Item {}

  /** A pointer to some dead object. */
  record Dangling(Storage storage) implements Item {}

  /** A pointer to this block or one that owns it, counted from the outermost. */
  record Enclosing(int depth, long offset, @Nullable Member member) implements Item {}

  /** One of the segment's shared pointers. */
  record Shared(int index) implements Item {}

  record Owned(BlockPrototype block, long offset, @Nullable Member member) implements Item {}

  /**
   * A pointer to the start of an owned block of any size that holds no pointers.
   *
   * @param isTerminated whether one of its bytes is zero
   */
  record Buffer(MemoryObject like, boolean isInitialised, boolean isTerminated) implements Item {}

  /**
   * A segment whose ends are held by these cells of the block; one may be {@link LinkFields#NONE}.
   */
  record Nested(SegmentSummary summary, long firstCell, long lastCell, List<Item> refs)
      implements Item {}

  /**
   * A nested segment of any length that is made of the same prototypes as the segment of this
   * block.
   */
  record Subtree(List<Item> refs) implements Item {}

  /** A prototype that covers both, or null if they differ in shape. */
  @Nullable BlockPrototype join(BlockPrototype other) {
    if (link != other.link
        || like.alignment() != other.like.alignment()
        || bytes.length() != other.bytes.length()
        || !pointers.keySet().equals(other.pointers.keySet())) {
      return null;
    }
    SortedMap<Long, Item> joined = new TreeMap<>();
    for (Map.Entry<Long, Item> pointer : pointers.entrySet()) {
      Item item =
          join(pointer.getValue(), Objects.requireNonNull(other.pointers.get(pointer.getKey())));
      if (item == null) {
        return null;
      }
      joined.put(pointer.getKey(), item);
    }
    return new BlockPrototype(like, link, AbstractBytes.join(bytes, other.bytes), joined);
  }

  private static @Nullable Item join(Item one, Item other) {
    if (one instanceof Bytes mine && other instanceof Bytes theirs) {
      return new Bytes(AbstractBytes.join(mine.bytes, theirs.bytes));
    }
    if (one instanceof Owned mine && other instanceof Owned theirs) {
      boolean alike = mine.offset == theirs.offset && Objects.equals(mine.member, theirs.member);
      BlockPrototype block = alike ? mine.block.join(theirs.block) : null;
      return block == null ? null : new Owned(block, mine.offset, mine.member);
    }
    if (one instanceof Buffer mine && other instanceof Buffer theirs) {
      return mine.like.alignment() == theirs.like.alignment()
          ? new Buffer(
              mine.like,
              mine.isInitialised && theirs.isInitialised,
              mine.isTerminated && theirs.isTerminated)
          : null;
    }
    if (one instanceof Nested mine && other instanceof Nested theirs) {
      return join(mine, theirs);
    }
    return one.equals(other) ? one : null;
  }

  private static @Nullable Item join(Nested mine, Nested theirs) {
    if (!mine.summary.links().equals(theirs.summary.links())
        || mine.firstCell != theirs.firstCell
        || mine.lastCell != theirs.lastCell
        || mine.refs.size() != theirs.refs.size()) {
      return null;
    }
    List<Item> refs = new ArrayList<>();
    for (int i = 0; i < mine.refs.size(); i++) {
      Item item = join(mine.refs.get(i), theirs.refs.get(i));
      if (item == null) {
        return null;
      }
      refs.add(item);
    }
    return new Nested(mine.summary.union(theirs.summary), mine.firstCell, mine.lastCell, refs);
  }
}
