package dev.cordon.machine.primitives;

import dev.cordon.memory.rules.StringScans;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.List;

/**
 * Reads a decimal integer as {@code strtol} does, one character at a time, into a single term and
 * without forking the path.
 */
final class SymbolicDecimalParser implements StringScans.Stop {
  private static final long LAST_SAFE = Long.divideUnsigned(-1, 10);

  private final Terms terms;
  private Term going = Term.TRUE;
  private Term leading = Term.TRUE;
  private Term negative = Term.FALSE;
  private Term hasDigits = Term.FALSE;
  private Term overflow = Term.FALSE;

  /** Grows by four bits a digit, which keeps the first multiplications small for the solver. */
  private Term magnitude = Term.constant(1, 0);

  SymbolicDecimalParser(Terms terms) {
    this.terms = terms;
  }

  @Override
  public Term at(Term[] units) {
    Term character = units[0];
    Term space = terms.or(is(character, ' '), isIn(character, '\t', '\r'));
    Term minus = terms.and(leading, is(character, '-'));
    Term prefix = terms.or(minus, terms.and(leading, terms.or(space, is(character, '+'))));
    Term digit = isIn(character, '0', '9');
    Term taken = terms.or(prefix, digit);
    negative = terms.or(negative, minus);
    leading = terms.and(leading, space);
    going = terms.and(going, taken);
    append(terms.and(going, digit), terms.extract(character, 0, 4));
    return terms.not(taken);
  }

  /** The fields of {@code struct cordon_integer}, given how many characters were taken. */
  List<Term> fields(Term taken) {
    Term length = terms.ite(hasDigits, taken, Term.constant(taken.width(), 0));
    return List.of(magnitude, length, negative, overflow);
  }

  private void append(Term applies, Term digit) {
    hasDigits = terms.or(hasDigits, applies);
    int width = Math.min(Long.SIZE, magnitude.width() + 4);
    Term before = terms.resize(magnitude, width);
    if (width == Long.SIZE) {
      Term lastSafe = Term.constant(width, LAST_SAFE);
      Term tooHigh = terms.and(terms.eq(before, lastSafe), terms.ult(Term.constant(4, 5), digit));
      overflow =
          terms.or(overflow, terms.and(applies, terms.or(terms.ult(lastSafe, before), tooHigh)));
    }
    Term after = terms.add(terms.mul(before, Term.constant(width, 10)), terms.resize(digit, width));
    magnitude = terms.ite(applies, after, before);
  }

  private Term is(Term character, char wanted) {
    return terms.eq(character, Term.constant(8, wanted));
  }

  private Term isIn(Term character, char low, char high) {
    return terms.ule(terms.sub(character, Term.constant(8, low)), Term.constant(8, high - low));
  }
}
