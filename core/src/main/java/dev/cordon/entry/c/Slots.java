package dev.cordon.entry.c;

import dev.cordon.entry.driver.Composition;
import dev.cordon.entry.driver.Decoder;
import dev.cordon.entry.driver.Factories;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.stream.Collectors;

/** The parameters of a function or the members of a struct, with the steps that fill them. */
record Slots(List<Slot> slots, List<Step> steps) implements Composition {
  static Slots of(List<Slot> slots, Factories factories) {
    List<Step> steps = new ArrayList<>();
    List<Slot> single = new ArrayList<>(slots);
    for (Buffers buffers : Pairing.of(slots, factories)) {
      if (buffers.parts().stream().allMatch(part -> factories.canMake(part.type()))) {
        steps.add(buffers);
        single.removeAll(buffers.pointers());
        single.removeAll(buffers.lesser());
        single.remove(buffers.length());
      }
    }
    for (Slot slot : single) {
      steps.add(followsCallback(slot, slots) ? new Step.Null(slot) : step(slot, factories));
    }
    return new Slots(slots, steps);
  }

  /** A {@code void *} after a function pointer is what that function is called with. */
  private static boolean followsCallback(Slot slot, List<Slot> slots) {
    int position = slots.indexOf(slot);
    return position > 0
        && slot.isPointer()
        && slot.target().is("void")
        && slots.get(position - 1).isPointer()
        && slots.get(position - 1).target().is("function");
  }

  private static Step step(Slot slot, Factories factories) {
    if (slot.item().has("count")) {
      return new Step.Counted(slot, slot.item().number("count"));
    }
    if (Conventions.isOutputText(slot)) {
      return new Step.Room(slot);
    }
    return Conventions.isUserData(slot)
            || (slot.isMember() && slot.isPointer() && !factories.canMake(slot.type()))
        ? new Step.Null(slot)
        : new Step.Plain(slot);
  }

  @Override
  public List<Part> parts() {
    return steps.stream().flatMap(step -> step.parts().stream()).toList();
  }

  @Override
  public Map<String, String> assumptions() {
    Map<String, String> all = new HashMap<>();
    steps.forEach(step -> all.putAll(step.assumptions()));
    return all;
  }

  boolean branches() {
    return steps.stream().anyMatch(Step::branches);
  }

  String statements() {
    return steps.stream().map(Step::statements).collect(Collectors.joining());
  }

  /** Adds the literals by selector, in the order of the declaration. */
  void decode(Decoder input, SequencedMap<String, String> literals) {
    Map<Slot, String> values = new HashMap<>();
    steps.forEach(step -> step.decode(input, values));
    slots.forEach(slot -> literals.put(slot.selector(), values.getOrDefault(slot, "")));
  }
}
