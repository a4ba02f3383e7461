package dev.cordon.entry.ada;

import dev.cordon.entry.plan.FactoryRegistry;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.SignatureNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The discriminants that the declaration of an object of a private type must give. */
record DiscriminantConstraint(List<Discriminant> discrete, List<SignatureNode> pointers) {
  /** A numeric discriminant may be a capacity, so each is kept small. */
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

  /**
   * Chooses the discrete discriminants, and runs the statements that {@code use} makes of the
   * constraint, which is what follows the type's name in a declaration.
   */
  ValuePlan<String> around(UnaryOperator<ValuePlan<String>> use) {
    List<ValuePlan<String>> declarations = new ArrayList<>();
    List<ValuePlan<String>> associations = new ArrayList<>();
    for (Discriminant discriminant : discrete) {
      declarations.add(discriminant.declareSize(USUAL_DISCRIMINANT));
      associations.add(discriminant.association(declarations.getLast()));
    }
    for (SignatureNode pointer : pointers) {
      associations.add(
          AdaSyntax.association(pointer.name(), AdaFactory.make(pointer.type(), AdaSyntax.DEEPER)));
    }
    ValuePlan<String> constraint =
        associations.isEmpty()
            ? new ValuePlan.Constant<>("", "<>")
            : AdaSyntax.commaSeparated(associations)
                .between(" (", ")")
                .map(given -> "(" + given + ", others => <>)");
    return AdaSyntax.block(
        ValuePlan.all(declarations),
        use.apply(constraint).between(AdaSyntax.each(discrete, Discriminant::conditions), ""),
        (_, literal) -> literal);
  }
}
