package dev.cordon.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cordon.solver.constraint.Interval;
import dev.cordon.solver.constraint.PathCondition;
import dev.cordon.solver.query.SolverAnswer;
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

class SolverTest implements AutoCloseable {
  private static final Duration LIMIT = Duration.ofMinutes(1);

  private final Terms terms = new Terms();
  private final Solver solver = Solver.create(terms);
  private final InputArray bytes = new InputArray("byte", 8);
  private final Term i = terms.input(new InputArray("i", 32), 0);

  @Property(seed = "1", tries = 2000)
  void rangesHoldForEveryModelOfThePath(@ForAll long seed) {
    RandomTerms expressions = new RandomTerms(terms, new Random(seed));
    Model witness = expressions.models().getFirst();
    PathCondition path = PathCondition.EMPTY;
    List<Term> probes = new ArrayList<>();
    for (int step = 0; step < 12; step++) {
      probes.add(expressions.next().term());
      Term condition = holdingIn(witness, expressions.condition().term());
      path = path.and(condition);
      assertThat(path.contains(condition)).isTrue();
      assertThat(path.bounds().contradictory()).isFalse();
    }
    for (Term probe : probes.stream().filter(Term::isNarrow).toList()) {
      Interval range = path.range(probe);
      long value = witness.evaluate(probe).value();
      assertThat(Long.compareUnsigned(range.low(), value)).as("%s", probe).isNotPositive();
      assertThat(Long.compareUnsigned(value, range.high())).as("%s", probe).isNotPositive();
    }
  }

  @Property(seed = "2", tries = 200)
  void aPathThatHasAModelIsNeverRefuted(@ForAll long seed) {
    RandomTerms expressions = new RandomTerms(terms, new Random(seed));
    Model witness = expressions.models().getFirst();
    PathCondition path = PathCondition.EMPTY;
    Model current = Model.EMPTY;
    List<Term> conditions = new ArrayList<>();
    for (int step = 0; step < 6; step++) {
      Term condition = holdingIn(witness, expressions.condition().term());
      conditions.add(condition);
      current = model(solver.solve(path, condition, current, LIMIT));
      assertThat(conditions).allMatch(current::satisfies);
      path = path.and(condition);
    }
  }

  @Example
  void signedBoundsOnAnIndexBoundItsOffset() {
    Term inRange = terms.and(terms.sle(number(0), i), terms.slt(i, number(10)));
    Term scaled = terms.mul(terms.signExtend(i, 64), Term.constant(64, 4));
    Term offset = terms.add(scaled, Term.constant(64, 8));
    PathCondition path = PathCondition.EMPTY.and(inRange);
    assertThat(path.range(offset)).isEqualTo(new Interval(8, 44));
    assertThat(path.and(terms.ne(i, number(9))).range(offset)).isEqualTo(new Interval(8, 40));
  }

  @Example
  void elementsAreIndependentUntilOneIsReadAtAnOpenIndex() {
    Term first = terms.eq(terms.input(bytes, 0), Term.constant(8, 1));
    Term second = terms.eq(terms.input(bytes, 1), Term.constant(8, 2));
    Term any = terms.eq(terms.input(bytes, terms.zeroExtend(i, 64)), Term.constant(8, 2));
    PathCondition path = PathCondition.EMPTY.and(first).and(second);
    assertThat(path.relevantTo(List.of(first))).containsExactly(first);
    assertThat(path.and(any).relevantTo(List.of(first))).containsExactly(first, second, any);
  }

  @Example
  void aRefutationHoldsOnlyOnPathsThatGrewFromItsOwn() {
    Term large = terms.ult(number(100), i);
    PathCondition small = PathCondition.EMPTY.and(terms.ult(i, number(4)));
    PathCondition sibling = PathCondition.EMPTY.and(terms.ult(i, number(400)));
    assertThat(solver.solve(small, large, Model.EMPTY, LIMIT))
        .isInstanceOf(SolverAnswer.Unsat.class);
    assertThat(model(solver.solve(sibling, large, Model.EMPTY, LIMIT)).evaluate(i))
        .isEqualTo(number(101));
  }

  @Example
  void equalIndicesReadEqualValues() {
    PathCondition path = PathCondition.EMPTY.and(terms.ult(i, number(4)));
    for (int index = 0; index < 3; index++) {
      path = path.and(terms.eq(terms.input(bytes, index), Term.constant(8, 0)));
    }
    Term nonZero = terms.ne(terms.input(bytes, terms.zeroExtend(i, 64)), Term.constant(8, 0));
    assertThat(model(solver.solve(path, nonZero, Model.EMPTY, LIMIT)).evaluate(i))
        .isEqualTo(number(3));
    assertThat(solver.solve(path.and(terms.ne(i, number(3))), nonZero, Model.EMPTY, LIMIT))
        .isInstanceOf(SolverAnswer.Unsat.class);
  }

  @Example
  void aQuestionTooHardForTheLimitIsLeftOpen() {
    InputArray factors = new InputArray("factor", 64);
    Term product =
        terms.mul(
            terms.zeroExtend(terms.input(factors, 0), 128),
            terms.zeroExtend(terms.input(factors, 1), 128));
    Term semiprime =
        terms.mul(Term.constant(128, (1L << 61) - 1), Term.constant(128, Long.MAX_VALUE - 24));
    assertThat(
            solver.solve(
                PathCondition.EMPTY,
                terms.eq(product, semiprime),
                Model.EMPTY,
                Duration.ofMillis(200)))
        .isInstanceOf(SolverAnswer.Unknown.class);
  }

  @Override
  public void close() {
    solver.close();
  }

  private Term holdingIn(Model model, Term condition) {
    return model.satisfies(condition) ? condition : terms.not(condition);
  }

  private static Model model(SolverAnswer answer) {
    assertThat(answer).isInstanceOf(SolverAnswer.Sat.class);
    return ((SolverAnswer.Sat) answer).model();
  }

  private static Term number(long value) {
    return Term.constant(32, value);
  }
}
