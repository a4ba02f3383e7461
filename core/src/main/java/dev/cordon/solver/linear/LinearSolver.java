package dev.cordon.solver.linear;

import dev.cordon.term.Model;
import dev.cordon.term.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Answers a query where its linear part decides it. */
public final class LinearSolver {
  private static final int MOST_VARIABLES = 250;

  /** With neither a refutation nor a model, the query is open. */
  public record Outcome(boolean isRefuted, Optional<Model> model) {}

  private static final Outcome OPEN = new Outcome(false, Optional.empty());

  private LinearSolver() {}

  /**
   * Looks for a model of the conditions near the start.
   *
   * @param ranges what a model must meet anyway
   * @param deadline a value of {@link System#nanoTime}
   */
  public static Outcome solve(
      List<Term> conditions, TermRanges ranges, Model start, long deadline) {
    LinearEncoding encoding = new LinearEncoding(ranges, start);
    List<LinearFormula> formulas = new ArrayList<>();
    conditions.forEach(condition -> formulas.add(encoding.formula(condition, true)));
    if (encoding.integers.variables.size() > MOST_VARIABLES) {
      return OPEN;
    }
    formulas.addAll(0, encoding.integers.definitions);
    CaseSplitting cases = new CaseSplitting(encoding.integers.variables, deadline);
    if (cases.refutes(new LinearFormula.All(formulas))) {
      return new Outcome(true, Optional.empty());
    }
    if (!cases.isSolved()) {
      return OPEN;
    }
    Model model = start;
    for (boolean atConstantIndex : List.of(true, false)) {
      for (Map.Entry<Term, LinearSum> entry : encoding.inputs.entrySet()) {
        Term input = entry.getKey();
        if (input.operand(0).isConstant() == atConstantIndex) {
          long value = Term.constant(input.width(), cases.valueOf(entry.getValue())).value();
          model = model.with(input.source(), model.evaluate(input.operand(0)).value(), value);
        }
      }
    }
    return conditions.stream().allMatch(model::satisfies)
        ? new Outcome(false, Optional.of(model))
        : OPEN;
  }
}
