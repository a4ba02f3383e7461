package dev.cordon.solver.stage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cordon.solver.constraint.PathCondition;
import dev.cordon.solver.query.Query;
import dev.cordon.solver.query.SolverAnswer;
import dev.cordon.solver.query.SolverStage;
import dev.cordon.term.InputArray;
import dev.cordon.term.Model;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The stage alone: what it does not answer reaches a next stage that knows nothing. */
class NumeralStageTest {
  private static final int DIGITS = 6;

  private final Terms terms = new Terms();
  private final InputArray text = new InputArray("text", 8);
  private final Term length = terms.input(new InputArray("length", 32), 0);

  @ParameterizedTest
  @ValueSource(ints = {7, 10, 4711, 999_999})
  void aNumberThatIsComparedWithIsSpelledOut(int wanted) {
    Model model = model(Model.EMPTY, terms.eq(parsed(0, number(DIGITS)), number(wanted)));
    assertThat(spelled(model, 0)).startsWith(Integer.toString(wanted));
  }

  @Test
  void aBoundIsPassedByItsNeighbour() {
    Model model = model(Model.EMPTY, terms.slt(number(99), parsed(0, number(DIGITS))));
    assertThat(spelled(model, 0)).startsWith("100\n");
  }

  @Test
  void aTextThatEndsTooEarlyIsLengthened() {
    Model model =
        model(Model.EMPTY, terms.ult(length, number(6)), terms.eq(parsed(0, length), number(321)));
    assertThat(spelled(model, 0)).startsWith("321\n");
    assertThat(model.evaluate(length)).isEqualTo(number(5));
  }

  @Test
  void bytesThatTheQueryDoesNotReadKeepTheirValues() {
    Model start = Model.EMPTY.with(text, 1, 'x').with(text, 2 + DIGITS, 'y');
    Model model = model(start, terms.eq(parsed(2, number(DIGITS)), number(123_456)));
    assertThat(spelled(model, 1)).isEqualTo("x123456y");
  }

  @Test
  void aNumberThatNoConstantSuggestsIsLeftToTheNextStage() {
    Term value = parsed(0, number(DIGITS));
    assertThat(solve(Model.EMPTY, terms.eq(terms.mul(value, value), number(144))))
        .isInstanceOf(SolverAnswer.Unknown.class);
  }

  @Test
  void aNumeralThatBreaksAnotherConditionIsNoAnswer() {
    Term startsWithZero = terms.eq(terms.input(text, 0), Term.constant(8, '0'));
    assertThat(solve(Model.EMPTY, startsWithZero, terms.eq(parsed(0, number(DIGITS)), number(42))))
        .isInstanceOf(SolverAnswer.Unknown.class);
  }

  /** The value of the leading digits of a text with that many characters. */
  private Term parsed(int start, Term characters) {
    Term value = number(0);
    Term inDigits = Term.TRUE;
    for (int place = 0; place < DIGITS; place++) {
      Term isPresent = terms.ult(number(place), characters);
      Term character = terms.ite(isPresent, terms.input(text, start + place), Term.constant(8, 0));
      Term digit = terms.sub(character, Term.constant(8, '0'));
      inDigits = terms.and(inDigits, terms.ult(digit, Term.constant(8, 10)));
      Term longer = terms.add(terms.mul(value, number(10)), terms.zeroExtend(digit, 32));
      value = terms.ite(inDigits, longer, value);
    }
    return value;
  }

  private String spelled(Model model, int start) {
    StringBuilder characters = new StringBuilder();
    for (int place = start; place < start + DIGITS + 2; place++) {
      characters.append((char) model.evaluate(terms.input(text, place)).value());
    }
    return characters.toString();
  }

  private static Model model(Model start, Term... conditions) {
    SolverAnswer answer = solve(start, conditions);
    assertThat(answer).isInstanceOf(SolverAnswer.Sat.class);
    Model model = ((SolverAnswer.Sat) answer).model();
    assertThat(conditions).allMatch(model::satisfies);
    return model;
  }

  private static SolverAnswer solve(Model start, Term... conditions) {
    PathCondition path = PathCondition.EMPTY;
    for (Term condition : conditions) {
      path = path.and(condition);
    }
    List<Term> slice = List.of(conditions);
    return new NumeralStage(new Undecided())
        .solve(new Query(slice.getLast(), path, slice, start, 0));
  }

  private static Term number(long value) {
    return Term.constant(32, value);
  }

  private static final class Undecided implements SolverStage {
    @Override
    public SolverAnswer solve(Query query) {
      return new SolverAnswer.Unknown();
    }

    @Override
    public void close() {}
  }
}
