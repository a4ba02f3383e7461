package dev.cordon.entry.ada;

import dev.cordon.entry.plan.PlanDecoder;
import dev.cordon.entry.types.SignatureNode;
import java.util.Optional;

/** A way for a client to come by a value of a private type. */
sealed interface ValueConstructor {
  /** The statements that return such a value, once {@code finish} has run on it. */
  String statements(SignatureNode type, String finish);

  String literal(PlanDecoder input);

  /** A limited value is built in its place on the heap, which an exception from here would lose. */
  private static String returning(String declaration, String statements) {
    return "return %s : %s do\n%s%send return;\n"
        .formatted(
            PackageOperation.SUBJECT,
            declaration,
            AdaSyntax.indented(statements),
            AdaSyntax.DISCARD_ON_EXCEPTION);
  }

  /** A constant of the package. */
  record Constant(String name) implements ValueConstructor {
    @Override
    public String statements(SignatureNode type, String finish) {
      return returning(SubtypeMarks.of(type) + " := Standard." + name, finish);
    }

    @Override
    public String literal(PlanDecoder input) {
      return SubtypeMarks.lastName(name);
    }
  }

  /** The result of a function. */
  record Result(PackageOperation function) implements ValueConstructor {
    @Override
    public String statements(SignatureNode type, String finish) {
      return function.statements(
          call ->
              returning(
                  SubtypeMarks.of(type) + " := " + converted(call, type),
                  function.retention() + finish));
    }

    private String converted(String call, SignatureNode type) {
      boolean isClassWide = SubtypeMarks.isClassWide(function.subprogram().item("result"));
      return isClassWide ? SubtypeMarks.of(type) + " (" + call + ")" : call;
    }

    @Override
    public String literal(PlanDecoder input) {
      return function.literal(input);
    }
  }

  /** An object that is initialised by default, and perhaps by a procedure's out parameter. */
  record Declared(DiscriminantConstraint constraint, Optional<PackageOperation> initialiser)
      implements ValueConstructor {
    @Override
    public String statements(SignatureNode type, String finish) {
      String initialisation =
          initialiser
              .map(
                  procedure ->
                      AdaSyntax.retain(PackageOperation.SUBJECT)
                          + procedure.statements(call -> call + ";\n" + procedure.retention()))
              .orElse("");
      return constraint.around(
          returning(SubtypeMarks.of(type) + constraint.code(), initialisation + finish));
    }

    @Override
    public String literal(PlanDecoder input) {
      String object = constraint.literal(input);
      return object + initialiser.map(each -> " then " + each.literal(input)).orElse("");
    }
  }
}
