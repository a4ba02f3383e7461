package dev.cordon.entry.ada;

import dev.cordon.entry.driver.Decoder;
import dev.cordon.entry.driver.Item;
import java.util.Optional;

/** A way for a client to come by a value of a private type. */
sealed interface Origin {
  /** The statements that return such a value, once {@code finish} has run on it. */
  String statements(Item type, String finish);

  String literal(Decoder input);

  /** A limited value is built in its place on the heap, which an exception from here would lose. */
  private static String returning(String declaration, String statements) {
    return "return %s : %s do\n%s%send return;\n"
        .formatted(
            Operation.SUBJECT, declaration, Code.indented(statements), Code.DISCARD_ON_EXCEPTION);
  }

  /** A constant of the package. */
  record Constant(String name) implements Origin {
    @Override
    public String statements(Item type, String finish) {
      return returning(Marks.of(type) + " := Standard." + name, finish);
    }

    @Override
    public String literal(Decoder input) {
      return Marks.lastName(name);
    }
  }

  /** The result of a function. */
  record Result(Operation function) implements Origin {
    @Override
    public String statements(Item type, String finish) {
      return function.statements(
          call ->
              returning(
                  Marks.of(type) + " := " + converted(call, type), function.retention() + finish));
    }

    private String converted(String call, Item type) {
      boolean isClassWide = Marks.isClassWide(function.subprogram().item("result"));
      return isClassWide ? Marks.of(type) + " (" + call + ")" : call;
    }

    @Override
    public String literal(Decoder input) {
      return function.literal(input);
    }
  }

  /** An object that is initialised by default, and perhaps by a procedure's out parameter. */
  record Declared(Constraint constraint, Optional<Operation> initialiser) implements Origin {
    @Override
    public String statements(Item type, String finish) {
      String initialisation =
          initialiser
              .map(
                  procedure ->
                      Code.retain(Operation.SUBJECT)
                          + procedure.statements(call -> call + ";\n" + procedure.retention()))
              .orElse("");
      return constraint.around(
          returning(Marks.of(type) + constraint.code(), initialisation + finish));
    }

    @Override
    public String literal(Decoder input) {
      String object = constraint.literal(input);
      return object + initialiser.map(each -> " then " + each.literal(input)).orElse("");
    }
  }
}
