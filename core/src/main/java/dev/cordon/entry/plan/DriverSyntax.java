package dev.cordon.entry.plan;

import java.util.List;

/** How one language writes the draws and branches of a {@link ValuePlan}. */
public interface DriverSyntax {
  String draw(DrawFunction function, List<String> operands);

  /** A statement that runs the alternative whose index is the selector. */
  String select(String selector, List<String> alternatives);

  /** A statement that leaves a factory's function with a null pointer if the number is zero. */
  String returnNullIfZero(String number);
}
