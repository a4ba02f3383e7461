package dev.cordon.entry.ada;

import dev.cordon.entry.types.SignatureNode;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** A range of positions, which is empty if {@code high} is less than {@code low}. */
record DiscreteRange(BigInteger low, BigInteger high) {
  /** What one signed choice can give. */
  static final DiscreteRange SIGNED =
      new DiscreteRange(BigInteger.valueOf(Long.MIN_VALUE), BigInteger.valueOf(Long.MAX_VALUE));

  static final DiscreteRange UNSIGNED =
      new DiscreteRange(BigInteger.ZERO, BigInteger.TWO.pow(Long.SIZE).subtract(BigInteger.ONE));

  /** The bounds of a discrete type or of a choice, if both are static. */
  static Optional<DiscreteRange> of(SignatureNode item) {
    return isStatic(item.text("low")) && isStatic(item.text("high"))
        ? Optional.of(new DiscreteRange(item.integer("low"), item.integer("high")))
        : Optional.empty();
  }

  static DiscreteRange ofBase(SignatureNode type) {
    return new DiscreteRange(type.integer("base_low"), type.integer("base_high"));
  }

  static boolean isStatic(String value) {
    return !value.equals("?") && !value.startsWith("@");
  }

  boolean isEmpty() {
    return low.compareTo(high) > 0;
  }

  boolean contains(DiscreteRange other) {
    return low.compareTo(other.low) <= 0 && other.high.compareTo(high) <= 0;
  }

  DiscreteRange intersection(DiscreteRange other) {
    return new DiscreteRange(low.max(other.low), high.min(other.high));
  }

  /** How many positions there are, or the greatest {@code long} if that is less. */
  long size() {
    return high.subtract(low).add(BigInteger.ONE).max(BigInteger.ZERO).min(SIGNED.high).longValue();
  }

  /** The two bounds as code. */
  List<String> bounds() {
    return List.of(low.toString(), high.toString());
  }

  /**
   * If the range exceeds 64 bits, the statement that reports that a driver leaves some values out.
   */
  String cutToSigned() {
    return SIGNED.contains(this) ? "" : AdaSyntax.cut("an argument that needs more than 64 bits");
  }
}
