package dev.cordon.solver.bitwuzla;

import dev.cordon.solver.query.Query;
import dev.cordon.solver.query.SolverAnswer;
import dev.cordon.solver.query.SolverStage;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The end of the chain. The native library is loaded when the first query gets this far. */
public final class BitwuzlaStage implements SolverStage {
  /** Bitwuzla cannot be stopped while it builds a circuit, so one must fit the time and memory. */
  private static final long NANOSECONDS_PER_GATE = 12_000;

  private static final long MOST_GATES = 400_000;

  /** How long building may overrun the limit, so that a short limit refuses no small query. */
  private static final long GRACE_NANOSECONDS = 100_000_000;

  private final Terms terms;
  private @Nullable IncrementalSolver solver;

  public BitwuzlaStage(Terms terms) {
    this.terms = terms;
  }

  @Override
  public SolverAnswer solve(Query query) {
    List<Term> parts = query.parts();
    long gates = IncrementalSolver.gates(parts);
    long affordable =
        (query.deadline() - System.nanoTime() + GRACE_NANOSECONDS) / NANOSECONDS_PER_GATE;
    if (gates > Math.min(affordable, MOST_GATES)) {
      return new SolverAnswer.Unknown();
    }
    Bitwuzla.Preprocessing preprocessing = Bitwuzla.Preprocessing.OFF;
    for (Term part : parts) {
      if (part.operation().isFloating()) {
        preprocessing = Bitwuzla.Preprocessing.ON;
      }
    }
    if (solver == null || !solver.suits(gates, preprocessing)) {
      close();
      solver = new IncrementalSolver(preprocessing);
    }
    return solver.solve(query, new ArrayReads(terms, parts));
  }

  @Override
  public void close() {
    if (solver != null) {
      solver.close();
      solver = null;
    }
  }
}
