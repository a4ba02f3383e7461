package dev.cordon.memory.rules;

import dev.cordon.memory.AddressSpace;
import dev.cordon.memory.ObjectState;
import dev.cordon.memory.object.AddressPart;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.Origin;
import dev.cordon.memory.object.Origin.Provenance;
import dev.cordon.memory.object.Storage;
import dev.cordon.memory.object.UnsignedRange;
import dev.cordon.memory.object.Value;
import dev.cordon.property.FaultKind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * Which heap blocks the program can still reach. Every live object that is not on the heap is a
 * root. A part of an address holds nothing, unless the other parts stand elsewhere.
 */
public final class Reachability {
  private static final long WHOLE = -1;

  private final AddressSpace memory;

  /** For each object that something refers to, the bits of its address that were seen. */
  private final Map<MemoryObject, Long> seen = new HashMap<>();

  private final Deque<ObjectState> pending = new ArrayDeque<>();
  private final List<ObjectState> blocks = new ArrayList<>();
  private long work;

  /** Follows the pointers from the values in registers, and from the other roots. */
  public Reachability(AddressSpace memory, List<Value> registers) {
    this.memory = memory;
    memory.forEach(
        allocation -> {
          if (allocation.contents != null) {
            work++;
            if (allocation.object.storage() != Storage.HEAP) {
              pending.add(allocation);
            } else if (!allocation.lost) {
              blocks.add(allocation);
            }
          }
        });
    for (Value value : registers) {
      forEachReferent(value, 0, value.width(), this::hold);
    }
    work += registers.size();
    drain();
  }

  /** How much had to be looked at; callers use it to look no more often than they can afford. */
  public long work() {
    return work;
  }

  /** The live blocks that are unreachable and not yet marked as lost, oldest first. */
  public List<MemoryObject> lostBlocks() {
    List<MemoryObject> lost = new ArrayList<>();
    for (ObjectState block : blocks) {
      if (!isHeld(block.object)) {
        lost.add(block.object);
      }
    }
    return lost;
  }

  /** The live blocks that are reachable here, and not from the other's roots. */
  public List<MemoryObject> blocksHeldBeyond(Reachability other) {
    return other.lostBlocks().stream().filter(this::isHeld).toList();
  }

  /** One leak for each lost structure: a block that only a lost block held is counted with it. */
  public List<Fault.Leak> leaks() {
    List<MemoryObject> lost = lostBlocks();
    Set<MemoryObject> pointedAt = new HashSet<>();
    for (MemoryObject block : lost) {
      forEachPointer(memory.find(block), (target, _) -> pointedAt.add(target));
    }
    lost.sort(Comparator.comparing(pointedAt::contains));
    List<Fault.Leak> leaks = new ArrayList<>();
    for (MemoryObject block : lost) {
      if (!isHeld(block)) {
        hold(block, WHOLE);
        leaks.add(new Fault.Leak(FaultKind.MEMORY_LEAK, block, drain() - 1));
      }
    }
    return leaks;
  }

  /** Drops the records of dead objects that nothing refers to, not even a constraint. */
  public void forgetDead() {
    memory.retainIf(
        allocation ->
            allocation.contents != null
                || seen.containsKey(allocation.object)
                || (allocation.address != null && !allocation.address.isConstant()));
  }

  private int drain() {
    int visited = 0;
    for (; !pending.isEmpty(); visited++) {
      forEachPointer(pending.remove(), this::hold);
    }
    return visited;
  }

  private void forEachPointer(ObjectState holder, BiConsumer<MemoryObject, Long> visitor) {
    holder
        .liveContents()
        .cells()
        .forEachPointer(
            UnsignedRange.ALL,
            (offset, value, part) -> {
              work++;
              forEachReferent(Objects.requireNonNull(value), part * Byte.SIZE, Byte.SIZE, visitor);
            });
  }

  /** Tells the visitor which bits of whose addresses stand in some bits of a value. */
  private static void forEachReferent(
      Value value, int low, int width, BiConsumer<MemoryObject, Long> visitor) {
    if (value.origin() instanceof Provenance provenance) {
      long beyond = value.width() < Long.SIZE ? WHOLE << value.width() : 0;
      visitor.accept(provenance.object(), (WHOLE >>> -width << low) | beyond);
      for (Origin.Member member = provenance.member(); member != null; member = member.outer()) {
        if (member.poolBlock() != null) {
          visitor.accept(member.poolBlock(), WHOLE);
        }
      }
    } else if (value.origin() instanceof Origin.Fragment fragment) {
      for (AddressPart part : fragment.parts()) {
        long bits = part.cut(low, width).bits() | ~part.needed();
        visitor.accept(part.source().object(), fragment.isDistance() ? 0 : bits);
      }
    }
  }

  private void hold(MemoryObject object, long bits) {
    long before = seen.getOrDefault(object, 0L);
    if (before == WHOLE) {
      return;
    }
    seen.put(object, before | bits);
    if ((before | bits) == WHOLE && object.storage() == Storage.HEAP) {
      ObjectState allocation = memory.find(object);
      if (allocation.contents != null && !allocation.lost) {
        pending.add(allocation);
      }
    }
  }

  private boolean isHeld(MemoryObject object) {
    return seen.getOrDefault(object, 0L) == WHOLE;
  }
}
