package dev.cordon.solver.linear;

import dev.cordon.term.Term;

/** Tells where terms of up to 64 bits are known to lie. */
public interface TermRanges {
  /** The bits of both ends. It may wrap around. */
  record Range(long low, long high) {}

  Range of(Term term);
}
