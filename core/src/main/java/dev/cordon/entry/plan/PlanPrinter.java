package dev.cordon.entry.plan;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Writes the source code of a {@link ValuePlan}. */
public final class PlanPrinter {
  private final DriverSyntax syntax;
  private final Set<String> subroutines = new LinkedHashSet<>();

  private PlanPrinter(DriverSyntax syntax) {
    this.syntax = syntax;
  }

  /** The code of the plan, after the definitions of its subroutines. */
  public static String print(ValuePlan<?> plan, DriverSyntax syntax) {
    PlanPrinter printer = new PlanPrinter(syntax);
    String code = printer.code(plan);
    return String.join("", printer.subroutines) + code;
  }

  private String code(ValuePlan<?> plan) {
    return switch (plan) {
      case ValuePlan.Constant<?> constant -> constant.code();
      case ValuePlan.Variable<?> variable -> variable.name();
      case ValuePlan.Scalar scalar -> syntax.draw(scalar.function(), scalar.operands());
      case ValuePlan.Quantity quantity -> code(quantity.choice());
      case ValuePlan.Characters<?> characters -> code(characters.codes());
      case ValuePlan.Bytes bytes -> syntax.draw(bytes.function(), List.of(bytes.limit()));
      case ValuePlan.Buffer buffer ->
          syntax.draw(DrawFunction.BUFFER, List.of(code(buffer.length())));
      case ValuePlan.ChosenBounds bounds -> {
        List<String> operands = new ArrayList<>(bounds.ranges());
        operands.addAll(List.of(code(bounds.length()), bounds.depth()));
        yield syntax.draw(DrawFunction.BOUNDS, operands);
      }
      case ValuePlan.RecordedBounds bounds ->
          syntax.draw(DrawFunction.RECORDED, List.of(bounds.first(), bounds.last()));
      case ValuePlan.Nested nested -> nested.call();
      case ValuePlan.Subroutine<?> subroutine -> {
        subroutines.add(code(subroutine.definition()));
        yield subroutine.call();
      }
      case ValuePlan.Sequence<?> sequence -> String.join("", each(sequence.steps()));
      case ValuePlan.OneOf<?> oneOf ->
          syntax.select(code(ValuePlan.signed("0", oneOf.last())), each(oneOf.alternatives()));
      case ValuePlan.MaybeNull<?> pointer ->
          syntax.returnNullIfZero(code(pointer.presence())) + code(pointer.present());
      case ValuePlan.Repeat<?> repeat ->
          repeat.loop().apply(code(repeat.count()), code(repeat.body()));
      case ValuePlan.Embedded<?> embedded -> embedded.context().apply(code(embedded.inner()));
    };
  }

  private List<String> each(List<? extends ValuePlan<?>> plans) {
    return plans.stream().map(this::code).toList();
  }
}
