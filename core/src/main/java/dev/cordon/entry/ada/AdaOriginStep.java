package dev.cordon.entry.ada;

import dev.cordon.entry.plan.DecodedArguments;
import dev.cordon.entry.plan.DriverPlan;
import dev.cordon.entry.plan.EntryDriver;
import dev.cordon.entry.plan.FactoryRegistry;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.sequence.CallRoles;
import dev.cordon.entry.sequence.HandleRole;
import dev.cordon.entry.types.NoDriverException;
import dev.cordon.entry.types.SignatureNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The part of a library's driver that declares an object, or copies a constant, for the pool. */
final class AdaOriginStep implements EntryDriver {
  /** What a decoded step calls the value or the constraint of the object. */
  static final String VALUE = "value";

  private final CallRoles roles;
  private final HandleRole role;
  private final SignatureNode type;
  private final String constant;
  private final FactoryRegistry factories;

  AdaOriginStep(CallRoles roles, FactoryRegistry factories) {
    this.roles = roles;
    this.factories = factories;
    role = roles.given().getFirst();
    type = role.kind().type();
    constant = roles.candidate().subprogram().text("origin");
  }

  @Override
  public List<Part> parts() {
    if (type.is("class")) {
      return List.of(new Part("its objects", "", type));
    }
    return constant.isEmpty()
        ? constraint().pointers().stream()
            .map(each -> new Part("discriminant " + each.name(), "." + each.name(), each.type()))
            .toList()
        : List.of();
  }

  @Override
  public DriverPlan plan(String linkName) {
    ValuePlan<DecodedArguments> object =
        object(linkName)
            .map(
                literal ->
                    new DecodedArguments(new LinkedHashMap<>(Map.of(VALUE, literal)), List.of()));
    return new DriverPlan(
        object.within(
            code ->
                AdaPool.declareAccessType(linkName, role)
                    + AdaSyntax.body(
                        "procedure " + linkName,
                        AdaSyntax.DEPTH + " : constant := 0;\n",
                        "Cordon.Begin_Call ("
                            + roles.selector()
                            + ");\nCordon.Enter;\n"
                            + code
                            + "exception\n   when others =>\n      Cordon.Judge_Exception;\n      Cordon.Discard;\n")),
        List.of(object));
  }

  private ValuePlan<String> object(String step) {
    UnaryOperator<ValuePlan<String>> allocating =
        rest ->
            rest.within(
                code ->
                    AdaSyntax.block(
                        "%s : constant %s := new %s%s;\n"
                            .formatted(
                                AdaPool.pointer(role),
                                AdaPool.accessType(step, role),
                                SubtypeMarks.ofObject(type),
                                code),
                        AdaPool.give(step, role)));
    if (type.is("class")) {
      return allocating.apply(AdaFactory.make(type, "0").between("'(", ")"));
    }
    return constant.isEmpty()
        ? constraint().around(allocating)
        : allocating.apply(new ValuePlan.Constant<>("'(Standard." + constant + ")", constant));
  }

  private DiscriminantConstraint constraint() {
    return DiscriminantConstraint.of(type, factories)
        .orElseThrow(() -> new NoDriverException("its discriminants cannot be made"));
  }
}
