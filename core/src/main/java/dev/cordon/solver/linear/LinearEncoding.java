package dev.cordon.solver.linear;

import dev.cordon.term.Model;
import dev.cordon.term.Operation;
import dev.cordon.term.Term;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns bit-vector conditions into linear formulas. What is not linear becomes a variable that may
 * take any value, so every model of the conditions gives a solution of the formulas, but not the
 * other way round.
 */
final class LinearEncoding {
  private enum Sign {
    SIGNED,
    UNSIGNED
  }

  private record View(Term term, Sign sign) {}

  private record Literal(Term term, boolean holds) {}

  private record Span(BigInteger low, BigInteger high) {}

  final IntegerVariables integers = new IntegerVariables();

  /** The inputs that were met, each with a sum that is congruent to it. */
  final Map<Term, LinearSum> inputs = new LinkedHashMap<>();

  private final TermRanges ranges;
  private final Model start;
  private final Map<Term, LinearSum> residues = new HashMap<>();
  private final Map<View, LinearSum> values = new HashMap<>();
  private final Map<Literal, LinearFormula> formulas = new HashMap<>();

  /** The inputs that only one term uses. */
  private final Set<Term> privateInputs;

  LinearEncoding(TermRanges ranges, Model start, Set<Term> privateInputs) {
    this.privateInputs = privateInputs;
    this.ranges = ranges;
    this.start = start;
  }

  /** That a one-bit term is one, or zero. */
  LinearFormula formula(Term term, boolean holds) {
    Literal literal = new Literal(term, holds);
    LinearFormula formula = formulas.get(literal);
    if (formula == null) {
      formula = newClaim(term, holds);
      formulas.put(literal, formula);
    }
    return formula;
  }

  /** That two reads of one array agree if their indices do. */
  LinearFormula congruence(Term one, Term other) {
    LinearSum first = value(one.operand(0), Sign.UNSIGNED);
    LinearSum second = value(other.operand(0), Sign.UNSIGNED);
    return LinearFormula.any(
        LinearFormula.below(first, second),
        LinearFormula.below(second, first),
        LinearFormula.equal(value(one, Sign.UNSIGNED), value(other, Sign.UNSIGNED)));
  }

  private LinearFormula newClaim(Term term, boolean holds) {
    List<Term> operands = term.operands();
    return switch (term.operation()) {
      case NOT -> formula(operands.get(0), !holds);
      case AND, OR -> {
        LinearFormula first = formula(operands.get(0), holds);
        LinearFormula second = formula(operands.get(1), holds);
        yield term.is(Operation.AND) == holds
            ? LinearFormula.all(first, second)
            : LinearFormula.any(first, second);
      }
      case ITE ->
          either(operands.get(0), formula(operands.get(1), holds), formula(operands.get(2), holds));
      case EQ -> {
        int width = operands.get(0).width();
        LinearSum difference =
            residue(operands.get(0), Sign.SIGNED).minus(residue(operands.get(1), Sign.SIGNED));
        Span any = whole(width, Sign.UNSIGNED);
        yield isPositive(integers.wrapped(difference, width, any.low, any.high), !holds);
      }
      case ULT, SLT -> {
        Sign sign = term.is(Operation.SLT) ? Sign.SIGNED : Sign.UNSIGNED;
        yield isPositive(value(operands.get(1), sign).minus(value(operands.get(0), sign)), holds);
      }
      default -> isPositive(value(term, Sign.UNSIGNED), holds);
    };
  }

  private static LinearFormula isPositive(LinearSum sum, boolean holds) {
    return holds
        ? LinearFormula.below(LinearSum.of(0), sum)
        : LinearFormula.atMost(sum, LinearSum.of(0));
  }

  private LinearFormula either(Term condition, LinearFormula ifTrue, LinearFormula ifFalse) {
    return LinearFormula.any(
        LinearFormula.all(formula(condition, true), ifTrue),
        LinearFormula.all(formula(condition, false), ifFalse));
  }

  /** The number that a term stands for. */
  private LinearSum value(Term term, Sign sign) {
    if (term.isConstant()) {
      return LinearSum.of(sign == Sign.SIGNED ? term.signed() : term.unsigned());
    }
    Span span = spanOf(term, sign);
    View view = new View(term, span.low.signum() >= 0 ? Sign.UNSIGNED : sign);
    LinearSum value = values.get(view);
    if (value == null) {
      value = integers.wrapped(residue(term, sign), term.width(), span.low, span.high);
      values.put(view, value);
    }
    return value;
  }

  /** A sum that equals the term modulo two to its width. The sign is only a preference. */
  private LinearSum residue(Term term, Sign sign) {
    LinearSum sum = residues.get(term);
    if (sum == null) {
      sum = term.isConstant() ? LinearSum.of(term.signed()) : linear(term, sign);
      sum = sum != null ? sum : opaque(term, sign);
      residues.put(term, sum);
    }
    return sum;
  }

  private @Nullable LinearSum linear(Term term, Sign sign) {
    Term first = term.operand(0);
    Term last = term.operands().getLast();
    return switch (term.operation()) {
      case ADD -> residue(first, sign).plus(residue(last, sign));
      case SUB -> residue(first, sign).minus(residue(last, sign));
      case NOT -> LinearSum.of(-1).minus(residue(first, sign));
      case ZERO_EXTEND -> value(first, Sign.UNSIGNED);
      case SIGN_EXTEND -> value(first, Sign.SIGNED);
      case EXTRACT ->
          term.lowestBit() == 0
              ? residue(first, sign)
              : integers.quotient(residue(first, sign), power(term.lowestBit()));
      case CONCAT ->
          residue(first, sign).times(power(last.width())).plus(value(last, Sign.UNSIGNED));
      default ->
          last.isConstant()
              ? withConstant(term.operation(), first, last, sign)
              : term.is(Operation.MUL)
                  ? integers.product(
                      value(first, Sign.UNSIGNED),
                      value(last, Sign.UNSIGNED),
                      spanOf(first, Sign.UNSIGNED).high.multiply(spanOf(last, Sign.UNSIGNED).high))
                  : null;
    };
  }

  private @Nullable LinearSum withConstant(
      Operation operation, Term term, Term constant, Sign sign) {
    BigInteger number = constant.unsigned();
    boolean isShift = number.compareTo(BigInteger.valueOf(term.width())) < 0;
    return switch (operation) {
      case MUL -> residue(term, sign).times(constant.signed());
      case SHL -> isShift ? residue(term, sign).times(power(number.intValue())) : null;
      case LSHR, ASHR -> {
        Sign shifted = operation == Operation.ASHR ? Sign.SIGNED : Sign.UNSIGNED;
        yield isShift ? integers.quotient(value(term, shifted), power(number.intValue())) : null;
      }
      case UDIV, UREM, SDIV, SREM ->
          constant.signed().signum() > 0 ? divided(operation, term, number) : null;
      case AND -> masked(term, constant, sign);
      default -> null;
    };
  }

  private LinearSum divided(Operation operation, Term term, BigInteger divisor) {
    if (operation == Operation.UREM
        && privateInputs.contains(term)
        && spanOf(term, Sign.UNSIGNED).equals(whole(term.width(), Sign.UNSIGNED))) {
      // Every remainder is possible, and is its own dividend.
      LinearSum rest =
          integers.fresh(
              BigInteger.ZERO,
              divisor.subtract(BigInteger.ONE),
              start.evaluate(term).unsigned().mod(divisor));
      inputs.put(term, rest);
      return rest;
    }
    boolean isSigned = operation == Operation.SDIV || operation == Operation.SREM;
    LinearSum dividend = value(term, isSigned ? Sign.SIGNED : Sign.UNSIGNED);
    LinearSum rounded = dividend;
    if (isSigned && spanOf(term, Sign.SIGNED).low.signum() < 0) {
      // Rounding a negative number towards zero rounds it down after adding the divisor less one.
      LinearSum minusOneIfNegative = integers.quotient(dividend, power(term.width()));
      rounded = dividend.minus(minusOneIfNegative.times(divisor.subtract(BigInteger.ONE)));
    }
    LinearSum quotient = integers.quotient(rounded, divisor);
    return operation == Operation.UDIV || operation == Operation.SDIV
        ? quotient
        : dividend.minus(quotient.times(divisor));
  }

  /** For a mask whose ones are adjacent. */
  private @Nullable LinearSum masked(Term term, Term mask, Sign sign) {
    BigInteger ones = mask.unsigned();
    int from = ones.getLowestSetBit();
    if (from < 0 || ones.bitCount() != ones.bitLength() - from) {
      return null;
    }
    LinearSum sum = residue(term, sign);
    LinearSum kept = from == 0 ? sum : roundedDown(sum, from);
    return ones.bitLength() == term.width() ? kept : kept.minus(roundedDown(sum, ones.bitLength()));
  }

  private LinearSum roundedDown(LinearSum sum, int lowBits) {
    return integers.quotient(sum, power(lowBits)).times(power(lowBits));
  }

  /** A new variable, with whatever can be said of it in linear terms. */
  private LinearSum opaque(Term term, Sign wanted) {
    Sign sign = term.width() == 1 ? Sign.UNSIGNED : wanted;
    Span span = spanOf(term, sign);
    Term now = start.evaluate(term);
    LinearSum variable =
        integers.fresh(span.low, span.high, sign == Sign.SIGNED ? now.signed() : now.unsigned());
    residues.put(term, variable);
    LinearFormula definition = definitionOf(term, variable, sign);
    if (definition != null) {
      integers.definitions.add(definition);
    } else if (term.is(Operation.INPUT)) {
      inputs.put(term, variable);
    }
    return variable;
  }

  private @Nullable LinearFormula definitionOf(Term term, LinearSum variable, Sign sign) {
    return switch (term.operation()) {
      case ITE ->
          either(
              term.operand(0),
              LinearFormula.equal(variable, value(term.operand(1), sign)),
              LinearFormula.equal(variable, value(term.operand(2), sign)));
      case EQ, ULT, SLT -> either(term, isPositive(variable, true), isPositive(variable, false));
      case UREM -> {
        LinearSum divisor = value(term.operand(1), Sign.UNSIGNED);
        LinearSum dividend = value(term.operand(0), Sign.UNSIGNED);
        LinearSum rest = value(term, Sign.UNSIGNED);
        LinearFormula isBelow = LinearFormula.below(rest, divisor);
        yield LinearFormula.any(
            isPositive(divisor, false),
            LinearFormula.all(isBelow, LinearFormula.equal(rest, dividend)),
            LinearFormula.all(isBelow, LinearFormula.equal(rest.plus(divisor), dividend)),
            LinearFormula.all(
                isBelow, LinearFormula.atMost(rest.plus(divisor).plus(divisor), dividend)));
      }
      default -> null;
    };
  }

  private Span spanOf(Term term, Sign sign) {
    if (!term.isNarrow()) {
      return whole(term.width(), sign);
    }
    TermRanges.Range range = ranges.of(term);
    Term low = Term.constant(term.width(), range.low());
    Term high = Term.constant(term.width(), range.high());
    Span span =
        sign == Sign.SIGNED
            ? new Span(low.signed(), high.signed())
            : new Span(low.unsigned(), high.unsigned());
    return span.low.compareTo(span.high) <= 0 ? span : whole(term.width(), sign);
  }

  private static Span whole(int width, Sign sign) {
    BigInteger low = sign == Sign.SIGNED ? power(width - 1).negate() : BigInteger.ZERO;
    return new Span(low, low.add(power(width)).subtract(BigInteger.ONE));
  }

  private static BigInteger power(int bits) {
    return BigInteger.ONE.shiftLeft(bits);
  }
}
