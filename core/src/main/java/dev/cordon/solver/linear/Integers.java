package dev.cordon.solver.linear;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The variables of one question, and the claims that define them. */
final class Integers {
  /**
   * A bounded integer.
   *
   * @param isCarry whether it counts wrap-arounds, so that a fraction of it means nothing
   */
  record Variable(BigInteger low, BigInteger high, BigInteger start, boolean isCarry) {}

  private record Division(Sum dividend, BigInteger divisor) {}

  final List<Variable> variables = new ArrayList<>();
  final List<Claim> definitions = new ArrayList<>();
  private final Map<Division, Sum> quotients = new HashMap<>();

  Sum fresh(BigInteger low, BigInteger high, BigInteger start) {
    return add(new Variable(low, high, start.max(low).min(high), false));
  }

  /** The number that equals the sum modulo {@code 2^width}, and is known to lie in the bounds. */
  Sum wrapped(Sum sum, int width, BigInteger low, BigInteger high) {
    BigInteger modulus = BigInteger.ONE.shiftLeft(width);
    BigInteger fewest = Sum.floor(high.subtract(least(sum)), modulus).negate();
    BigInteger most = Sum.floor(greatest(sum).subtract(low), modulus).max(fewest);
    BigInteger start = Sum.floor(start(sum).subtract(low), modulus).max(fewest).min(most);
    Sum value = sum.minus(add(new Variable(fewest, most, start, true)).times(modulus));
    confine(value, low, high);
    return value;
  }

  /** The quotient by a positive number, rounded down. */
  Sum quotient(Sum dividend, BigInteger divisor) {
    Division division = new Division(dividend, divisor);
    Sum quotient = quotients.get(division);
    if (quotient == null) {
      quotient =
          fresh(
              Sum.floor(least(dividend), divisor),
              Sum.floor(greatest(dividend), divisor),
              Sum.floor(start(dividend), divisor));
      confine(
          dividend.minus(quotient.times(divisor)),
          BigInteger.ZERO,
          divisor.subtract(BigInteger.ONE));
      quotients.put(division, quotient);
    }
    return quotient;
  }

  private void confine(Sum sum, BigInteger low, BigInteger high) {
    if (least(sum).compareTo(low) < 0) {
      definitions.add(Claim.atMost(Sum.of(low), sum));
    }
    if (greatest(sum).compareTo(high) > 0) {
      definitions.add(Claim.atMost(sum, Sum.of(high)));
    }
  }

  private Sum add(Variable variable) {
    if (variable.low.equals(variable.high)) {
      return Sum.of(variable.low);
    }
    variables.add(variable);
    return Sum.variable(variables.size() - 1);
  }

  private BigInteger least(Sum sum) {
    BigInteger total = sum.constant();
    for (Map.Entry<Integer, BigInteger> part : sum.factors().entrySet()) {
      Variable variable = variables.get(part.getKey());
      BigInteger factor = part.getValue();
      total = total.add(factor.multiply(factor.signum() > 0 ? variable.low : variable.high));
    }
    return total;
  }

  private BigInteger greatest(Sum sum) {
    return least(sum.times(BigInteger.ONE.negate())).negate();
  }

  private BigInteger start(Sum sum) {
    BigInteger total = sum.constant();
    for (Map.Entry<Integer, BigInteger> part : sum.factors().entrySet()) {
      total = total.add(part.getValue().multiply(variables.get(part.getKey()).start));
    }
    return total;
  }
}
