package dev.cordon.solver.stage;

import dev.cordon.solver.constraint.Constraints;
import dev.cordon.solver.constraint.Subterms;
import dev.cordon.solver.constraint.Variables;
import dev.cordon.solver.query.Answer;
import dev.cordon.solver.query.Query;
import dev.cordon.solver.query.Stage;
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
public final class AnswerCache implements Stage {
  /** The cache starts afresh when it has held this many constraints, which bounds its memory. */
  private static final int CAPACITY = 200_000;

  private static final int ANSWERS_PER_CONDITION = 4;

  private record Entry(List<Term> slice, Answer answer) {}

  private final Map<Term, Deque<Entry>> entries = new HashMap<>();
  private final Stage next;
  private int weight;

  public AnswerCache(Stage next) {
    this.next = next;
  }

  @Override
  public Answer solve(Query query) {
    Deque<Entry> known = entries.get(query.condition());
    if (known == null) {
      known = new ArrayDeque<>(ANSWERS_PER_CONDITION);
      entries.put(query.condition(), known);
    }
    for (Entry entry : known) {
      if (entry.answer instanceof Answer.Sat sat) {
        Model model = adopt(sat.model(), query);
        if (query.isSatisfiedBy(model)) {
          return new Answer.Sat(model);
        }
      } else if (containsAll(query.path(), entry.slice)) {
        return entry.answer;
      }
    }
    Answer answer = next.solve(query);
    if (!(answer instanceof Answer.Unknown)) {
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

  private static boolean containsAll(Constraints path, List<Term> constraints) {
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
      model = Variables.assign(model, input, other.evaluate(input).value());
    }
    return model;
  }

  @Override
  public void close() {
    next.close();
  }
}
