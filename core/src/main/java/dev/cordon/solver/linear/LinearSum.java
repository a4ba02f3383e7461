package dev.cordon.solver.linear;

import java.math.BigInteger;
import java.util.SortedMap;
import java.util.TreeMap;

/** A constant plus multiples of numbered variables. No factor is zero. */
record LinearSum(SortedMap<Integer, BigInteger> factors, BigInteger constant) {
  static LinearSum of(BigInteger constant) {
    return new LinearSum(new TreeMap<>(), constant);
  }

  static LinearSum of(long constant) {
    return of(BigInteger.valueOf(constant));
  }

  static LinearSum variable(int number) {
    SortedMap<Integer, BigInteger> factors = new TreeMap<>();
    factors.put(number, BigInteger.ONE);
    return new LinearSum(factors, BigInteger.ZERO);
  }

  static BigInteger floor(BigInteger dividend, BigInteger positiveDivisor) {
    return dividend.subtract(dividend.mod(positiveDivisor)).divide(positiveDivisor);
  }

  LinearSum plus(LinearSum other) {
    SortedMap<Integer, BigInteger> both = new TreeMap<>(factors);
    other.factors.forEach((variable, factor) -> both.merge(variable, factor, BigInteger::add));
    both.values().removeIf(factor -> factor.signum() == 0);
    return new LinearSum(both, constant.add(other.constant));
  }

  LinearSum minus(LinearSum other) {
    return plus(other.times(BigInteger.ONE.negate()));
  }

  LinearSum times(BigInteger multiplier) {
    SortedMap<Integer, BigInteger> scaled = new TreeMap<>();
    if (multiplier.signum() != 0) {
      factors.forEach((variable, factor) -> scaled.put(variable, factor.multiply(multiplier)));
    }
    return new LinearSum(scaled, constant.multiply(multiplier));
  }
}
