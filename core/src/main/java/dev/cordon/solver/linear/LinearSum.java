package dev.cordon.solver.linear;

import java.math.BigInteger;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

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

  /** The sum with each variable replaced by what the function gives, unless that is null. */
  LinearSum replacing(IntFunction<@Nullable LinearSum> replacement) {
    SortedMap<Integer, BigInteger> kept = new TreeMap<>();
    LinearSum added = of(constant);
    for (Map.Entry<Integer, BigInteger> part : factors.entrySet()) {
      LinearSum other = replacement.apply(part.getKey());
      if (other == null) {
        kept.put(part.getKey(), part.getValue());
      } else {
        added = added.plus(other.times(part.getValue()));
      }
    }
    return kept.size() == factors.size() ? this : added.plus(new LinearSum(kept, BigInteger.ZERO));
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
