package dev.cordon.solver.bitwuzla;

import dev.cordon.number.FloatFormat;
import dev.cordon.number.SoftFloat;
import dev.cordon.term.Operation;
import dev.cordon.term.Term;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import org.sosy_lab.java_smt.solvers.bitwuzla.api.Kind;
import org.sosy_lab.java_smt.solvers.bitwuzla.api.RoundingMode;

/** Floating operations on bit patterns, in SMT-LIB's theory of floats. */
final class FloatTranslation {
  private final Bitwuzla bitwuzla;
  private final TermTranslation vectors;
  private final Map<Term, Long> reals = new HashMap<>();

  FloatTranslation(Bitwuzla bitwuzla, TermTranslation vectors) {
    this.bitwuzla = bitwuzla;
    this.vectors = vectors;
  }

  long comparison(Term term) {
    long a = real(term.operand(0));
    long b = real(term.operand(1));
    return switch (term.operation()) {
      case FEQ -> bitwuzla.apply(Kind.FP_EQUAL, a, b);
      case FLT -> bitwuzla.apply(Kind.FP_LT, a, b);
      case FLE -> bitwuzla.apply(Kind.FP_LEQ, a, b);
      default -> bitwuzla.apply(Kind.OR, isNan(a), isNan(b));
    };
  }

  /** The theory has no way from a float to its bits, so they are a variable that decodes to it. */
  long bits(Term term) {
    int width = term.width();
    FloatFormat format = FloatFormat.of(width);
    long real = real(term);
    long packed = bitwuzla.variable(format.exponentBits() + format.precision());
    long fraction = bitwuzla.extract(packed, 0, format.precision() - 1);
    long exponent = bitwuzla.extract(packed, format.precision() - 1, format.exponentBits());
    long head = bitwuzla.extract(packed, format.precision() - 1, format.exponentBits() + 1);
    long sign = bitwuzla.extract(head, format.exponentBits(), 1);
    bitwuzla.require(
        bitwuzla.apply(Kind.EQUAL, bitwuzla.apply(Kind.FP_FP, sign, exponent, fraction), real));
    long stored = packed;
    if (format == FloatFormat.EXTENDED) {
      long leading = bitwuzla.apply(Kind.BV_REDOR, exponent);
      stored =
          bitwuzla.apply(Kind.BV_CONCAT, head, bitwuzla.apply(Kind.BV_CONCAT, leading, fraction));
    }
    return bitwuzla.apply(Kind.ITE, isNan(real), bitwuzla.constant(width, format.nan()), stored);
  }

  /** The theory leaves a conversion out of range open; here it gives only the top bit. */
  long integer(Term term) {
    int width = term.width();
    int floatWidth = term.operand(0).width();
    boolean signed = term.is(Operation.FLOAT_TO_SIGNED);
    long towardZero = bitwuzla.rounding(RoundingMode.RTZ);
    long real = real(term.operand(0));
    BigInteger topBit = BigInteger.ONE.shiftLeft(width - 1);
    // The least signed integer is the top bit alone, so that end need not be exact.
    long tooLow = nearest(floatWidth, signed ? topBit.negate() : BigInteger.ONE.negate());
    long tooHigh = nearest(floatWidth, signed ? topBit : topBit.shiftLeft(1));
    long fits =
        bitwuzla.apply(
            Kind.AND,
            bitwuzla.apply(Kind.FP_LT, tooLow, real),
            bitwuzla.apply(Kind.FP_LT, real, tooHigh));
    long whole =
        bitwuzla.toInteger(signed ? Kind.FP_TO_SBV : Kind.FP_TO_UBV, towardZero, real, width);
    return bitwuzla.apply(Kind.ITE, fits, whole, bitwuzla.constant(width, topBit));
  }

  private long nearest(int width, BigInteger integer) {
    return real(Term.constant(width, SoftFloat.fromInteger(width, integer)));
  }

  private long real(Term term) {
    Long real = reals.get(term);
    if (real == null) {
      real = newReal(term);
      reals.put(term, real);
    }
    return real;
  }

  private long newReal(Term term) {
    FloatFormat format = FloatFormat.of(term.width());
    long nearest = bitwuzla.rounding(RoundingMode.RNE);
    return switch (term.operation()) {
      case FADD -> arithmetic(Kind.FP_ADD, nearest, term);
      case FSUB -> arithmetic(Kind.FP_SUB, nearest, term);
      case FMUL -> arithmetic(Kind.FP_MUL, nearest, term);
      case FDIV -> arithmetic(Kind.FP_DIV, nearest, term);
      case FSQRT -> bitwuzla.apply(Kind.FP_SQRT, nearest, real(term.operand(0)));
      case FFLOOR -> integral(RoundingMode.RTN, term);
      case FCEIL -> integral(RoundingMode.RTP, term);
      case FRINT -> integral(RoundingMode.RNE, term);
      case FLOAT_TO_FLOAT ->
          bitwuzla.toFloat(Kind.FP_TO_FP_FROM_FP, nearest, real(term.operand(0)), format);
      case SIGNED_TO_FLOAT ->
          bitwuzla.toFloat(
              Kind.FP_TO_FP_FROM_SBV, nearest, vectors.vector(term.operand(0)), format);
      case UNSIGNED_TO_FLOAT ->
          bitwuzla.toFloat(
              Kind.FP_TO_FP_FROM_UBV, nearest, vectors.vector(term.operand(0)), format);
      default -> decode(vectors.vector(term), term.width());
    };
  }

  private long arithmetic(Kind kind, long rounding, Term term) {
    return bitwuzla.apply(kind, rounding, real(term.operand(0)), real(term.operand(1)));
  }

  private long integral(RoundingMode mode, Term term) {
    return bitwuzla.apply(Kind.FP_RTI, bitwuzla.rounding(mode), real(term.operand(0)));
  }

  private long decode(long bits, int width) {
    FloatFormat format = FloatFormat.of(width);
    int exponentBits = format.exponentBits();
    int fractionBits = format.precision() - 1;
    long sign = bitwuzla.extract(bits, width - 1, 1);
    long exponent = bitwuzla.extract(bits, width - 1 - exponentBits, exponentBits);
    long fraction = bitwuzla.extract(bits, 0, fractionBits);
    long real = bitwuzla.apply(Kind.FP_FP, sign, exponent, fraction);
    if (format != FloatFormat.EXTENDED) {
      return real;
    }
    // x87 reads a needless leading one as the least exponent, and a missing one as a NaN.
    long leading = bitwuzla.extract(bits, fractionBits, 1);
    long normal = bitwuzla.apply(Kind.BV_REDOR, exponent);
    long least =
        bitwuzla.apply(Kind.FP_FP, sign, vectors.vector(Term.constant(exponentBits, 1)), fraction);
    long nan =
        bitwuzla.apply(
            Kind.FP_FP,
            sign,
            vectors.vector(Term.ones(exponentBits)),
            vectors.vector(Term.ones(fractionBits)));
    long odd = bitwuzla.apply(Kind.ITE, bitwuzla.apply(Kind.BV_UGT, leading, normal), least, nan);
    return bitwuzla.apply(Kind.ITE, bitwuzla.apply(Kind.EQUAL, leading, normal), real, odd);
  }

  private long isNan(long real) {
    return bitwuzla.apply(Kind.FP_IS_NAN, real);
  }
}
