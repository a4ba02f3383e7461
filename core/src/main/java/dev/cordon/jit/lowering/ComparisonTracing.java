package dev.cordon.jit.lowering;

import static java.lang.constant.ConstantDescs.CD_int;

import dev.cordon.ir.Function;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Type;
import dev.cordon.jit.code.Condition;
import dev.cordon.jit.code.Expression;
import dev.cordon.jit.runtime.ComparisonTracer;
import java.util.List;

/** Adds the calls of the {@link ComparisonTracer}, which only a traced run makes. */
final class ComparisonTracing {
  private final FunctionContext context;
  private final Expression listening;

  ComparisonTracing(FunctionContext context) {
    this.context = context;
    listening = context.code.copy(RuntimeAccess.get(ComparisonTracer.class, "listening", CD_int));
  }

  Condition isOff() {
    return listening.isZero();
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
      Expression number = Expression.of(context.runtime.tracer.number(values));
      tell("cases", newSite(), Expression.of(type.bits()), value, number);
    }
  }

  /** The size is compared with the first that would not fit, so that the fuzzer drives it there. */
  void copy(Expression target, Expression source, Expression size) {
    if (context.tier == Tier.QUICK || context.function.isLibrary()) {
      tell("room", newSite(), target, size);
      tell("room", newSite(), source, size);
    }
  }

  /** Tells the operands of the library functions that compare or search bytes. */
  void enter(Function function, List<Expression> arguments) {
    if (!function.isLibrary() || arguments.size() < 2) {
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
    return context.tier == Tier.QUICK
        && type.kind() != Type.Kind.POINTER
        && type.bits() > 1
        && type.bits() <= Long.SIZE;
  }

  private Expression newSite() {
    return Expression.of(context.linkage.newComparisonSite());
  }

  private void tell(String method, Expression... arguments) {
    context.code.when(
        isOff().negated(),
        () -> context.code.perform(RuntimeAccess.call(ComparisonTracer.class, method, arguments)));
  }
}
