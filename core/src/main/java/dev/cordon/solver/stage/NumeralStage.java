package dev.cordon.solver.stage;

import dev.cordon.solver.constraint.FreeVariables;
import dev.cordon.solver.constraint.IntervalPropagation;
import dev.cordon.solver.constraint.Subterms;
import dev.cordon.solver.query.Query;
import dev.cordon.solver.query.SolverAnswer;
import dev.cordon.solver.query.SolverStage;
import dev.cordon.term.InputArray;
import dev.cordon.term.Model;
import dev.cordon.term.Operation;
import dev.cordon.term.Term;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Where a condition is about text that is read as digits, tries the numerals of the numbers that
 * the query compares with. Bit-blasting takes far longer to undo the multiplications of {@code
 * atoi}.
 */
public record NumeralStage(SolverStage next) implements SolverStage {
  private static final int MOST_NUMBERS = 16;
  private static final Term MINUS_ZERO_DIGIT = Term.constant(Byte.SIZE, -'0');
  private static final Term TEN = Term.constant(Byte.SIZE, 10);

  /** The bytes of input that are tested for being digits. */
  private static final class Texts {
    final Map<InputArray, Long> starts = new LinkedHashMap<>();

    /** What decides whether a character is such a byte, or lies beyond the end of its text. */
    final List<Term> guards = new ArrayList<>();

    void add(Term character) {
      Term rest = character;
      while (rest.is(Operation.ITE)) {
        guards.add(rest.operand(0));
        boolean nestsFirst = rest.operand(1).is(Operation.ITE);
        addByte(rest.operand(nestsFirst ? 2 : 1));
        rest = rest.operand(nestsFirst ? 1 : 2);
      }
      addByte(rest);
    }

    private void addByte(Term read) {
      if (read.is(Operation.INPUT) && read.operand(0).isConstant()) {
        starts.merge(read.source(), read.operand(0).value(), Math::min);
      }
    }
  }

  @Override
  public SolverAnswer solve(Query query) {
    Texts texts = new Texts();
    query.parts().stream()
        .filter(NumeralStage::isDigitTest)
        .forEach(test -> texts.add(test.operand(0).operand(0)));
    if (!texts.starts.isEmpty()) {
      Model longest = withLongestTexts(texts, query);
      for (long number : comparedIn(query.parts())) {
        for (Model start : List.of(query.current(), longest)) {
          Model model = spelling(number + "\n", texts, start, query);
          if (query.isSatisfiedBy(model)) {
            return new SolverAnswer.Sat(model);
          }
        }
      }
    }
    return next.solve(query);
  }

  private static boolean isDigitTest(Term term) {
    return term.is(Operation.ULT)
        && term.operand(1).equals(TEN)
        && term.operand(0).is(Operation.ADD)
        && term.operand(0).operand(1).equals(MINUS_ZERO_DIGIT);
  }

  private static Model withLongestTexts(Texts texts, Query query) {
    IntervalPropagation ranges = new IntervalPropagation(query.path().bounds());
    Model model = query.current();
    for (Term input : Subterms.inputs(Subterms.of(texts.guards))) {
      if (FreeVariables.isVariable(input) && !texts.starts.containsKey(input.source())) {
        model = FreeVariables.assign(model, input, ranges.range(input).high());
      }
    }
    return model;
  }

  private static List<Long> comparedIn(List<Term> parts) {
    Set<Long> numbers = new LinkedHashSet<>(List.of(0L));
    for (Term part : parts.reversed()) {
      if (part.is(Operation.EQ) || part.is(Operation.ULT) || part.is(Operation.SLT)) {
        for (Term operand : part.operands()) {
          if (operand.isConstant() && operand.width() > Byte.SIZE && operand.isNarrow()) {
            long value = operand.signedValue();
            numbers.addAll(List.of(value, value - 1, value + 1));
          }
        }
      }
    }
    return numbers.stream().limit(MOST_NUMBERS).toList();
  }

  /** Only what the query reads may change, since the rest of the path is not looked at. */
  private static Model spelling(String numeral, Texts texts, Model start, Query query) {
    Model model = start;
    for (Term input : Subterms.inputs(query.parts())) {
      Long first = texts.starts.get(input.source());
      if (first != null && input.operand(0).isConstant()) {
        long place = input.operand(0).value() - first;
        if (place >= 0 && place < numeral.length()) {
          model = FreeVariables.assign(model, input, numeral.charAt((int) place));
        }
      }
    }
    return model;
  }

  @Override
  public void close() {
    next.close();
  }
}
