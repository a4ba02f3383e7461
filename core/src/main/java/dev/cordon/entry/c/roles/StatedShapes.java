package dev.cordon.entry.c.roles;

import dev.cordon.entry.c.HandlePassing;
import dev.cordon.entry.contract.Clause;
import dev.cordon.entry.contract.Clause.Form;
import dev.cordon.entry.contract.Contracts;
import dev.cordon.entry.types.SignatureNode;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Annotates parameters and members with what the contracts say about their values. */
final class StatedShapes {
  private static final Set<Form> OF_HANDLES = Set.of(Form.USES, Form.ENDS, Form.APART, Form.WITHIN);

  private StatedShapes() {}

  /** Gives the clauses that have found their function or struct. */
  static Set<Clause> apply(List<SignatureNode> units, Contracts contracts) {
    Set<Clause> applied = new HashSet<>();
    for (SignatureNode unit : contracts.clauses().isEmpty() ? List.<SignatureNode>of() : units) {
      for (SignatureNode function : unit.children("subprogram")) {
        for (Clause clause : contracts.about(function.name())) {
          apply(clause, function, function.children("parameter"));
          applied.add(clause);
        }
      }
      for (SignatureNode type : unit.knownTypes()) {
        for (Clause clause : aboutStruct(type, contracts)) {
          unit.knownTypes().stream()
              .filter(other -> !other.children("field").isEmpty())
              .filter(other -> HandlePassing.keyOf(other).equals(HandlePassing.keyOf(type)))
              .forEach(other -> apply(clause, other, other.children("field")));
          applied.add(clause);
        }
      }
    }
    return applied;
  }

  private static List<Clause> aboutStruct(SignatureNode type, Contracts contracts) {
    return type.children("field").isEmpty()
        ? List.of()
        : namesOf(type).stream().flatMap(name -> contracts.about(name).stream()).toList();
  }

  private static List<String> namesOf(SignatureNode type) {
    return List.of(type.name(), type.text("family") + " " + type.text("tag"));
  }

  private static void apply(Clause clause, SignatureNode owner, List<SignatureNode> slots) {
    if (clause.form() == Form.REQUIRES) {
      owner.annotate("requires", (owner.text("requires") + "\n" + clause.value()).strip());
    }
    if (clause.name().isEmpty() || (clause.name().equals("result") && owner.has("result"))) {
      return;
    }
    SignatureNode slot = slots.get(positionOf(clause.name(), slots, clause));
    if (slot.type().is("struct") && OF_HANDLES.contains(clause.form())) {
      return;
    }
    if (clause.form() == Form.RANGE ? !slot.type().is("integer") : !slot.type().is("pointer")) {
      throw clause.mistake(
          slot.name() + " is no " + (clause.form() == Form.RANGE ? "integer" : "pointer"));
    }
    switch (clause.form()) {
      case LENGTH -> stateLength(clause, slot, slots);
      case POINTS_TO -> retarget(slot, typeNamed(clause.value(), slot, clause));
      case STRING -> {
        retarget(slot, typeNamed("char", slot, clause));
        slot.annotate("string", "1");
      }
      case TOKEN -> slot.annotate("opaque", "1");
      case NULLABLE -> slot.annotate("nullable", "1");
      case RANGE -> {
        slot.annotate("low", Contracts.range(clause).getFirst().toString());
        slot.annotate("high", Contracts.range(clause).getLast().toString());
      }
      default -> {}
    }
  }

  private static void stateLength(Clause clause, SignatureNode slot, List<SignatureNode> slots) {
    if (Character.isDigit(clause.value().charAt(0))) {
      BigInteger count = Contracts.number(clause, clause.value());
      if (count.bitLength() > 20) {
        throw clause.mistake("a fixed length must be less than 1048576");
      }
      slot.annotate("count", count.toString());
      if (slot.type().item("target").is("void")) {
        retarget(slot, typeNamed("unsigned char", slot, clause));
      }
      return;
    }
    int length = positionOf(clause.value().replaceFirst("^\\*", ""), slots, clause);
    SignatureNode type = slots.get(length).type();
    if (!(type.is("pointer") ? type.item("target") : type).is("integer")) {
      throw clause.mistake(clause.value() + " is no integer");
    }
    slot.annotate("counter", Integer.toString(length));
  }

  private static void retarget(SignatureNode slot, SignatureNode target) {
    if (!slot.type().item("target").name().equals(target.name())) {
      SignatureNode pointer = slot.type().copy();
      pointer.annotate("target", target.text("id"));
      pointer.annotate("name", "");
      slot.annotate("type", pointer.text("id"));
    }
  }

  private static SignatureNode typeNamed(String name, SignatureNode near, Clause clause) {
    String wanted = name.replaceAll("\\s+", " ").replaceFirst("^long$", "long int");
    return near.knownTypes().stream()
        .filter(type -> namesOf(type).contains(wanted) && !type.has("const"))
        .findFirst()
        .orElseThrow(
            () -> clause.mistake("the file of " + clause.subject() + " has no type " + name));
  }

  private static int positionOf(String name, List<SignatureNode> slots, Clause clause) {
    List<String> names = slots.stream().map(SignatureNode::name).toList();
    if (!names.contains(name)) {
      throw clause.mistake(
          clause.subject() + " has no '" + name + "'; it has " + String.join(", ", names));
    }
    return names.indexOf(name);
  }
}
