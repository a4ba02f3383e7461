package dev.cordon.jit;

import dev.cordon.property.Doubt;

/**
 * One instance of a compiled program, for one thread at a time. Every run starts from the same
 * state, and what the accessors say holds until the next run.
 */
public interface JitMachine extends AutoCloseable {
  /** The stack that a thread needs so that only {@link RunLimits#depth} limits recursion. */
  long THREAD_STACK_BYTES = 256L << 20;

  /** Runs the program. Once the code on its path is compiled, this allocates nothing. */
  RunEnding run(InputSource input);

  /** Runs the program more slowly, and tells what the program compares. */
  RunEnding trace(InputSource input, ComparisonListener comparisons);

  /**
   * How often each edge was taken, up to 255. It is always the same array, whose length is a
   * multiple of eight. Runs only add to it: the caller clears what it has read.
   */
  byte[] counters();

  /** What a run that ended in {@link RunEnding#SUSPECTED} noticed. */
  SuspectedFault suspicion();

  /**
   * Why a run ended in {@link RunEnding#HANG}, {@link RunEnding#EXHAUSTED} or {@link
   * RunEnding#GAVE_UP}.
   */
  Doubt doubt();

  /** The status of a run that ended in {@link RunEnding#OK}. */
  int exitStatus();

  /** Whether a run with real output has used something whose faults only the interpreter sees. */
  boolean hasBlindSpot();

  /** A repeatable measure of the run's cost; a limit of this many steps would have sufficed. */
  long steps();

  /** Replaces {@link RunLimits#steps} for the runs that follow. */
  void limitSteps(long steps);

  /** Asks a run on another thread to end as a {@link RunEnding#HANG}. It may take several calls. */
  void interrupt();

  /** Releases the machine's memory, which lies outside the Java heap. */
  @Override
  void close();
}
