package dev.cordon.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cordon.solver.constraint.PathCondition;
import dev.cordon.solver.query.SolverAnswer;
import dev.cordon.solver.stage.LinearStage;
import dev.cordon.term.InputArray;
import dev.cordon.term.Model;
import dev.cordon.term.RandomTerms;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class LinearTest {
  private final Terms terms = new Terms();
  private final InputArray numbers = new InputArray("number", 32);

  @Property(seed = "1", tries = 3000)
  void conditionsThatHaveAModelAreNeverRefuted(@ForAll long seed) {
    RandomTerms expressions = new RandomTerms(terms, new Random(seed));
    Model witness = expressions.models().getFirst();
    List<Term> conditions = new ArrayList<>();
    for (int step = 0; step < 6; step++) {
      Term term = expressions.next().term();
      Term condition =
          step % 2 == 0 ? expressions.condition().term() : terms.eq(term, witness.evaluate(term));
      conditions.add(witness.satisfies(condition) ? condition : terms.not(condition));
    }
    assertThat(solve(conditions, seed % 2 == 0))
        .as("%s", conditions)
        .isNotInstanceOf(SolverAnswer.Unsat.class);
  }

  @Property(seed = "2", tries = 600)
  void answersOnNarrowNumbersEqualThoseOfTryingAll(@ForAll long seed) {
    Random random = new Random(seed);
    InputArray narrow = new InputArray("narrow", 4);
    List<Term> pool = new ArrayList<>(List.of(terms.input(narrow, 0), terms.input(narrow, 1)));
    List<Term> conditions = new ArrayList<>();
    for (int step = 0; step < 4; step++) {
      Term other = pool.get(random.nextInt(pool.size()));
      pool.add(linearTerm(pool.get(random.nextInt(pool.size())), other, random));
      Term[] comparisons = {
        terms.eq(pool.getLast(), other),
        terms.ult(pool.getLast(), other),
        terms.slt(other, pool.getLast())
      };
      Term comparison = comparisons[random.nextInt(comparisons.length)];
      conditions.add(random.nextBoolean() ? comparison : terms.not(comparison));
    }
    boolean isPossible = false;
    for (int both = 0; both < 256; both++) {
      Model model = Model.EMPTY.with(narrow, 0, both % 16).with(narrow, 1, both / 16);
      isPossible |= conditions.stream().allMatch(model::satisfies);
    }
    assertThat(solve(conditions, false))
        .as("%s", conditions)
        .isInstanceOf(isPossible ? SolverAnswer.Sat.class : SolverAnswer.Unsat.class);
  }

  @Example
  void anIndexBetweenAnyBoundsLiesInsideTheArray() {
    Term first = terms.input(numbers, 0);
    Term length = terms.input(numbers, 1);
    Term index = terms.input(numbers, 2);
    Term last = terms.sub(terms.add(first, length), Term.constant(32, 1));
    Term offset = terms.sub(terms.signExtend(index, 64), terms.signExtend(first, 64));
    List<Term> outside =
        new ArrayList<>(
            List.of(terms.sle(index, last), terms.ule(terms.zeroExtend(length, 64), offset)));
    assertThat(solve(outside, true)).isInstanceOf(SolverAnswer.Sat.class);
    outside.add(terms.sle(first, index));
    outside.add(terms.slt(Term.constant(32, 0), length));
    assertThat(solve(outside, true)).isInstanceOf(SolverAnswer.Unsat.class);
  }

  private Term linearTerm(Term one, Term other, Random random) {
    Term small = Term.constant(4, 1 + random.nextInt(3));
    return switch (random.nextInt(14)) {
      case 0, 1 -> terms.add(one, other);
      case 2 -> terms.sub(one, other);
      case 3 -> terms.mul(one, Term.constant(4, random.nextInt(16)));
      case 4 -> terms.add(one, Term.constant(4, random.nextInt(16)));
      case 5 -> terms.udiv(one, small);
      case 6 -> terms.sdiv(one, small);
      case 7 -> terms.srem(one, small);
      case 8 -> terms.ashr(one, small);
      case 9 -> terms.lshr(one, small);
      case 10 -> terms.and(one, Term.constant(4, 3L << random.nextInt(3)));
      case 11 -> terms.signExtend(terms.extract(one, random.nextInt(2), 3), 4);
      case 12 -> terms.concat(terms.extract(one, 0, 2), terms.extract(other, 1, 2));
      default -> terms.ite(terms.slt(one, other), terms.not(one), other);
    };
  }

  private static SolverAnswer solve(List<Term> conditions, boolean knowsRanges) {
    PathCondition path = PathCondition.EMPTY;
    for (Term condition : conditions) {
      path = knowsRanges ? path.and(condition) : path;
    }
    long deadline = System.nanoTime() + Duration.ofMinutes(1).toNanos();
    return LinearStage.decide(conditions, path, Model.EMPTY, deadline);
  }
}
