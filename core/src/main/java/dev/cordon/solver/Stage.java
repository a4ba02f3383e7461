package dev.cordon.solver;

/** One link of the chain: it answers what it can, and asks the next link otherwise. */
interface Stage {
  Answer solve(Query query);

  void close();
}
