package dev.cordon.fuzz;

import dev.cordon.fuzz.coverage.Observation;
import dev.cordon.fuzz.mutation.OperandLog;
import dev.cordon.fuzz.mutation.Operands;
import dev.cordon.fuzz.sample.Feed;
import dev.cordon.fuzz.sample.Improviser;
import dev.cordon.fuzz.sample.Sample;
import dev.cordon.jit.Ending;
import dev.cordon.jit.Machine;
import dev.cordon.jit.compiler.CompiledProgram;

/** Runs samples on one machine, and counts the work in steps, which stand in for time. */
final class Runner implements AutoCloseable {
  /** A run that needs more steps hangs. They take some tenths of a second. */
  static final long MOST_STEPS = 100_000_000;

  /** What a run may take while nothing suggests that it needs more. */
  static final long USUAL_STEPS = 200_000;

  /** What it costs to make a sample and to look at its run. */
  private static final long STEPS_AROUND_A_RUN = 64;

  private final Machine machine;
  private final Observation observation;
  private final Feed feed = new Feed();
  private final OperandLog log = new OperandLog();
  private long work;

  Runner(CompiledProgram program) {
    machine = program.newMachine();
    observation = new Observation(program, machine.counters());
  }

  /** The steps that a variant of a sample may take, if the sample took so many. */
  static long allowance(long steps) {
    return Math.clamp(4 * steps, USUAL_STEPS, MOST_STEPS);
  }

  /** Leaves the sample as the run took it. */
  Ending run(Sample sample, Improviser improviser, long steps) {
    begin(sample, improviser, steps);
    Ending ending = machine.run(feed);
    end();
    return ending;
  }

  Operands trace(Sample sample, long steps) {
    begin(sample.copy(), Improviser.NONE, steps);
    machine.trace(feed, log);
    end();
    return log.take();
  }

  /** It tells how the last run ended. */
  Machine machine() {
    return machine;
  }

  Observation observation() {
    return observation;
  }

  long work() {
    return work;
  }

  @Override
  public void close() {
    machine.close();
  }

  private void begin(Sample sample, Improviser improviser, long steps) {
    observation.clear();
    feed.begin(sample, improviser);
    machine.limitSteps(steps);
  }

  private void end() {
    feed.end();
    work += machine.steps() + STEPS_AROUND_A_RUN;
  }
}
