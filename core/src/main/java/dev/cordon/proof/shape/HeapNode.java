package dev.cordon.proof.shape;

import dev.cordon.memory.AddressSpace;
import dev.cordon.memory.ExecutionContext;
import dev.cordon.memory.ObjectImage;
import dev.cordon.memory.contents.Layer;
import dev.cordon.memory.object.Lifetime;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.ProtectedRange;
import dev.cordon.memory.object.Storage;
import dev.cordon.memory.object.Value;
import dev.cordon.term.InputArray;
import dev.cordon.term.Term;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** An object in a heap graph. */
public final class HeapNode {
  public final MemoryObject object;
  public final NumericCell size;
  public final boolean live;
  public final List<ProtectedRange> protectedRanges;

  /** Where it points, and the other scalars that it is known to hold, by offset. */
  public final NavigableMap<Long, HeapValue> pointers = new TreeMap<>();

  public final NavigableMap<Long, NumericCell> numbers = new TreeMap<>();

  /** Its other bytes; null for a dead object, and for a symbol that is as the program started. */
  public @Nullable Layer rest;

  /**
   * Once the other bytes have differed between two paths, they are arbitrary and come from this
   * input array.
   */
  public @Nullable InputArray anyRest;

  /**
   * The offset at which those arbitrary bytes are known to hold a zero. No variable of the program
   * need hold this offset.
   */
  public @Nullable NumericCell terminator;

  /** How many bytes that zero has. */
  public int terminatorSize = 1;

  /** For a dead object, whether its address is known to differ from those of the live objects. */
  public AddressSpace.Restored ended = AddressSpace.Restored.EARLIER;

  HeapNode(MemoryObject object, Lifetime lifetime, List<ProtectedRange> protectedRanges) {
    this.protectedRanges = protectedRanges;
    this.object = object;
    this.size = new NumericCell(Value.of(object.size()));
    this.live = lifetime == Lifetime.LIVE;
  }

  public boolean isBlock() {
    return live && object.storage() == Storage.HEAP;
  }

  /** Its bytes, with zeros for the pointers. */
  public ObjectImage image() {
    NavigableMap<Long, Value> fields = new TreeMap<>();
    numbers.forEach((offset, scalar) -> fields.put(offset, scalar.value));
    pointers.keySet().forEach(offset -> fields.put(offset, Value.of(object.size().width(), 0)));
    return new ObjectImage(fields, Objects.requireNonNull(rest));
  }

  public Value read(ExecutionContext execution, long offset, int bytes) {
    NumericCell known = numbers.get(offset);
    return known != null && known.value.width() == bytes * 8
        ? known.value
        : image().read(execution, Term.constant(object.size().width(), offset), bytes);
  }
}
