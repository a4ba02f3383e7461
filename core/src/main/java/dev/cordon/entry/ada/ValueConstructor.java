package dev.cordon.entry.ada;

import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.SignatureNode;
import java.util.Optional;

/** A way for a client to get a value of a private type. */
sealed interface ValueConstructor {
  /** The statements that return such a value, once {@code finish} has run on it. */
  ValuePlan<String> statements(SignatureNode type, ValuePlan<String> finish);

  /**
   * An exception discards the path here already. A limited value is built in place on the heap, and
   * would count as a leak if the exception left this statement.
   */
  private static ValuePlan<String> returning(
      SignatureNode type, ValuePlan<String> initial, ValuePlan<String> statements) {
    return initial
        .between("return " + PackageOperation.SUBJECT + " : " + SubtypeMarks.of(type), " do\n")
        .then(
            statements.within(
                code ->
                    AdaSyntax.indented(code) + AdaSyntax.DISCARD_ON_EXCEPTION + "end return;\n"),
            String::concat);
  }

  /** A constant of the package. */
  record Constant(String name) implements ValueConstructor {
    @Override
    public ValuePlan<String> statements(SignatureNode type, ValuePlan<String> finish) {
      return returning(
          type,
          new ValuePlan.Constant<>(" := Standard." + name, SubtypeMarks.lastName(name)),
          finish);
    }
  }

  /** The result of a function. */
  record Result(PackageOperation function) implements ValueConstructor {
    @Override
    public ValuePlan<String> statements(SignatureNode type, ValuePlan<String> finish) {
      return function.statements(
          call ->
              returning(
                  type,
                  ValuePlan.code(" := " + converted(call, type)),
                  finish.between(function.retention(), "")));
    }

    private String converted(String call, SignatureNode type) {
      boolean isClassWide = SubtypeMarks.isClassWide(function.subprogram().item("result"));
      return isClassWide ? SubtypeMarks.of(type) + " (" + call + ")" : call;
    }
  }

  /** An object that is initialised by default, and perhaps by a procedure's out parameter. */
  record Declared(DiscriminantConstraint constraint, Optional<PackageOperation> initialiser)
      implements ValueConstructor {
    @Override
    public ValuePlan<String> statements(SignatureNode type, ValuePlan<String> finish) {
      ValuePlan<String> initialisation =
          initialiser
              .map(
                  each ->
                      each.procedureCall().between(AdaSyntax.retain(PackageOperation.SUBJECT), ""))
              .orElse(ValuePlan.code(""));
      return constraint.around(
          given -> returning(type, given, initialisation.then(finish, String::concat)));
    }
  }
}
