package dev.cordon.entry.c;

import dev.cordon.entry.plan.FactoryRegistry;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Finds which pointers and lengths belong together: first from declarations such as {@code int
 * a[n]}, then from names and positions.
 */
final class LengthPairing {
  private final List<ArgumentSlot> slots;
  private final Map<ArgumentSlot, List<ArgumentSlot>> pointersByLength = new LinkedHashMap<>();
  private final Set<ArgumentSlot> taken = new HashSet<>();

  private LengthPairing(List<ArgumentSlot> slots) {
    this.slots = slots;
  }

  static List<SizedBuffers> of(List<ArgumentSlot> slots, FactoryRegistry factories) {
    LengthPairing pairing = new LengthPairing(slots);
    pairing.pairDeclared();
    if (factories.isForClient()) {
      pairing.pairByName();
    }
    pairing.pairWithFollowing(factories.isForClient());
    pairing.pairWithPreceding();
    List<SizedBuffers> buffers = new ArrayList<>();
    pairing.pointersByLength.forEach(
        (length, pointers) -> buffers.add(pairing.withCounts(pointers, length, factories)));
    return buffers;
  }

  private void pair(ArgumentSlot pointer, ArgumentSlot length) {
    pointersByLength.computeIfAbsent(length, _ -> new ArrayList<>()).add(pointer);
    taken.addAll(List.of(pointer, length));
  }

  private Optional<ArgumentSlot> free(int position, Predicate<ArgumentSlot> test) {
    return position < 0 || position >= slots.size()
        ? Optional.empty()
        : Optional.of(slots.get(position)).filter(slot -> !taken.contains(slot)).filter(test);
  }

  private void pairByName() {
    for (ArgumentSlot length : slots) {
      for (ArgumentSlot pointer : slots) {
        if (!taken.contains(length)
            && !taken.contains(pointer)
            && CNamingConventions.isLengthOf(length, pointer)) {
          pair(pointer, length);
        }
      }
    }
  }

  private void pairDeclared() {
    for (ArgumentSlot slot : slots) {
      if (slot.item().has("counter")) {
        pair(slot, slots.get((int) slot.item().number("counter")));
      } else if (slot.item().has("count")) {
        taken.add(slot);
      }
    }
  }

  /**
   * Pairs each length with the run of pointers before it, as in {@code memcpy}. A constant string
   * in that run is left out, unless the pointer after it is one too.
   */
  private void pairWithFollowing(boolean isForClient) {
    for (int i = 1; i < slots.size(); i++) {
      Optional<ArgumentSlot> length =
          free(
              i,
              slot ->
                  CNamingConventions.mayFollowAsLength(slot)
                      || (isForClient && CNamingConventions.hasSizeType(slot))
                      || (!slot.isMember() && CNamingConventions.isLengthPointer(slot)));
      Optional<ArgumentSlot> pointer = free(i - 1, CNamingConventions::mayBeArray);
      if (length.isPresent() && pointer.isPresent() && isAnothers(length.get(), pointer.get())) {
        continue;
      }
      for (int j = i - 2; length.isPresent() && pointer.isPresent(); j--) {
        ArgumentSlot paired = pointer.orElseThrow();
        pair(paired, length.orElseThrow());
        pointer = free(j, slot -> CNamingConventions.mayBeArray(slot) && mayShare(slot, paired));
      }
    }
  }

  /**
   * Whether the length is the size of some struct and so not this pointer's, as in {@code (stream
   * *s, const char *version, int stream_size)}.
   */
  private boolean isAnothers(ArgumentSlot length, ArgumentSlot pointer) {
    return CNamingConventions.isConstantText(pointer)
        && slots.stream().anyMatch(slot -> CNamingConventions.isSizeOfStruct(length, slot));
  }

  private static boolean mayShare(ArgumentSlot earlier, ArgumentSlot later) {
    return !earlier.isMember()
        && (!CNamingConventions.isConstantText(earlier)
            || CNamingConventions.isConstantText(later));
  }

  private void pairWithPreceding() {
    for (int i = 0; i + 1 < slots.size(); i++) {
      Optional<ArgumentSlot> length = free(i, CNamingConventions::isLength);
      Optional<ArgumentSlot> pointer =
          free(
              i + 1,
              slot ->
                  CNamingConventions.mayBeArray(slot) && !CNamingConventions.isConstantText(slot));
      if (length.isPresent() && pointer.isPresent()) {
        pair(pointer.orElseThrow(), length.orElseThrow());
      }
    }
  }

  /**
   * In a struct, further counts next to the length describe the same buffer. If one of them is a
   * capacity, it gives the size of the block, and the others stay within it.
   */
  private SizedBuffers withCounts(
      List<ArgumentSlot> pointers, ArgumentSlot length, FactoryRegistry factories) {
    List<ArgumentSlot> counts = new ArrayList<>(List.of(length));
    Predicate<ArgumentSlot> isCount =
        slot ->
            slot.isMember()
                && (CNamingConventions.isLength(slot) || CNamingConventions.isPosition(slot));
    int away = slots.indexOf(length) > slots.indexOf(pointers.getFirst()) ? 1 : -1;
    for (int i = slots.indexOf(length) + away; free(i, isCount).isPresent(); i += away) {
      counts.add(slots.get(i));
      taken.add(slots.get(i));
    }
    ArgumentSlot size =
        counts.stream()
            .filter(CNamingConventions::isCapacity)
            .findFirst()
            .or(
                () ->
                    counts.stream().filter(slot -> slot.item().name().endsWith("size")).findFirst())
            .orElse(length);
    counts.remove(size);
    boolean hasUnknownUnit =
        pointers.stream().anyMatch(pointer -> pointer.target().is("void"))
            && slots.stream().anyMatch(CNamingConventions::countsElements);
    return new SizedBuffers(pointers, size, counts, hasUnknownUnit, factories);
  }
}
