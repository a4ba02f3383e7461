package dev.cordon.solver;

import dev.cordon.solver.bitwuzla.BitwuzlaStage;
import dev.cordon.solver.constraint.PathCondition;
import dev.cordon.solver.query.SolverAnswer;
import dev.cordon.solver.query.SolverStage;
import dev.cordon.solver.stage.AnswerCache;
import dev.cordon.solver.stage.EnumerationStage;
import dev.cordon.solver.stage.IntervalStage;
import dev.cordon.solver.stage.LinearStage;
import dev.cordon.solver.stage.LocalSearchStage;
import dev.cordon.solver.stage.ModelMinimizer;
import dev.cordon.solver.stage.NumeralStage;
import dev.cordon.term.Model;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.time.Duration;

/** Decides conditions on a path. It belongs to the thread that owns its {@link Terms}. */
public interface Solver extends AutoCloseable {
  static Solver create(Terms terms) {
    SolverStage search =
        new IntervalStage(
            new EnumerationStage(
                new NumeralStage(new ModelMinimizer(new LinearStage(new BitwuzlaStage(terms))))));
    return new RefutationCache(
        new IndependenceSlicer(new AnswerCache(new LocalSearchStage(terms, search))));
  }

  /**
   * Looks for a model of the path and the condition. {@code current} must satisfy the path; a model
   * that is found differs from it only in inputs that the condition depends on, directly or through
   * the path.
   */
  SolverAnswer solve(PathCondition path, Term condition, Model current, Duration limit);

  @Override
  void close();
}
