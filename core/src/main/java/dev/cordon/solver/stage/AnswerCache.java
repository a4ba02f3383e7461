package dev.cordon.solver.stage;

import dev.cordon.solver.constraint.FreeVariables;
import dev.cordon.solver.constraint.PathCondition;
import dev.cordon.solver.constraint.Subterms;
import dev.cordon.solver.query.Query;
import dev.cordon.solver.query.SolverAnswer;
import dev.cordon.solver.query.SolverStage;
import dev.cordon.term.Model;
import dev.cordon.term.Term;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Remembers the latest answers for each condition. A refutation holds on every path that has the
 * constraints it used; a model is worth trying on any path.
 */
public final class AnswerCache implements SolverStage {
  /** The cache starts afresh when it has held this many constraints, which bounds its memory. */
  private static final int CAPACITY = 200_000;

  private static final int ANSWERS_PER_CONDITION = 4;

  private record Entry(List<Term> slice, SolverAnswer answer) {}

  private final Map<Term, Deque<Entry>> entries = new HashMap<>();
  private final SolverStage next;
  private int weight;

  public AnswerCache(SolverStage next) {
    this.next = next;
  }

  @Override
  public SolverAnswer solve(Query query) {
    Deque<Entry> known = entries.get(query.condition());
    if (known == null) {
      known = new ArrayDeque<>(ANSWERS_PER_CONDITION);
      entries.put(query.condition(), known);
    }
    for (Entry entry : known) {
      if (entry.answer instanceof SolverAnswer.Sat sat) {
        Model model = adopt(sat.model(), query);
        if (query.isSatisfiedBy(model)) {
          return new SolverAnswer.Sat(model);
        }
      } else if (containsAll(query.path(), entry.slice)) {
        return entry.answer;
      }
    }
    SolverAnswer answer = next.solve(query);
    if (!(answer instanceof SolverAnswer.Unknown)) {
      if (known.size() == ANSWERS_PER_CONDITION) {
        known.removeLast();
      }
      known.addFirst(new Entry(query.slice(), answer));
    }
    weight += query.slice().size() + ANSWERS_PER_CONDITION;
    if (weight > CAPACITY) {
      entries.clear();
      weight = 0;
    }
    return answer;
  }

  private static boolean containsAll(PathCondition path, List<Term> constraints) {
    for (Term constraint : constraints.reversed()) {
      if (!path.contains(constraint)) {
        return false;
      }
    }
    return true;
  }

  /** The current model, with the other's values for the inputs of the slice. */
  private static Model adopt(Model other, Query query) {
    Model model = query.current();
    for (Term input : Subterms.inputs(query.parts())) {
      model = FreeVariables.assign(model, input, other.evaluate(input).value());
    }
    return model;
  }

  @Override
  public void close() {
    next.close();
  }
}
