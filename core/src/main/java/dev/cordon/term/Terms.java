package dev.cordon.term;

import java.util.Objects;

/**
 * Builds simplified, shared terms. One instance serves one search on one thread, and terms of two
 * instances must not be mixed. Integer operations take operands of equal width and mean what they
 * mean in SMT-LIB; floating ones round to nearest and give one NaN.
 */
public final class Terms {
  private final Interner interner = new Interner();
  private final ArithmeticRules arithmetic = new ArithmeticRules(this, interner);
  private final LogicRules logic = new LogicRules(this, interner);
  private final ComparisonRules comparisons = new ComparisonRules(this, interner);
  private final WidthRules widths = new WidthRules(this, interner);

  public Term input(InputArray source, Term index) {
    requireWidth(index, Long.SIZE);
    return interner.input(source, index);
  }

  public Term input(InputArray source, long index) {
    return input(source, Term.constant(Long.SIZE, index));
  }

  public Term add(Term a, Term b) {
    return binary(Operation.ADD, a, b);
  }

  public Term sub(Term a, Term b) {
    return binary(Operation.SUB, a, b);
  }

  public Term mul(Term a, Term b) {
    return binary(Operation.MUL, a, b);
  }

  public Term udiv(Term a, Term b) {
    return binary(Operation.UDIV, a, b);
  }

  public Term sdiv(Term a, Term b) {
    return binary(Operation.SDIV, a, b);
  }

  public Term urem(Term a, Term b) {
    return binary(Operation.UREM, a, b);
  }

  public Term srem(Term a, Term b) {
    return binary(Operation.SREM, a, b);
  }

  public Term and(Term a, Term b) {
    return binary(Operation.AND, a, b);
  }

  public Term or(Term a, Term b) {
    return binary(Operation.OR, a, b);
  }

  public Term xor(Term a, Term b) {
    return binary(Operation.XOR, a, b);
  }

  public Term shl(Term a, Term b) {
    return binary(Operation.SHL, a, b);
  }

  public Term lshr(Term a, Term b) {
    return binary(Operation.LSHR, a, b);
  }

  public Term ashr(Term a, Term b) {
    return binary(Operation.ASHR, a, b);
  }

  public Term eq(Term a, Term b) {
    return binary(Operation.EQ, a, b);
  }

  public Term ult(Term a, Term b) {
    return binary(Operation.ULT, a, b);
  }

  public Term slt(Term a, Term b) {
    return binary(Operation.SLT, a, b);
  }

  public Term ne(Term a, Term b) {
    return not(eq(a, b));
  }

  public Term ule(Term a, Term b) {
    return not(ult(b, a));
  }

  public Term sle(Term a, Term b) {
    return not(slt(b, a));
  }

  public Term not(Term a) {
    return a.isConstant() ? ConstantFolding.unary(Operation.NOT, a, a.width()) : logic.not(a);
  }

  public Term neg(Term a) {
    return sub(Term.constant(a.width(), 0), a);
  }

  public Term ite(Term condition, Term ifTrue, Term ifFalse) {
    requireWidth(condition, 1);
    requireWidth(ifFalse, ifTrue.width());
    if (condition.isConstant()) {
      return condition.isTrue() ? ifTrue : ifFalse;
    }
    return logic.choose(condition, ifTrue, ifFalse);
  }

  public Term extract(Term whole, int low, int width) {
    Objects.checkFromIndexSize(low, width, whole.width());
    if (width == whole.width()) {
      return whole;
    }
    return whole.isConstant()
        ? ConstantFolding.extract(whole, low, width)
        : widths.extract(whole, low, width);
  }

  public Term concat(Term high, Term low) {
    return widths.concat(high, low);
  }

  public Term zeroExtend(Term term, int toWidth) {
    return extend(Operation.ZERO_EXTEND, term, toWidth);
  }

  public Term signExtend(Term term, int toWidth) {
    return extend(Operation.SIGN_EXTEND, term, toWidth);
  }

  /** Cuts the term, or extends it by zeros. */
  public Term resize(Term term, int toWidth) {
    return toWidth < term.width() ? extract(term, 0, toWidth) : zeroExtend(term, toWidth);
  }

  public Term fadd(Term a, Term b) {
    return binary(Operation.FADD, a, b);
  }

  public Term fsub(Term a, Term b) {
    return binary(Operation.FSUB, a, b);
  }

  public Term fmul(Term a, Term b) {
    return binary(Operation.FMUL, a, b);
  }

  public Term fdiv(Term a, Term b) {
    return binary(Operation.FDIV, a, b);
  }

  public Term feq(Term a, Term b) {
    return binary(Operation.FEQ, a, b);
  }

  public Term flt(Term a, Term b) {
    return binary(Operation.FLT, a, b);
  }

  public Term fle(Term a, Term b) {
    return binary(Operation.FLE, a, b);
  }

  public Term funordered(Term a, Term b) {
    return binary(Operation.FUNORDERED, a, b);
  }

  public Term fsqrt(Term a) {
    return floating(Operation.FSQRT, a, a.width());
  }

  public Term ffloor(Term a) {
    return floating(Operation.FFLOOR, a, a.width());
  }

  public Term fceil(Term a) {
    return floating(Operation.FCEIL, a, a.width());
  }

  public Term frint(Term a) {
    return floating(Operation.FRINT, a, a.width());
  }

  public Term signedToFloat(Term a, int bits) {
    return floating(Operation.SIGNED_TO_FLOAT, a, bits);
  }

  public Term unsignedToFloat(Term a, int bits) {
    return floating(Operation.UNSIGNED_TO_FLOAT, a, bits);
  }

  /** Toward zero. A NaN or a value out of range gives only the top bit set. */
  public Term floatToSigned(Term a, int bits) {
    return floating(Operation.FLOAT_TO_SIGNED, a, bits);
  }

  /** Toward zero. A NaN or a value out of range gives only the top bit set. */
  public Term floatToUnsigned(Term a, int bits) {
    return floating(Operation.FLOAT_TO_UNSIGNED, a, bits);
  }

  public Term floatToFloat(Term a, int bits) {
    return floating(Operation.FLOAT_TO_FLOAT, a, bits);
  }

  /** Any operation on two terms of equal width. */
  public Term binary(Operation operation, Term a, Term b) {
    requireWidth(b, a.width());
    return a.isConstant() && b.isConstant()
        ? ConstantFolding.binary(operation, a, b)
        : simplify(operation, a, b);
  }

  private Term simplify(Operation operation, Term a, Term b) {
    return switch (operation) {
      case ADD -> arithmetic.add(a, b);
      case SUB -> arithmetic.subtract(a, b);
      case MUL -> arithmetic.multiply(a, b);
      case UDIV, SDIV, UREM, SREM -> arithmetic.divide(operation, a, b);
      case SHL, LSHR, ASHR -> arithmetic.shift(operation, a, b);
      case AND -> logic.and(a, b);
      case OR -> logic.or(a, b);
      case XOR -> logic.xor(a, b);
      case EQ -> comparisons.equal(a, b);
      case ULT, SLT -> comparisons.less(operation, a, b);
      case FEQ, FLT, FLE, FUNORDERED -> interner.make(operation, 1, a, b);
      default -> interner.make(operation, a.width(), a, b);
    };
  }

  private Term extend(Operation extension, Term term, int toWidth) {
    if (toWidth <= term.width()) {
      requireWidth(term, toWidth);
      return term;
    }
    return term.isConstant()
        ? ConstantFolding.unary(extension, term, toWidth)
        : widths.extend(extension, term, toWidth);
  }

  Term floating(Operation operation, Term a, int width) {
    return a.isConstant()
        ? ConstantFolding.unary(operation, a, width)
        : interner.make(operation, width, a);
  }

  private static void requireWidth(Term term, int width) {
    if (term.width() != width) {
      throw new IllegalArgumentException("expected " + width + " bits: " + term);
    }
  }
}
