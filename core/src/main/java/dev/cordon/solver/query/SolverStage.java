package dev.cordon.solver.query;

/** One link of the chain: it answers what it can, and asks the next link otherwise. */
public interface SolverStage {
  SolverAnswer solve(Query query);

  void close();
}
