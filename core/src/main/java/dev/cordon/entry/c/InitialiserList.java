package dev.cordon.entry.c;

import dev.cordon.entry.plan.CompositeValue;
import dev.cordon.entry.plan.FactoryRegistry;
import dev.cordon.entry.plan.ValuePlan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;

/** The parameters of a function or the members of a struct, with the steps that fill them. */
record InitialiserList(List<ArgumentSlot> slots, List<SlotInitialiser> steps)
    implements CompositeValue {
  static InitialiserList of(List<ArgumentSlot> slots, FactoryRegistry factories) {
    List<SlotInitialiser> steps = new ArrayList<>();
    List<ArgumentSlot> single = new ArrayList<>(slots);
    for (SizedBuffers buffers : LengthPairing.of(slots, factories)) {
      if (buffers.parts().stream().allMatch(part -> factories.canMake(part.type()))) {
        steps.add(buffers);
        single.removeAll(buffers.pointers());
        single.removeAll(buffers.lesser());
        single.remove(buffers.length());
      }
    }
    for (ArgumentSlot slot : single) {
      steps.add(
          followsCallback(slot, slots) ? new SlotInitialiser.Null(slot) : step(slot, factories));
    }
    return new InitialiserList(slots, steps);
  }

  /** A {@code void *} after a function pointer is what that function is called with. */
  private static boolean followsCallback(ArgumentSlot slot, List<ArgumentSlot> slots) {
    int position = slots.indexOf(slot);
    return position > 0
        && slot.isPointer()
        && slot.target().is("void")
        && slots.get(position - 1).isPointer()
        && slots.get(position - 1).target().is("function");
  }

  private static SlotInitialiser step(ArgumentSlot slot, FactoryRegistry factories) {
    if (slot.item().has("count")) {
      return new SlotInitialiser.Counted(slot, slot.item().number("count"));
    }
    if (CNamingConventions.isOutputText(slot)) {
      return new SlotInitialiser.OutputBuffer(slot);
    }
    return CNamingConventions.isUserData(slot)
            || (slot.isMember() && slot.isPointer() && !factories.canMake(slot.type()))
        ? new SlotInitialiser.Null(slot)
        : new SlotInitialiser.Plain(slot);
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
    return steps.stream().anyMatch(SlotInitialiser::branches);
  }

  ValuePlan<SequencedMap<String, String>> plan() {
    return ValuePlan.all(steps.stream().map(SlotInitialiser::plan).toList()).map(this::bySelector);
  }

  /** The literals that the steps gave, in the order of the declaration. */
  SequencedMap<String, String> bySelector(List<Map<ArgumentSlot, String>> ofSteps) {
    Map<ArgumentSlot, String> values = ArgumentSlot.merged(ofSteps);
    SequencedMap<String, String> literals = new LinkedHashMap<>();
    slots.forEach(slot -> literals.put(slot.selector(), values.getOrDefault(slot, "")));
    return literals;
  }
}
