package dev.cordon.entry.c;

import dev.cordon.entry.plan.FactoryRegistry;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.NoDriverException;
import dev.cordon.entry.types.SignatureNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;

/** Structs, with all their members, and unions, with any one of theirs. */
final class CAggregateFactory extends CFactory {
  private final List<InitialiserList> alternatives;

  CAggregateFactory(SignatureNode type, FactoryRegistry factories) {
    super(type);
    if (type.number("size") <= 0) {
      throw new NoDriverException("the file does not show what a " + CTypes.name(type) + " holds");
    }
    List<ArgumentSlot> members = type.children("field").stream().map(ArgumentSlot::member).toList();
    alternatives =
        type.is("union")
            ? members.stream()
                .map(member -> InitialiserList.of(List.of(member), factories))
                .toList()
            : List.of(InitialiserList.of(members, factories));
  }

  @Override
  public List<Part> parts() {
    return alternatives.stream().flatMap(slots -> slots.parts().stream()).toList();
  }

  @Override
  public Map<String, String> assumptions() {
    Map<String, String> all = new HashMap<>();
    alternatives.forEach(slots -> all.putAll(slots.assumptions()));
    return all;
  }

  @Override
  public boolean branches() {
    return alternatives.size() > 1 || alternatives.getFirst().branches();
  }

  boolean has(Class<? extends SlotInitialiser> kind) {
    return alternatives.stream()
        .anyMatch(slots -> slots.steps().stream().anyMatch(kind::isInstance));
  }

  @Override
  ValuePlan<String> statements() {
    List<ValuePlan<String>> plans =
        alternatives.stream()
            .map(members -> members.plan().map(CAggregateFactory::braces))
            .toList();
    return plans.size() == 1 ? plans.getFirst() : ValuePlan.oneOf(plans);
  }

  private static String braces(SequencedMap<String, String> members) {
    List<String> initialisers = new ArrayList<>();
    members.forEach(
        (name, value) -> {
          if (!CLiterals.isZero(value)) {
            initialisers.add(name.startsWith(".") ? name + " = " + value : inner(value));
          }
        });
    return initialisers.isEmpty() ? "{0}" : "{" + String.join(", ", initialisers) + "}";
  }

  /** The members of an anonymous member are designated like the struct's own. */
  private static String inner(String initialiser) {
    return initialiser.startsWith("{.")
        ? initialiser.substring(1, initialiser.length() - 1)
        : initialiser;
  }
}
