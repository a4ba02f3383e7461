package dev.cordon.solver.linear;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The variables of one query, and the formulas that define them. */
final class IntegerVariables {
  /** A bounded integer. */
  record Variable(BigInteger low, BigInteger high, BigInteger start, Role role) {}

  enum Role {
    PLAIN,
    /** It counts wrap-arounds, so that a fraction of it means nothing. */
    CARRY,
    QUOTIENT
  }

  private record Division(LinearSum dividend, BigInteger divisor) {}

  private record Product(LinearSum count, LinearSum unit, LinearSum value) {}

  /** More wrap-arounds than this many bits can count are no cases to try, but a quotient. */
  private static final int BITS_OF_CARRY = 12;

  private final List<Product> products = new ArrayList<>();
  final List<Variable> variables = new ArrayList<>();
  final List<LinearFormula> definitions = new ArrayList<>();
  private final Map<Division, LinearSum> quotients = new HashMap<>();

  LinearSum fresh(BigInteger low, BigInteger high, BigInteger start) {
    return add(new Variable(low, high, start.max(low).min(high), Role.PLAIN));
  }

  /** The number that equals the sum modulo {@code 2^width}, and is known to lie in the bounds. */
  LinearSum wrapped(LinearSum sum, int width, BigInteger low, BigInteger high) {
    BigInteger modulus = BigInteger.ONE.shiftLeft(width);
    BigInteger fewest = LinearSum.floor(high.subtract(least(sum)), modulus).negate();
    BigInteger most = LinearSum.floor(greatest(sum).subtract(low), modulus).max(fewest);
    BigInteger start = LinearSum.floor(start(sum).subtract(low), modulus).max(fewest).min(most);
    Role role = most.subtract(fewest).bitLength() > BITS_OF_CARRY ? Role.QUOTIENT : Role.CARRY;
    LinearSum value = sum.minus(add(new Variable(fewest, most, start, role)).times(modulus));
    confine(value, low, high);
    return value;
  }

  /** The quotient by a positive number, rounded down. */
  LinearSum quotient(LinearSum dividend, BigInteger divisor) {
    Division division = new Division(dividend, divisor);
    LinearSum quotient = quotients.get(division);
    if (quotient == null) {
      quotient =
          add(
              new Variable(
                  LinearSum.floor(least(dividend), divisor),
                  LinearSum.floor(greatest(dividend), divisor),
                  LinearSum.floor(start(dividend), divisor),
                  Role.QUOTIENT));
      confine(
          dividend.minus(quotient.times(divisor)),
          BigInteger.ZERO,
          divisor.subtract(BigInteger.ONE));
      quotients.put(division, quotient);
    }
    return quotient;
  }

  /**
   * The product of two numbers that are not negative. It is only known to grow with each of them.
   */
  LinearSum product(LinearSum one, LinearSum other, BigInteger greatest) {
    LinearSum value = fresh(BigInteger.ZERO, greatest, start(one).multiply(start(other)));
    LinearSum zero = LinearSum.of(0);
    for (Product made : List.of(new Product(one, other, value), new Product(other, one, value))) {
      order(made, new Product(zero, made.unit, zero));
      products.stream()
          .filter(known -> known.unit.equals(made.unit))
          .forEach(known -> order(made, known));
      products.add(made);
    }
    return value;
  }

  private void order(Product one, Product other) {
    definitions.add(
        LinearFormula.any(
            LinearFormula.all(
                LinearFormula.below(one.count, other.count),
                LinearFormula.atMost(one.value.plus(one.unit), other.value)),
            LinearFormula.all(
                LinearFormula.below(other.count, one.count),
                LinearFormula.atMost(other.value.plus(one.unit), one.value)),
            LinearFormula.all(
                LinearFormula.equal(one.count, other.count),
                LinearFormula.equal(one.value, other.value))));
  }

  private void confine(LinearSum sum, BigInteger low, BigInteger high) {
    if (least(sum).compareTo(low) < 0) {
      definitions.add(LinearFormula.atMost(LinearSum.of(low), sum));
    }
    if (greatest(sum).compareTo(high) > 0) {
      definitions.add(LinearFormula.atMost(sum, LinearSum.of(high)));
    }
  }

  private LinearSum add(Variable variable) {
    if (variable.low.equals(variable.high)) {
      return LinearSum.of(variable.low);
    }
    variables.add(variable);
    return LinearSum.variable(variables.size() - 1);
  }

  private BigInteger least(LinearSum sum) {
    return least(sum, variables);
  }

  static BigInteger least(LinearSum sum, List<Variable> variables) {
    BigInteger total = sum.constant();
    for (Map.Entry<Integer, BigInteger> part : sum.factors().entrySet()) {
      Variable variable = variables.get(part.getKey());
      BigInteger factor = part.getValue();
      total = total.add(factor.multiply(factor.signum() > 0 ? variable.low : variable.high));
    }
    return total;
  }

  private BigInteger greatest(LinearSum sum) {
    return least(sum.times(BigInteger.ONE.negate())).negate();
  }

  private BigInteger start(LinearSum sum) {
    BigInteger total = sum.constant();
    for (Map.Entry<Integer, BigInteger> part : sum.factors().entrySet()) {
      total = total.add(part.getValue().multiply(variables.get(part.getKey()).start));
    }
    return total;
  }
}
