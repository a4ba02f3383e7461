package dev.cordon.solver.linear;

import java.util.List;

/** A formula over sums, without negation. Parts are shared, and compared by identity. */
sealed interface LinearFormula {
  record NotNegative(LinearSum sum) implements LinearFormula {}

  record All(List<LinearFormula> parts) implements LinearFormula {}

  record Any(List<LinearFormula> parts) implements LinearFormula {}

  static LinearFormula atMost(LinearSum low, LinearSum high) {
    return new NotNegative(high.minus(low));
  }

  static LinearFormula below(LinearSum low, LinearSum high) {
    return atMost(low.plus(LinearSum.of(1)), high);
  }

  static LinearFormula equal(LinearSum one, LinearSum other) {
    return all(atMost(one, other), atMost(other, one));
  }

  static LinearFormula all(LinearFormula... parts) {
    return new All(List.of(parts));
  }

  static LinearFormula any(LinearFormula... parts) {
    return new Any(List.of(parts));
  }
}
