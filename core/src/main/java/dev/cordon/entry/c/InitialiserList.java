package dev.cordon.entry.c;

import dev.cordon.entry.plan.CompositeValue;
import dev.cordon.entry.plan.FactoryRegistry;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.IdentifierWords;
import dev.cordon.entry.types.SignatureNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;

/** The parameters of a function or the members of a struct, with the steps that fill them. */
record InitialiserList(List<ArgumentSlot> slots, List<SlotInitialiser> steps)
    implements CompositeValue {
  private static final Set<String> CONTEXTS = Set.of("context", "ctx", "opaque", "arg", "priv");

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
    single.removeIf(slot -> slot.item().has("handle"));
    for (int i = 0; i < single.size(); i++) {
      ArgumentSlot slot = single.get(i);
      if (!factories.isForClient()) {
        steps.add(
            followsCallback(slot, slots) ? new SlotInitialiser.Null(slot) : step(slot, factories));
      } else if (i + 1 < single.size() && CNamingConventions.isSpan(slot, single.get(i + 1))) {
        steps.add(new SlotInitialiser.Span(slot, single.get(++i)));
      } else {
        SlotInitialiser step = clientsStep(slot, slots, factories);
        steps.add(slot.item().has("nullable") ? new SlotInitialiser.OrNull(step) : step);
      }
    }
    return new InitialiserList(slots, steps);
  }

  /** The annotations say what the contracts state, or what the function's code shows. */
  private static SlotInitialiser clientsStep(
      ArgumentSlot slot, List<ArgumentSlot> slots, FactoryRegistry factories) {
    SignatureNode item = slot.item();
    boolean isContext =
        CNamingConventions.isUserData(slot)
            || followsCallback(slot, slots)
            || (slot.isPointer()
                && slot.target().is("void")
                && IdentifierWords.says(item, CONTEXTS));
    if (item.has("low")) {
      return new SlotInitialiser.Ranged(slot);
    }
    if (item.has("count") || item.has("string")) {
      return item.has("count") ? step(slot, factories) : new SlotInitialiser.Plain(slot);
    }
    if (item.has("opaque") || item.has("token") || (isContext && slot.isMember())) {
      return new SlotInitialiser.Token(slot, isContext);
    }
    if (item.has("unsized")) {
      return new SlotInitialiser.OutputBuffer(slot);
    }
    return item.has("output") ? new SlotInitialiser.Output(slot) : step(slot, factories);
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
