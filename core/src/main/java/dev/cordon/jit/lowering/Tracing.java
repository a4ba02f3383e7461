package dev.cordon.jit.lowering;

import dev.cordon.ir.Function;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Type;
import dev.cordon.jit.code.Expression;
import dev.cordon.jit.runtime.Tracer;
import java.util.List;

/** Adds the calls of the {@link Tracer} to the traced copy of the code. */
final class Tracing {
  private final Unit unit;
  private final boolean traced;

  Tracing(Unit unit) {
    this.unit = unit;
    traced = unit.linkage.variant() == Linkage.Variant.TRACED;
  }

  void compare(Instruction.Binary comparison, Expression left, Expression right) {
    Type type = comparison.left().type();
    if (isWanted(type)) {
      tell("numbers", newSite(), Expression.of(type.bits()), left, right);
    }
  }

  void cases(Instruction.Switch choice, Expression value) {
    Type type = choice.value().type();
    if (isWanted(type)) {
      long mask = -1L >>> -type.bits();
      long[] values = choice.cases().stream().mapToLong(option -> option.low() & mask).toArray();
      Expression number = Expression.of(unit.world.tracer.number(values));
      tell("cases", newSite(), Expression.of(type.bits()), value, number);
    }
  }

  /** Tells the operands of the library functions that compare or search bytes. */
  void enter(Function function, List<Expression> arguments) {
    if (!traced || !function.isLibrary() || arguments.size() < 2) {
      return;
    }
    Expression first = arguments.getFirst();
    Expression second = arguments.get(1);
    Expression last = arguments.getLast();
    switch (function.name()) {
      case "memcmp", "bcmp" -> tell("memory", first, last, second, last);
      case "memmem" -> tell("memory", first, second, arguments.get(arguments.size() - 2), last);
      case "strncmp", "strncasecmp" -> tell("strings", first, second, last);
      case "strcmp", "strcasecmp", "strcoll", "strstr", "strcasestr" ->
          tell("strings", first, second, Expression.of(-1L));
      default -> {}
    }
  }

  private boolean isWanted(Type type) {
    return traced
        && unit.isOwnCode()
        && type.kind() != Type.Kind.POINTER
        && type.bits() > 1
        && type.bits() <= Long.SIZE;
  }

  private Expression newSite() {
    return Expression.of(unit.linkage.newComparisonSite());
  }

  private void tell(String method, Expression... arguments) {
    unit.code.perform(State.call(Tracer.class, method, arguments));
  }
}
