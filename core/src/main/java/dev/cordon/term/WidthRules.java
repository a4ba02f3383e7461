package dev.cordon.term;

import static dev.cordon.term.ArithmeticRules.isNonNegative;
import static dev.cordon.term.ArithmeticRules.withConstant;
import static dev.cordon.term.Operation.AND;
import static dev.cordon.term.Operation.CONCAT;
import static dev.cordon.term.Operation.EXTRACT;
import static dev.cordon.term.Operation.ITE;
import static dev.cordon.term.Operation.OR;
import static dev.cordon.term.Operation.SIGN_EXTEND;
import static dev.cordon.term.Operation.ZERO_EXTEND;

import org.jspecify.annotations.Nullable;

/**
 * Simplifies cutting, joining and extending terms that are not all constant. Only a term's lowest
 * part is rewritten through arithmetic; the other parts name the whole, so that a value stored as
 * bytes and loaded again is the same term.
 */
final class WidthRules {
  private static final int NARROWING_DEPTH = 3;

  private final Terms terms;
  private final Interner interner;

  WidthRules(Terms terms, Interner interner) {
    this.terms = terms;
    this.interner = interner;
  }

  Term extract(Term whole, int low, int width) {
    if (whole.is(EXTRACT)) {
      return terms.extract(whole.operand(0), whole.lowestBit() + low, width);
    }
    if (whole.is(CONCAT)) {
      return extractFromPair(whole.operand(0), whole.operand(1), low, width);
    }
    if (whole.is(ZERO_EXTEND) || whole.is(SIGN_EXTEND)) {
      Term inner = whole.operand(0);
      if (low + width <= inner.width()) {
        return terms.extract(inner, low, width);
      }
      if (whole.is(ZERO_EXTEND)) {
        return low >= inner.width()
            ? Term.constant(width, 0)
            : terms.zeroExtend(terms.extract(inner, low, inner.width() - low), width);
      }
      if (low == 0) {
        return terms.signExtend(inner, width);
      }
    }
    return low == 0 ? truncate(whole, width) : interner.extract(whole, low, width);
  }

  private Term extractFromPair(Term upper, Term lower, int low, int width) {
    int seam = lower.width();
    if (low >= seam) {
      return terms.extract(upper, low - seam, width);
    }
    return low + width <= seam
        ? terms.extract(lower, low, width)
        : terms.concat(
            terms.extract(upper, 0, low + width - seam), terms.extract(lower, low, seam - low));
  }

  private Term truncate(Term whole, int width) {
    if (whole.lowBits().count() >= width) {
      return Term.constant(width, whole.lowBits().value());
    }
    boolean masked = withConstant(AND, whole) || withConstant(OR, whole);
    if (!masked && !narrows(whole, width, NARROWING_DEPTH)) {
      return interner.extract(whole, 0, width);
    }
    Term last = terms.extract(whole.operands().getLast(), 0, width);
    return switch (whole.operation()) {
      case NOT -> terms.not(last);
      case ITE -> terms.ite(whole.operand(0), terms.extract(whole.operand(1), 0, width), last);
      default -> terms.binary(whole.operation(), terms.extract(whole.operand(0), 0, width), last);
    };
  }

  /** Whether the low bits can be computed at that width from values that were only promoted. */
  private static boolean narrows(Term term, int width, int depth) {
    return switch (term.operation()) {
      case CONSTANT -> true;
      case ZERO_EXTEND, SIGN_EXTEND -> term.operand(0).width() <= width;
      case ADD, SUB, MUL, AND, OR, XOR, NOT, ITE ->
          depth > 0
              && narrows(term.operand(term.is(ITE) ? 1 : 0), width, depth - 1)
              && narrows(term.operands().getLast(), width, depth - 1);
      default -> false;
    };
  }

  Term concat(Term high, Term low) {
    int width = high.width() + low.width();
    Term fused = fuse(high, low);
    if (fused != null) {
      return fused;
    }
    if (high.isZero()) {
      return terms.zeroExtend(low, width);
    }
    if (high.is(ZERO_EXTEND)) {
      return terms.zeroExtend(terms.concat(high.operand(0), low), width);
    }
    if (high.is(CONCAT)) {
      return terms.concat(high.operand(0), terms.concat(high.operand(1), low));
    }
    Term top = low.is(CONCAT) ? fuse(high, low.operand(0)) : null;
    return top != null
        ? terms.concat(top, low.operand(1))
        : interner.make(CONCAT, width, high, low);
  }

  /** The two as one piece, if they are constants or neighbouring parts of one term. */
  private @Nullable Term fuse(Term high, Term low) {
    if (high.isConstant() && low.isConstant()) {
      return ConstantFolding.concat(high, low);
    }
    if (!high.is(EXTRACT) || high.lowestBit() < low.width()) {
      return null;
    }
    Term whole = high.operand(0);
    int start = high.lowestBit() - low.width();
    return terms.extract(whole, start, low.width()).equals(low)
        ? terms.extract(whole, start, high.width() + low.width())
        : null;
  }

  Term extend(Operation extension, Term narrow, int width) {
    if (narrow.is(ZERO_EXTEND) || narrow.is(extension)) {
      return extend(narrow.operation(), narrow.operand(0), width);
    }
    if (extension == SIGN_EXTEND && isNonNegative(narrow)) {
      return extend(ZERO_EXTEND, narrow, width);
    }
    if (narrow.is(EXTRACT) && narrow.lowestBit() == 0 && narrow.operand(0).isNarrow()) {
      Term whole = narrow.operand(0);
      ValueRange range = whole.range();
      long greatest = Bits.mask(narrow.width() - 1);
      boolean nothingLost =
          extension == ZERO_EXTEND
              ? !Bits.below(Bits.mask(narrow.width()), range.high())
              : range.signedLow() >= ~greatest && range.signedHigh() <= greatest;
      if (nothingLost) {
        return width <= whole.width()
            ? terms.extract(whole, 0, width)
            : extend(extension, whole, width);
      }
    }
    return interner.make(extension, width, narrow);
  }
}
