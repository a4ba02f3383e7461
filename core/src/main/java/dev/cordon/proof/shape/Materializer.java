package dev.cordon.proof.shape;

import dev.cordon.memory.AddressSpace;
import dev.cordon.memory.ExecutionContext;
import dev.cordon.memory.contents.Layer;
import dev.cordon.memory.object.Lifetime;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.Origin;
import dev.cordon.memory.object.Origin.Provenance;
import dev.cordon.memory.object.Storage;
import dev.cordon.memory.object.UnsignedRange;
import dev.cordon.memory.object.Value;
import dev.cordon.proof.shape.BlockPrototype.Item;
import dev.cordon.term.InputArray;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Represents list segments on a running path, and materialises their blocks on demand. A segment is
 * one placeholder block that holds every pointer which leaves the segment, so that the leak check
 * needs no special rule. The cells that hold the segment's ends point to the placeholder, and the
 * first access to such a cell takes one concrete block out of the segment.
 */
public final class Materializer {
  /** A cell that holds an end of a segment. */
  public record Cell(MemoryObject object, long offset) {}

  /** A {@link ListSegment} in memory. An end that nothing holds has no cell. */
  public record Placeholder(
      SegmentSummary summary,
      @Nullable Value before,
      Value after,
      List<Value> shared,
      @Nullable Cell first,
      @Nullable Cell last,
      @Nullable Term length) {}

  private final ExecutionContext execution;

  /** By identity, since paths that have split number their objects alike. */
  private final IdentityHashMap<MemoryObject, Placeholder> placeholders = new IdentityHashMap<>();

  private long sources;

  public Materializer(ExecutionContext execution) {
    this.execution = execution;
  }

  static HeapValue.Side sideOf(Value end) {
    return end.bits().isZero() ? HeapValue.Side.FIRST : HeapValue.Side.LAST;
  }

  @Nullable Placeholder find(MemoryObject object) {
    return placeholders.get(object);
  }

  /** Forgets all placeholders. No path that uses one may still be running. */
  public void clear() {
    placeholders.clear();
  }

  /** Makes the placeholder block of a segment, and points the cells that hold its ends to it. */
  public void addPlaceholder(AddressSpace memory, Placeholder placeholder) {
    List<Value> held = new ArrayList<>(placeholder.shared);
    held.add(placeholder.after);
    if (placeholder.before != null) {
      held.add(placeholder.before);
    }
    int width = placeholder.after.width();
    MemoryObject object =
        memory.restore(
            placeholder.summary.sample(),
            Term.constant(width, (long) held.size() * width / 8),
            Layer.ZERO);
    for (int i = 0; i < held.size(); i++) {
      memory.initialise(object, (long) i * width / 8, held.get(i));
    }
    placeholders.put(object, placeholder);
    set(memory, placeholder.first, Value.pointer(object, 0));
    set(memory, placeholder.last, Value.pointer(object, 1));
  }

  /** Materialises one block of each segment that has an end among these bytes. */
  public void materializeAt(MemoryObject object, Term offset, Term size) {
    if (placeholders.isEmpty()) {
      return;
    }
    UnsignedRange bytes = execution.range(offset).spanning(execution.range(size).last());
    for (long cell : execution.memory().pointersIn(object, bytes).keySet()) {
      // Materialising one end may have changed the cell of the other.
      Value end = execution.memory().pointersIn(object, new UnsignedRange(cell, cell)).get(cell);
      if (end != null && end.origin() instanceof Provenance provenance) {
        Placeholder placeholder = find(provenance.object());
        if (placeholder != null) {
          materialize(provenance.object(), placeholder, sideOf(end));
        }
      }
    }
  }

  private void materialize(MemoryObject object, Placeholder placeholder, HeapValue.Side side) {
    SegmentSummary summary = placeholder.summary;
    SegmentLengths lengths = summary.lengths();
    Term length = placeholder.length;
    Terms terms = execution.terms();
    Term shorter = null;
    if (length != null) {
      execution.assume(terms.ne(length, Term.constant(length.width(), 0)));
      shorter = terms.sub(length, Term.constant(length.width(), 1));
    }
    boolean isOnly =
        shorter != null
            ? execution.decide(terms.eq(shorter, Term.constant(shorter.width(), 0)))
            : !lengths.mayBeMore() || (lengths.mayBeOne() && pick(object, 0));
    int prototype = 0;
    while (prototype < summary.prototypes().size() - 1 && !pick(object, prototype + 1)) {
      prototype++;
    }

    AddressSpace memory = execution.memory();
    LinkFields links = summary.links();
    BlockPrototype chosen = summary.prototypes().get(prototype);
    MemoryObject block =
        build(withSubtrees(chosen, summary), placeholder.shared, new ArrayList<>());
    Value entry = Value.pointer(block, links.entry());
    Cell next = new Cell(block, chosen.link());
    Cell previous = links.isDouble() ? new Cell(block, links.previous()) : null;
    memory.end(object, Lifetime.FREED, Objects.requireNonNull(object.created()));
    if (isOnly || side == HeapValue.Side.FIRST) {
      set(memory, placeholder.first, entry);
      set(memory, previous, placeholder.before);
    }
    if (isOnly || side == HeapValue.Side.LAST) {
      set(memory, placeholder.last, entry);
      set(memory, next, placeholder.after);
    }
    if (!isOnly) {
      SegmentSummary rest = summary.with(length != null ? SegmentLengths.ANY : lengths.minusOne());
      addPlaceholder(
          memory,
          side == HeapValue.Side.FIRST
              ? new Placeholder(
                  rest,
                  links.isDouble() ? entry : null,
                  placeholder.after,
                  placeholder.shared,
                  next,
                  placeholder.last,
                  shorter)
              : new Placeholder(
                  rest,
                  placeholder.before,
                  entry,
                  placeholder.shared,
                  placeholder.first,
                  previous,
                  shorter));
    }
  }

  /** The prototype, with each of its subtrees replaced by a nested segment. */
  private static BlockPrototype withSubtrees(BlockPrototype prototype, SegmentSummary tree) {
    SortedMap<Long, Item> pointers = new TreeMap<>(prototype.pointers());
    SegmentSummary any = tree.with(SegmentLengths.ANY);
    pointers.replaceAll(
        (cell, item) ->
            item instanceof BlockPrototype.Subtree subtree
                ? new BlockPrototype.Nested(any, cell, LinkFields.NONE, subtree.refs())
                : item);
    return new BlockPrototype(prototype.like(), prototype.link(), prototype.bytes(), pointers);
  }

  /**
   * Forks the path on a fresh Boolean input. The input is the same when the instruction starts
   * again.
   */
  private boolean pick(MemoryObject placeholder, int question) {
    return execution.decide(
        execution.terms().input(new InputArray("case " + question, 1), placeholder.id()));
  }

  private MemoryObject build(
      BlockPrototype prototype, List<Value> shared, List<MemoryObject> enclosing) {
    AddressSpace memory = execution.memory();
    String bytes = prototype.bytes();
    Term size = Term.constant(prototype.like().size().width(), bytes.length());
    boolean hasAny = bytes.indexOf(AbstractBytes.ANY) >= 0;
    boolean hasUnset = bytes.indexOf(AbstractBytes.UNSET) >= 0;
    char usual = hasAny ? AbstractBytes.ANY : hasUnset ? AbstractBytes.UNSET : 0;
    Layer rest =
        hasAny
            ? new Layer.Arbitrary(freshSource())
            : new Layer.Uniform(valueOf(String.valueOf(usual)));
    MemoryObject block = memory.restore(prototype.like(), size, rest);
    for (int at = 0, run; at < bytes.length(); at += run) {
      run = runAt(bytes, at);
      String part = bytes.substring(at, at + run);
      if (part.chars().anyMatch(each -> each != usual)) {
        memory.initialise(block, at, valueOf(part));
      }
    }
    enclosing.add(block);
    prototype
        .pointers()
        .forEach(
            (offset, item) -> {
              if (item instanceof BlockPrototype.Nested nested) {
                addNested(block, nested, shared, enclosing);
              } else {
                memory.initialise(block, offset, valueOf(item, shared, enclosing));
              }
            });
    return enclosing.removeLast();
  }

  /**
   * The length of the run from {@code start}, within an aligned group of four bytes, in which the
   * bytes are all known, all arbitrary or all uninitialised.
   */
  private static int runAt(String bytes, int start) {
    int prototype = Math.max(bytes.charAt(start), AbstractBytes.ANY - 1);
    int end = start + 1;
    while (end < bytes.length()
        && end % Integer.BYTES != 0
        && Math.max(bytes.charAt(end), AbstractBytes.ANY - 1) == prototype) {
      end++;
    }
    return end - start;
  }

  private void addNested(
      MemoryObject owner,
      BlockPrototype.Nested nested,
      List<Value> shared,
      List<MemoryObject> enclosing) {
    List<Value> refs = new ArrayList<>();
    for (Item item : nested.refs()) {
      refs.add(valueOf(item, shared, enclosing));
    }
    Value before = nested.summary().links().isDouble() ? refs.removeLast() : null;
    Value after = refs.removeLast();
    Cell first = nested.firstCell() == LinkFields.NONE ? null : new Cell(owner, nested.firstCell());
    Cell last = nested.lastCell() == LinkFields.NONE ? null : new Cell(owner, nested.lastCell());
    addPlaceholder(
        execution.memory(),
        new Placeholder(nested.summary(), before, after, refs, first, last, null));
  }

  private Value valueOf(Item item, List<Value> shared, List<MemoryObject> enclosing) {
    return switch (item) {
      case BlockPrototype.Bytes plain -> valueOf(plain.bytes());
      case BlockPrototype.Fixed fixed -> fixed.pointer();
      case BlockPrototype.Dangling dangling -> dangling(enclosing.getLast(), dangling.storage());
      case BlockPrototype.Enclosing outer ->
          pointer(enclosing.get(outer.depth()), outer.offset(), outer.member());
      case BlockPrototype.Shared common -> shared.get(common.index());
      case BlockPrototype.Owned owned ->
          pointer(build(owned.block(), shared, enclosing), owned.offset(), owned.member());
      case BlockPrototype.Buffer buffer -> Value.pointer(build(buffer), 0);
      case BlockPrototype.Nested _, BlockPrototype.Subtree _ ->
          throw new IllegalArgumentException("a segment ends in a cell");
    };
  }

  private MemoryObject build(BlockPrototype.Buffer buffer) {
    Terms terms = execution.terms();
    Term size = execution.anyNumber(buffer.like().size().width());
    Term one = Term.constant(size.width(), 1);
    Layer bytes =
        buffer.isInitialised()
            ? new Layer.Arbitrary(freshSource())
            : new Layer.Uniform(Value.unset(8, "", null));
    if (buffer.isTerminated()) {
      size = terms.ite(terms.ult(size, one), one, size);
      Term end = execution.anyNumber(size.width());
      end = terms.ite(terms.ult(end, size), end, terms.sub(size, one));
      bytes = new Layer.Write(end, Value.of(8, 0), UnsignedRange.ALL, bytes);
    }
    return execution.memory().restore(buffer.like(), size, bytes);
  }

  /** A pointer into a new dead object. It stands for any dangling pointer. */
  private Value dangling(MemoryObject owner, Storage storage) {
    int width = owner.size().width();
    MemoryObject like =
        new MemoryObject(
            0, storage, owner.size(), 1, "", owner.created(), owner.creator(), 0, null);
    MemoryObject dead =
        execution
            .memory()
            .restoreDead(like, Term.constant(width, 0), AddressSpace.Restored.EARLIER);
    return Value.pointer(dead, 0);
  }

  private Value valueOf(String bytes) {
    return AbstractBytes.valueOf(bytes, execution);
  }

  private InputArray freshSource() {
    return new InputArray("block " + sources++, 8);
  }

  private static Value pointer(MemoryObject object, long offset, Origin.@Nullable Member member) {
    return new Value(
        Term.constant(object.size().width(), offset), new Provenance(object, member), null);
  }

  /** A cell of an object that has ended needs no update. */
  private static void set(AddressSpace memory, @Nullable Cell cell, @Nullable Value value) {
    if (cell != null && value != null && memory.lifetimeOf(cell.object) == Lifetime.LIVE) {
      memory.initialise(cell.object, cell.offset, value);
    }
  }
}
