package dev.cordon.solver.linear;

import dev.cordon.solver.Answer;
import dev.cordon.solver.Constraints;
import dev.cordon.term.Model;
import dev.cordon.term.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Answers a question where its linear part decides it. */
public final class Linear {
  private static final int MOST_VARIABLES = 250;

  private Linear() {}

  /**
   * Looks for a model of the conditions near the start.
   *
   * @param path constraints that a model must meet anyway, of which only ranges are used
   * @param deadline a value of {@link System#nanoTime}
   */
  public static Answer solve(List<Term> conditions, Constraints path, Model start, long deadline) {
    Encoding encoding = new Encoding(path, start);
    List<Claim> claims = new ArrayList<>();
    conditions.forEach(condition -> claims.add(encoding.claim(condition, true)));
    if (encoding.integers.variables.size() > MOST_VARIABLES) {
      return new Answer.Unknown();
    }
    claims.addAll(0, encoding.integers.definitions);
    Cases cases = new Cases(encoding.integers.variables, deadline);
    if (cases.refutes(new Claim.All(claims))) {
      return new Answer.Unsat();
    }
    if (!cases.isSolved()) {
      return new Answer.Unknown();
    }
    Model model = start;
    for (boolean atConstantIndex : List.of(true, false)) {
      for (Map.Entry<Term, Sum> entry : encoding.inputs.entrySet()) {
        Term input = entry.getKey();
        if (input.operand(0).isConstant() == atConstantIndex) {
          long value = Term.constant(input.width(), cases.valueOf(entry.getValue())).value();
          model = model.with(input.source(), model.evaluate(input.operand(0)).value(), value);
        }
      }
    }
    return conditions.stream().allMatch(model::satisfies)
        ? new Answer.Sat(model)
        : new Answer.Unknown();
  }
}
