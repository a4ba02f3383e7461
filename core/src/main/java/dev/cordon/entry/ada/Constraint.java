package dev.cordon.entry.ada;

import dev.cordon.entry.driver.Decoder;
import dev.cordon.entry.driver.Factories;
import dev.cordon.entry.driver.Item;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The discriminants that the declaration of an object of a private type must give. */
record Constraint(List<Discriminant> discrete, List<Item> pointers) {
  /** Any number may be a capacity, so each is kept small. */
  private static final int USUAL_DISCRIMINANT = 8;

  /** Empty if a client cannot declare an object. */
  static Optional<Constraint> of(Item type, Factories factories) {
    if (!type.is("private") || type.has("indefinite")) {
      return Optional.empty();
    }
    List<Item> all = type.children("discriminant");
    boolean givenByMark = type.has("constrained") && type.has("exact");
    if (givenByMark || all.stream().anyMatch(each -> each.has("defaulted") && !each.has("value"))) {
      return Optional.of(new Constraint(List.of(), List.of()));
    }
    List<Item> pointers = all.stream().filter(each -> !each.type().is("discrete")).toList();
    if (pointers.stream().anyMatch(each -> each.has("value") || !factories.canMake(each.type()))) {
      return Optional.empty();
    }
    List<Discriminant> discrete =
        all.stream().filter(each -> !pointers.contains(each)).map(Discriminant::of).toList();
    return Optional.of(new Constraint(discrete, pointers));
  }

  /** Chooses the discrete ones, and then runs the statements. */
  String around(String statements) {
    return Code.block(
        Code.each(discrete, each -> each.declareSize(USUAL_DISCRIMINANT)),
        Code.each(discrete, Discriminant::conditions) + statements);
  }

  /** What follows the type's name in the declaration. */
  String code() {
    List<String> associations = new ArrayList<>();
    discrete.forEach(each -> associations.add(each.item().name() + " => " + each.value()));
    for (Item pointer : pointers) {
      associations.add(pointer.name() + " => " + AdaFactory.make(pointer.type(), Code.DEEPER));
    }
    return AdaCall.invocation("", associations);
  }

  String literal(Decoder input) {
    List<String> associations = new ArrayList<>();
    discrete.forEach(each -> associations.add(each.association(input)));
    pointers.forEach(each -> associations.add(each.name() + " => " + input.literal(each.type())));
    return associations.isEmpty()
        ? "<>"
        : "(" + String.join(", ", associations) + ", others => <>)";
  }
}
