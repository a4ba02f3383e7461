package dev.cordon.solver.linear;

import java.math.BigInteger;
import java.util.SortedMap;
import java.util.TreeMap;

/** A constant plus multiples of numbered variables. No factor is zero. */
record Sum(SortedMap<Integer, BigInteger> factors, BigInteger constant) {
  static Sum of(BigInteger constant) {
    return new Sum(new TreeMap<>(), constant);
  }

  static Sum of(long constant) {
    return of(BigInteger.valueOf(constant));
  }

  static Sum variable(int number) {
    SortedMap<Integer, BigInteger> factors = new TreeMap<>();
    factors.put(number, BigInteger.ONE);
    return new Sum(factors, BigInteger.ZERO);
  }

  static BigInteger floor(BigInteger dividend, BigInteger positiveDivisor) {
    return dividend.subtract(dividend.mod(positiveDivisor)).divide(positiveDivisor);
  }

  Sum plus(Sum other) {
    SortedMap<Integer, BigInteger> both = new TreeMap<>(factors);
    other.factors.forEach((variable, factor) -> both.merge(variable, factor, BigInteger::add));
    both.values().removeIf(factor -> factor.signum() == 0);
    return new Sum(both, constant.add(other.constant));
  }

  Sum minus(Sum other) {
    return plus(other.times(BigInteger.ONE.negate()));
  }

  Sum times(BigInteger multiplier) {
    SortedMap<Integer, BigInteger> scaled = new TreeMap<>();
    if (multiplier.signum() != 0) {
      factors.forEach((variable, factor) -> scaled.put(variable, factor.multiply(multiplier)));
    }
    return new Sum(scaled, constant.multiply(multiplier));
  }
}
