package dev.cordon.solver;

import dev.cordon.solver.bitwuzla.BitwuzlaStage;
import dev.cordon.solver.constraint.Constraints;
import dev.cordon.solver.query.Answer;
import dev.cordon.solver.query.Stage;
import dev.cordon.solver.stage.AnswerCache;
import dev.cordon.solver.stage.Enumeration;
import dev.cordon.solver.stage.Guesser;
import dev.cordon.solver.stage.IntervalCheck;
import dev.cordon.solver.stage.LinearStage;
import dev.cordon.solver.stage.Numerals;
import dev.cordon.solver.stage.SmallValues;
import dev.cordon.term.Model;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.time.Duration;

/** Decides conditions on a path. It belongs to the thread that owns its {@link Terms}. */
public interface Solver extends AutoCloseable {
  static Solver create(Terms terms) {
    Stage search =
        new IntervalCheck(
            new Enumeration(
                new Numerals(new SmallValues(new LinearStage(new BitwuzlaStage(terms))))));
    return new Refutations(new Slicer(new AnswerCache(new Guesser(terms, search))));
  }

  /**
   * Looks for a model of the path and the condition. {@code current} must satisfy the path; a model
   * that is found differs from it only in inputs that the condition depends on, directly or through
   * the path.
   */
  Answer solve(Constraints path, Term condition, Model current, Duration limit);

  @Override
  void close();
}
