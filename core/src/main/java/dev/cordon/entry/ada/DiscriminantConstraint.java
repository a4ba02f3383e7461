package dev.cordon.entry.ada;

import dev.cordon.entry.plan.FactoryRegistry;
import dev.cordon.entry.plan.PlanDecoder;
import dev.cordon.entry.types.SignatureNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The discriminants that the declaration of an object of a private type must give. */
record DiscriminantConstraint(List<Discriminant> discrete, List<SignatureNode> pointers) {
  /** Any number may be a capacity, so each is kept small. */
  private static final int USUAL_DISCRIMINANT = 8;

  /** Empty if a client cannot declare an object. */
  static Optional<DiscriminantConstraint> of(SignatureNode type, FactoryRegistry factories) {
    if (!type.is("private") || type.has("indefinite")) {
      return Optional.empty();
    }
    List<SignatureNode> all = type.children("discriminant");
    boolean givenByMark = type.has("constrained") && type.has("exact");
    if (givenByMark || all.stream().anyMatch(each -> each.has("defaulted") && !each.has("value"))) {
      return Optional.of(new DiscriminantConstraint(List.of(), List.of()));
    }
    List<SignatureNode> pointers =
        all.stream().filter(each -> !each.type().is("discrete")).toList();
    if (pointers.stream().anyMatch(each -> each.has("value") || !factories.canMake(each.type()))) {
      return Optional.empty();
    }
    List<Discriminant> discrete =
        all.stream().filter(each -> !pointers.contains(each)).map(Discriminant::of).toList();
    return Optional.of(new DiscriminantConstraint(discrete, pointers));
  }

  /** Chooses the discrete ones, and then runs the statements. */
  String around(String statements) {
    return AdaSyntax.block(
        AdaSyntax.each(discrete, each -> each.declareSize(USUAL_DISCRIMINANT)),
        AdaSyntax.each(discrete, Discriminant::conditions) + statements);
  }

  /** What follows the type's name in the declaration. */
  String code() {
    List<String> associations = new ArrayList<>();
    discrete.forEach(each -> associations.add(each.item().name() + " => " + each.value()));
    for (SignatureNode pointer : pointers) {
      associations.add(pointer.name() + " => " + AdaFactory.make(pointer.type(), AdaSyntax.DEEPER));
    }
    return AdaDriver.invocation("", associations);
  }

  String literal(PlanDecoder input) {
    List<String> associations = new ArrayList<>();
    discrete.forEach(each -> associations.add(each.association(input)));
    pointers.forEach(each -> associations.add(each.name() + " => " + input.literal(each.type())));
    return associations.isEmpty()
        ? "<>"
        : "(" + String.join(", ", associations) + ", others => <>)";
  }
}
