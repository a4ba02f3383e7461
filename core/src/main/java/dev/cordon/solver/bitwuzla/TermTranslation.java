package dev.cordon.solver.bitwuzla;

import dev.cordon.term.Term;
import java.util.HashMap;
import java.util.Map;
import org.sosy_lab.java_smt.solvers.bitwuzla.api.Kind;

/** Terms as Bitwuzla's formulas and bit vectors. Each read of an input is a variable of its own. */
final class TermTranslation {
  private final Bitwuzla bitwuzla;
  private final FloatTranslation floats;
  private final Map<Term, Long> vectors = new HashMap<>();
  private final Map<Term, Long> formulas = new HashMap<>();

  TermTranslation(Bitwuzla bitwuzla) {
    this.bitwuzla = bitwuzla;
    floats = new FloatTranslation(bitwuzla, this);
  }

  long formula(Term condition) {
    Long formula = formulas.get(condition);
    if (formula == null) {
      formula = newFormula(condition);
      formulas.put(condition, formula);
    }
    return formula;
  }

  long vector(Term term) {
    Long vector = vectors.get(term);
    if (vector == null) {
      vector = newVector(term);
      vectors.put(term, vector);
    }
    return vector;
  }

  private long newFormula(Term term) {
    return switch (term.operation()) {
      case NOT -> bitwuzla.apply(Kind.NOT, formula(term.operand(0)));
      case AND -> bitwuzla.apply(Kind.AND, formula(term.operand(0)), formula(term.operand(1)));
      case EQ -> binary(Kind.EQUAL, term);
      case ULT -> binary(Kind.BV_ULT, term);
      case SLT -> binary(Kind.BV_SLT, term);
      case FEQ, FLT, FLE, FUNORDERED -> floats.comparison(term);
      default -> bitwuzla.apply(Kind.EQUAL, vector(term), vector(Term.TRUE));
    };
  }

  private long newVector(Term term) {
    return switch (term.operation()) {
      case CONSTANT -> bitwuzla.constant(term.width(), term.unsigned());
      case INPUT -> bitwuzla.variable(term.width());
      case ADD -> binary(Kind.BV_ADD, term);
      case SUB -> binary(Kind.BV_SUB, term);
      case MUL -> binary(Kind.BV_MUL, term);
      case UDIV -> binary(Kind.BV_UDIV, term);
      case SDIV -> binary(Kind.BV_SDIV, term);
      case UREM -> binary(Kind.BV_UREM, term);
      case SREM -> binary(Kind.BV_SREM, term);
      case AND -> binary(Kind.BV_AND, term);
      case OR -> binary(Kind.BV_OR, term);
      case XOR -> binary(Kind.BV_XOR, term);
      case SHL -> binary(Kind.BV_SHL, term);
      case LSHR -> binary(Kind.BV_SHR, term);
      case ASHR -> binary(Kind.BV_ASHR, term);
      case CONCAT -> binary(Kind.BV_CONCAT, term);
      case NOT -> bitwuzla.apply(Kind.BV_NOT, vector(term.operand(0)));
      case EQ, ULT, SLT, FEQ, FLT, FLE, FUNORDERED -> choice(term, Term.TRUE, Term.FALSE);
      case ITE -> choice(term.operand(0), term.operand(1), term.operand(2));
      case EXTRACT -> bitwuzla.extract(vector(term.operand(0)), term.lowestBit(), term.width());
      case ZERO_EXTEND -> extension(Kind.BV_ZERO_EXTEND, term);
      case SIGN_EXTEND -> extension(Kind.BV_SIGN_EXTEND, term);
      case FLOAT_TO_SIGNED, FLOAT_TO_UNSIGNED -> floats.integer(term);
      case FADD,
          FSUB,
          FMUL,
          FDIV,
          FSQRT,
          FFLOOR,
          FCEIL,
          FRINT,
          SIGNED_TO_FLOAT,
          UNSIGNED_TO_FLOAT,
          FLOAT_TO_FLOAT ->
          floats.bits(term);
    };
  }

  private long binary(Kind kind, Term term) {
    return bitwuzla.apply(kind, vector(term.operand(0)), vector(term.operand(1)));
  }

  private long choice(Term condition, Term ifTrue, Term ifFalse) {
    return bitwuzla.apply(Kind.ITE, formula(condition), vector(ifTrue), vector(ifFalse));
  }

  private long extension(Kind kind, Term term) {
    Term narrow = term.operand(0);
    return bitwuzla.extend(kind, vector(narrow), term.width() - narrow.width());
  }
}
