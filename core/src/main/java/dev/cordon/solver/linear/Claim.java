package dev.cordon.solver.linear;

import java.util.List;

/** A formula over sums, without negation. Parts are shared, and compared by identity. */
sealed interface Claim {
  record NotNegative(Sum sum) implements Claim {}

  record All(List<Claim> parts) implements Claim {}

  record Any(List<Claim> parts) implements Claim {}

  static Claim atMost(Sum low, Sum high) {
    return new NotNegative(high.minus(low));
  }

  static Claim below(Sum low, Sum high) {
    return atMost(low.plus(Sum.of(1)), high);
  }

  static Claim equal(Sum one, Sum other) {
    return all(atMost(one, other), atMost(other, one));
  }

  static Claim all(Claim... parts) {
    return new All(List.of(parts));
  }

  static Claim any(Claim... parts) {
    return new Any(List.of(parts));
  }
}
