package dev.cordon.solver.linear;

import dev.cordon.term.Model;
import dev.cordon.term.Operation;
import dev.cordon.term.Term;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Answers a query where its linear part decides it. */
public final class LinearSolver {
  private static final int MOST_VARIABLES = 250;
  private static final int MOST_ROUNDS = 6;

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
    LinearEncoding encoding = new LinearEncoding(ranges, start, privateInputs(conditions));
    List<LinearFormula> formulas = new ArrayList<>();
    conditions.forEach(condition -> formulas.add(encoding.formula(condition, true)));
    for (int round = 0; round < MOST_ROUNDS; round++) {
      List<LinearFormula> all = new ArrayList<>(encoding.integers.definitions);
      all.addAll(formulas);
      Presolver smaller = new Presolver(encoding.integers.variables, all);
      LinearFormula formula = smaller.formula();
      Map<Term, LinearSum> inputs = new LinkedHashMap<>(encoding.inputs);
      inputs.replaceAll((_, sum) -> smaller.translate(sum));
      if (smaller.variables().size() > MOST_VARIABLES) {
        return OPEN;
      }
      CaseSplitting cases = new CaseSplitting(smaller.variables(), deadline);
      if (cases.refutes(formula)) {
        return new Outcome(true, Optional.empty());
      }
      if (!cases.isSolved()) {
        return OPEN;
      }
      Map<Term, Long> values = new LinkedHashMap<>();
      inputs.forEach(
          (input, sum) ->
              values.put(input, Term.constant(input.width(), cases.valueOf(sum)).value()));
      Model model = modelOf(values, start);
      if (conditions.stream().allMatch(model::satisfies)) {
        return new Outcome(false, Optional.of(model));
      }
      if (!formulas.addAll(congruences(values, model, encoding))) {
        break;
      }
    }
    return OPEN;
  }

  private static Model modelOf(Map<Term, Long> values, Model start) {
    Model model = start;
    for (boolean atConstantIndex : List.of(true, false)) {
      for (Map.Entry<Term, Long> entry : values.entrySet()) {
        Term index = entry.getKey().operand(0);
        if (index.isConstant() == atConstantIndex) {
          model =
              model.with(entry.getKey().source(), model.evaluate(index).value(), entry.getValue());
        }
      }
    }
    return model;
  }

  /** For each two reads of one element that have got different values, that this cannot be. */
  private static List<LinearFormula> congruences(
      Map<Term, Long> values, Model model, LinearEncoding encoding) {
    Map<List<Object>, Term> readers = new HashMap<>();
    List<LinearFormula> lemmas = new ArrayList<>();
    values.forEach(
        (input, value) -> {
          Term earlier =
              readers.putIfAbsent(
                  List.of(input.source(), model.evaluate(input.operand(0)).value()), input);
          if (earlier != null && !value.equals(values.get(earlier))) {
            lemmas.add(encoding.congruence(earlier, input));
          }
        });
    return lemmas;
  }

  private static Set<Term> privateInputs(List<Term> conditions) {
    Set<Term> seen = new HashSet<>();
    Set<Term> once = new HashSet<>();
    Deque<Term> waiting = new ArrayDeque<>(conditions);
    while (!waiting.isEmpty()) {
      Term term = waiting.pop();
      if (!seen.add(term)) {
        once.remove(term);
      } else {
        if (term.is(Operation.INPUT) && term.operand(0).isConstant()) {
          once.add(term);
        }
        waiting.addAll(term.operands());
      }
    }
    return once;
  }
}
