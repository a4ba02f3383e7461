package dev.cordon.entry.plan;

import dev.cordon.entry.types.SignatureNode;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * How a driver makes a value from input: which choices it draws, in which order and range, and how
 * they nest. {@link PlanPrinter} turns a plan into source code, and {@link PlanDecoder} follows the
 * same plan through a saved input. The strings in a plan are fragments of the driver's language.
 * The decoder does not read them, so they must add no choice to a saved argument.
 *
 * @param <T> what decoding gives, most often the value as a source literal
 */
public sealed interface ValuePlan<T> {
  /** Code that draws nothing. */
  record Constant<T>(String code, T value) implements ValuePlan<T> {}

  /** Code that names the value of a plan which ran earlier in the same function. */
  record Variable<T>(String name, ValuePlan<T> definition) implements ValuePlan<T> {}

  /** One choice. The operands are those of the function, most often the ends of a range. */
  record Scalar(DrawFunction function, List<String> operands) implements ValuePlan<Long> {}

  /** A plain number, which can be changed without changing the meaning of later choices. */
  record Quantity(Scalar choice) implements ValuePlan<Long> {}

  /** Numbers that stand for characters, and therefore do not count as quantities. */
  record Characters<T>(ValuePlan<T> codes) implements ValuePlan<T> {}

  /** A choice that records the limit, and a stream of at most that many bytes. */
  record Bytes(DrawFunction function, String limit) implements ValuePlan<String> {
    /** Its length, once the driver holds that under this name. */
    public ValuePlan<Long> length(String name) {
      return new Variable<>(name, this).map(bytes -> (long) bytes.length());
    }
  }

  /** A stream for a block whose length is already decided. */
  record Buffer(ValuePlan<Long> length) implements ValuePlan<String> {}

  /** The length of an array, then two choices that place it among the indices in the ranges. */
  record ChosenBounds(List<String> ranges, ValuePlan<Long> length, String depth)
      implements ValuePlan<IndexBounds> {}

  /** Two choices that record bounds which are known only at run time. */
  record RecordedBounds(String first, String last) implements ValuePlan<IndexBounds> {}

  /** A call of the function that makes a value of a type. The type has a plan of its own. */
  record Nested(SignatureNode type, String call) implements ValuePlan<String> {}

  /** A call of a function whose definition is printed ahead of the caller's. */
  record Subroutine<T>(String call, ValuePlan<T> definition) implements ValuePlan<T> {}

  /** Steps that run in order, and the result that their values give. */
  record Sequence<T>(List<? extends ValuePlan<?>> steps, Function<DecodedValues, T> result)
      implements ValuePlan<T> {}

  /** A choice of an index from 0 to {@code last}, and the alternative at that index. */
  record OneOf<T>(String last, List<ValuePlan<T>> alternatives) implements ValuePlan<T> {}

  /** A pointer that is null if {@code presence} is zero. */
  record MaybeNull<T>(ValuePlan<Long> presence, T absent, ValuePlan<T> present)
      implements ValuePlan<T> {}

  /** A body that runs {@code count} times; {@code loop} joins the code of the two. */
  record Repeat<T>(ValuePlan<Long> count, ValuePlan<T> body, BinaryOperator<String> loop)
      implements ValuePlan<List<T>> {}

  /** A plan inside further code, which must run it once. */
  record Embedded<T>(ValuePlan<T> inner, UnaryOperator<String> context) implements ValuePlan<T> {}

  /** Code that draws nothing and adds nothing to a literal. */
  static ValuePlan<String> code(String code) {
    return new Constant<>(code, "");
  }

  static Scalar signed(String low, String high) {
    return new Scalar(DrawFunction.SIGNED, List.of(low, high));
  }

  static <T> ValuePlan<T> oneOf(List<ValuePlan<T>> alternatives) {
    return new OneOf<>(Integer.toString(alternatives.size() - 1), alternatives);
  }

  /** Each of the plans in turn. */
  static <T> ValuePlan<List<T>> all(List<ValuePlan<T>> steps) {
    return new Sequence<>(steps, values -> steps.stream().map(values::of).toList());
  }

  /** This plan, with its code passed through {@code context}. */
  default ValuePlan<T> within(UnaryOperator<String> context) {
    return new Embedded<>(this, context);
  }

  default ValuePlan<T> between(String before, String after) {
    return within(code -> before + code + after);
  }

  /** This plan, with its decoded value passed through {@code result}. */
  default <R> ValuePlan<R> map(Function<T, R> result) {
    return new Sequence<>(List.of(this), values -> result.apply(values.of(this)));
  }

  default <U, R> ValuePlan<R> then(ValuePlan<U> next, BiFunction<T, U, R> result) {
    return new Sequence<>(
        List.of(this, next), values -> result.apply(values.of(this), values.of(next)));
  }
}
