package dev.cordon.solver.stage;

import dev.cordon.solver.constraint.FreeVariables;
import dev.cordon.solver.constraint.KnownBounds;
import dev.cordon.term.Model;
import dev.cordon.term.Operation;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import dev.cordon.term.ValueRange;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Changes inputs so that a term takes a wanted value, by working out what one of its operands would
 * have to be. It avoids values that the path rules out, but its results are only guesses.
 */
final class ValuePropagation {
  private static final int MOST_STEPS = 5000;
  private static final int MOST_CHANGES = 40;

  private final Terms terms;
  private final KnownBounds bounds;
  private final SplittableRandom random = new SplittableRandom(1);
  private int steps;
  private int changes;

  ValuePropagation(Terms terms, KnownBounds bounds) {
    this.terms = terms;
    this.bounds = bounds;
  }

  /** A model in which the term is likely to have the value, or null if none was found. */
  @Nullable Model steer(Model model, Term term, Term wanted) {
    if (++steps > MOST_STEPS || !allows(term, wanted)) {
      return null;
    }
    if (model.evaluate(term).equals(wanted)) {
      return model;
    }
    Term a = term.operand(0);
    return switch (term.operation()) {
      case INPUT ->
          ++changes > MOST_CHANGES ? null : FreeVariables.assign(model, term, wanted.value());
      case NOT -> steer(model, a, terms.not(wanted));
      case ZERO_EXTEND, SIGN_EXTEND -> steer(model, a, terms.resize(wanted, a.width()));
      case EXTRACT -> steer(model, a, withPart(model.evaluate(a), term.lowestBit(), wanted));
      case CONCAT -> {
        Term low = term.operand(1);
        Model half = steer(model, low, terms.resize(wanted, low.width()));
        yield half == null ? null : steer(half, a, terms.extract(wanted, low.width(), a.width()));
      }
      case ITE -> choice(model, term, wanted);
      default -> term.operands().size() == 2 ? binary(model, term, wanted) : null;
    };
  }

  private boolean allows(Term term, Term value) {
    if (term.isConstant()) {
      return term.equals(value);
    }
    if (!term.isNarrow()) {
      return false;
    }
    KnownBounds.Fact fact = bounds.facts().get(term);
    return fact == null ? term.range().contains(value.value()) : fact.allows(value.value());
  }

  private Term withPart(Term whole, int low, Term part) {
    Term distance = Term.constant(whole.width(), low);
    Term mask = terms.shl(terms.resize(Term.ones(part.width()), whole.width()), distance);
    return terms.or(
        terms.and(whole, terms.not(mask)), terms.shl(terms.resize(part, whole.width()), distance));
  }

  private @Nullable Model choice(Model model, Term term, Term wanted) {
    boolean present = model.satisfies(term.operand(0));
    boolean arm = random.nextInt(3) == 0 ? !present : present;
    Model steered = through(model, term, Term.of(arm), wanted);
    return steered != null ? steered : through(model, term, Term.of(!arm), wanted);
  }

  private @Nullable Model through(Model model, Term choice, Term condition, Term wanted) {
    Term arm = choice.operand(condition.isTrue() ? 1 : 2);
    Model chosen = allows(arm, wanted) ? steer(model, choice.operand(0), condition) : null;
    return chosen == null ? null : steer(chosen, arm, wanted);
  }

  private @Nullable Model binary(Model model, Term term, Term wanted) {
    int first = random.nextInt(2);
    if (term.is(Operation.AND) && term.width() == 1 && wanted.isTrue()) {
      Model half = steer(model, term.operand(first), wanted);
      return half == null ? null : steer(half, term.operand(1 - first), wanted);
    }
    Model steered = oneOperand(model, term, first, wanted);
    return steered != null ? steered : oneOperand(model, term, 1 - first, wanted);
  }

  private @Nullable Model oneOperand(Model model, Term term, int position, Term wanted) {
    Term operand = term.operand(position);
    if (operand.isConstant() || !operand.isNarrow()) {
      return null;
    }
    Term other = model.evaluate(term.operand(1 - position));
    KnownBounds.Fact fact = bounds.facts().get(operand);
    ValueRange range = fact == null ? operand.range() : fact.range();
    int tries = term.width() < operand.width() ? 3 : 1;
    for (long candidate :
        candidates(term.operation(), model.evaluate(operand), other, wanted, range)) {
      Term value = Term.constant(operand.width(), candidate);
      Term result =
          terms.binary(
              term.operation(), position == 0 ? value : other, position == 0 ? other : value);
      if (result.equals(wanted) && allows(operand, value)) {
        Model steered = steer(model, operand, value);
        if (steered != null || --tries == 0) {
          return steered;
        }
      }
    }
    return null;
  }

  /** Values for an operand that may give the wanted result, with the other operand as it is. */
  private long[] candidates(
      Operation operation, Term present, Term other, Term wanted, ValueRange range) {
    long fixed = other.signedValue();
    long result = wanted.signedValue();
    return switch (operation) {
      case ADD -> new long[] {result - fixed};
      case SUB -> new long[] {result + fixed, fixed - result};
      case XOR -> new long[] {result ^ fixed};
      case AND -> new long[] {(present.value() & ~fixed) | result};
      case OR -> new long[] {(present.value() & fixed) | (result & ~fixed)};
      case MUL -> new long[] {fixed == 0 ? 0 : result / fixed};
      case UDIV, SDIV -> new long[] {result * fixed};
      case UREM, SREM -> new long[] {result};
      case LSHR, ASHR -> new long[] {result << fixed};
      default ->
          new long[] {
            fixed,
            ModelMinimizer.nearestToZero(range),
            fixed + 1,
            fixed - 1,
            fixed + random.nextInt(2, 128),
            range.high(),
            range.signedLow(),
            range.signedHigh()
          };
    };
  }
}
