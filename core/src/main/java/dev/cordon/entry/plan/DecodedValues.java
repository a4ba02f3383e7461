package dev.cordon.entry.plan;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;

/** The latest value of each plan that has run in one call of a generated function. */
public final class DecodedValues {
  private record Decoded(Object value, List<Integer> quantities, int lastDraw) {}

  private final IdentityHashMap<ValuePlan<?>, Decoded> byPlan = new IdentityHashMap<>();

  DecodedValues() {}

  void put(ValuePlan<?> plan, Object value, List<Integer> quantities, int lastDraw) {
    byPlan.put(plan, new Decoded(value, quantities, lastDraw));
  }

  boolean has(ValuePlan<?> plan) {
    return byPlan.containsKey(plan);
  }

  @SuppressWarnings("unchecked") // The decoder gives each kind of plan a value of its type.
  public <T> T of(ValuePlan<T> plan) {
    return (T) decoded(plan).value();
  }

  /** Where the quantities that the plan drew stand among the input's choices. */
  public List<Integer> quantities(ValuePlan<?> plan) {
    return decoded(plan).quantities();
  }

  /** Where the last choice that the plan drew stands among the input's choices. */
  public int lastDraw(ValuePlan<?> plan) {
    return decoded(plan).lastDraw();
  }

  private Decoded decoded(ValuePlan<?> plan) {
    return Objects.requireNonNull(byPlan.get(plan), "a plan is used before it has run");
  }
}
