package dev.cordon.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cordon.cli.Cordon;
import dev.cordon.solver.bitwuzla.BitwuzlaStage;
import dev.cordon.solver.constraint.PathCondition;
import dev.cordon.solver.query.Query;
import dev.cordon.solver.query.SolverAnswer;
import dev.cordon.solver.query.SolverStage;
import dev.cordon.solver.stage.LinearStage;
import dev.cordon.term.Model;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A refutation by linear arithmetic becomes a verdict of true, so Bitwuzla must confirm it. */
class LinearAgainstBitwuzlaTest {
  private final List<StoredQueries.Conjunction> queries =
      StoredQueries.read(Cordon.HOME.resolve("tests/solver/refuted.txt"));

  LinearAgainstBitwuzlaTest() throws IOException {}

  @Test
  void bothRefuteTheQueriesOfRealPrograms() {
    assertThat(queries)
        .isNotEmpty()
        .allSatisfy(
            query -> {
              assertThat(linear(query.conditions())).isInstanceOf(SolverAnswer.Unsat.class);
              assertThat(bitwuzla(query.terms(), query.conditions()))
                  .isInstanceOf(SolverAnswer.Unsat.class);
            });
  }

  /** A query that lacks one condition is often just satisfiable, where a mistake would show. */
  @Test
  void whatIsRefutedWithOneConditionLessHasNoModel() {
    int satisfiable = 0;
    for (StoredQueries.Conjunction query : queries) {
      for (Term omitted : query.conditions()) {
        List<Term> rest = new ArrayList<>(query.conditions());
        rest.remove(omitted);
        SolverAnswer answer = linear(rest);
        if (answer instanceof SolverAnswer.Unsat) {
          assertThat(bitwuzla(query.terms(), rest))
              .as("%s without %s", query.origin(), omitted)
              .isInstanceOf(SolverAnswer.Unsat.class);
        }
        satisfiable += answer instanceof SolverAnswer.Sat ? 1 : 0;
      }
    }
    assertThat(satisfiable).isGreaterThan(queries.size());
  }

  private static SolverAnswer linear(List<Term> conditions) {
    PathCondition path = PathCondition.EMPTY;
    for (Term condition : conditions) {
      path = path.and(condition);
    }
    return LinearStage.decide(conditions, path, Model.EMPTY, farDeadline());
  }

  /** Bitwuzla gets the conditions alone, without the ranges that Cordon derives from them. */
  private static SolverAnswer bitwuzla(Terms terms, List<Term> conditions) {
    SolverStage stage = new BitwuzlaStage(terms);
    try {
      return stage.solve(
          new Query(Term.TRUE, PathCondition.EMPTY, conditions, Model.EMPTY, farDeadline()));
    } finally {
      stage.close();
    }
  }

  private static long farDeadline() {
    return System.nanoTime() + Duration.ofMinutes(10).toNanos();
  }
}
