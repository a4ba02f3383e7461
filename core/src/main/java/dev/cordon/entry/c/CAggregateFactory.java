package dev.cordon.entry.c;

import dev.cordon.entry.plan.FactoryRegistry;
import dev.cordon.entry.plan.PlanDecoder;
import dev.cordon.entry.types.NoDriverException;
import dev.cordon.entry.types.SignatureNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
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

  boolean hasNulls() {
    return alternatives.stream()
        .anyMatch(slots -> slots.steps().stream().anyMatch(SlotInitialiser.Null.class::isInstance));
  }

  @Override
  String statements() {
    if (alternatives.size() == 1) {
      return alternatives.getFirst().statements();
    }
    StringBuilder code =
        new StringBuilder(
            "switch (__cordon_argument_signed(0, " + (alternatives.size() - 1) + ")) {\n");
    for (int i = 0; i < alternatives.size(); i++) {
      code.append("case " + i + ":\n" + (alternatives.get(i).statements() + "break;").indent(4));
    }
    return code + "}\n";
  }

  @Override
  public String literal(PlanDecoder input) {
    SequencedMap<String, String> members = new LinkedHashMap<>();
    (alternatives.size() == 1 ? alternatives.getFirst() : input.oneOf(alternatives))
        .decode(input, members);
    List<String> initialisers = new ArrayList<>();
    members.forEach(
        (name, value) -> initialisers.add(name.startsWith(".") ? name + " = " + value : value));
    return "{" + String.join(", ", initialisers) + "}";
  }
}
