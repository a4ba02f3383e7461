package dev.cordon.entry.c;

import dev.cordon.entry.driver.Factories;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Finds which pointers and lengths belong together. What is declared goes before what is guessed.
 */
final class Pairing {
  private final List<Slot> slots;
  private final Map<Slot, List<Slot>> pointersByLength = new LinkedHashMap<>();
  private final Set<Slot> taken = new HashSet<>();

  private Pairing(List<Slot> slots) {
    this.slots = slots;
  }

  static List<Buffers> of(List<Slot> slots, Factories factories) {
    Pairing pairing = new Pairing(slots);
    pairing.pairDeclared();
    pairing.pairWithFollowing();
    pairing.pairWithPreceding();
    List<Buffers> buffers = new ArrayList<>();
    pairing.pointersByLength.forEach(
        (length, pointers) -> buffers.add(pairing.withCounts(pointers, length, factories)));
    return buffers;
  }

  private void pair(Slot pointer, Slot length) {
    pointersByLength.computeIfAbsent(length, _ -> new ArrayList<>()).add(pointer);
    taken.addAll(List.of(pointer, length));
  }

  private Optional<Slot> free(int position, Predicate<Slot> test) {
    return position < 0 || position >= slots.size()
        ? Optional.empty()
        : Optional.of(slots.get(position)).filter(slot -> !taken.contains(slot)).filter(test);
  }

  private void pairDeclared() {
    for (Slot slot : slots) {
      if (slot.item().has("counter")) {
        pair(slot, slots.get((int) slot.item().number("counter")));
      } else if (slot.item().has("count")) {
        taken.add(slot);
      }
    }
  }

  /**
   * As in {@code memcpy}, the pointers just before share the length; a constant string does not.
   */
  private void pairWithFollowing() {
    for (int i = 1; i < slots.size(); i++) {
      Optional<Slot> length =
          free(
              i,
              slot ->
                  Conventions.mayFollowAsLength(slot)
                      || (!slot.isMember() && Conventions.isLengthPointer(slot)));
      Optional<Slot> pointer = free(i - 1, Conventions::mayBeArray);
      if (length.isPresent() && pointer.isPresent() && isAnothers(length.get(), pointer.get())) {
        continue;
      }
      for (int j = i - 2; length.isPresent() && pointer.isPresent(); j--) {
        Slot paired = pointer.orElseThrow();
        pair(paired, length.orElseThrow());
        pointer = free(j, slot -> Conventions.mayBeArray(slot) && mayShare(slot, paired));
      }
    }
  }

  /** In {@code (stream *s, const char *version, int stream_size)} the version is a string. */
  private boolean isAnothers(Slot length, Slot pointer) {
    return Conventions.isConstantText(pointer)
        && slots.stream().anyMatch(slot -> Conventions.isSizeOfStruct(length, slot));
  }

  private static boolean mayShare(Slot earlier, Slot later) {
    return !earlier.isMember()
        && (!Conventions.isConstantText(earlier) || Conventions.isConstantText(later));
  }

  private void pairWithPreceding() {
    for (int i = 0; i + 1 < slots.size(); i++) {
      Optional<Slot> length = free(i, Conventions::isLength);
      Optional<Slot> pointer =
          free(i + 1, slot -> Conventions.mayBeArray(slot) && !Conventions.isConstantText(slot));
      if (length.isPresent() && pointer.isPresent()) {
        pair(pointer.orElseThrow(), length.orElseThrow());
      }
    }
  }

  /** In a struct, the counts beside the length go with it, and a capacity is the real size. */
  private Buffers withCounts(List<Slot> pointers, Slot length, Factories factories) {
    List<Slot> counts = new ArrayList<>(List.of(length));
    Predicate<Slot> isCount =
        slot -> slot.isMember() && (Conventions.isLength(slot) || Conventions.isPosition(slot));
    int away = slots.indexOf(length) > slots.indexOf(pointers.getFirst()) ? 1 : -1;
    for (int i = slots.indexOf(length) + away; free(i, isCount).isPresent(); i += away) {
      counts.add(slots.get(i));
      taken.add(slots.get(i));
    }
    Slot size =
        counts.stream()
            .filter(Conventions::isCapacity)
            .findFirst()
            .or(
                () ->
                    counts.stream().filter(slot -> slot.item().name().endsWith("size")).findFirst())
            .orElse(length);
    counts.remove(size);
    boolean hasUnknownUnit =
        pointers.stream().anyMatch(pointer -> pointer.target().is("void"))
            && slots.stream().anyMatch(Conventions::countsElements);
    return new Buffers(pointers, size, counts, hasUnknownUnit, factories);
  }
}
