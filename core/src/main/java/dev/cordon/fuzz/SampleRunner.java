package dev.cordon.fuzz;

import dev.cordon.fuzz.coverage.RunFeatures;
import dev.cordon.fuzz.mutation.ComparedOperands;
import dev.cordon.fuzz.mutation.DelegatedMutation;
import dev.cordon.fuzz.mutation.OperandLog;
import dev.cordon.fuzz.sample.InputGenerator;
import dev.cordon.fuzz.sample.Sample;
import dev.cordon.fuzz.sample.SampleReader;
import dev.cordon.jit.ComparisonListener;
import dev.cordon.jit.JitMachine;
import dev.cordon.jit.RunEnding;
import dev.cordon.jit.compiler.CompiledProgram;

/** Runs samples on one machine, and counts the work in steps, which stand in for time. */
final class SampleRunner implements AutoCloseable {
  /** A run that needs more steps counts as a hang. This many take some tenths of a second. */
  static final long MOST_STEPS = 100_000_000;

  /** What a run may take while nothing suggests that it needs more. */
  static final long USUAL_STEPS = 200_000;

  /** The fixed cost, in steps, of making a sample and evaluating its run. */
  private static final long STEPS_AROUND_A_RUN = 64;

  private static final long MEASURING_SLOWDOWN = 2;

  private final JitMachine machine;
  private final RunFeatures runFeatures;
  private final SampleReader reader = new SampleReader();
  private final OperandLog log = new OperandLog();
  private long work;

  SampleRunner(CompiledProgram program) {
    machine = program.newMachine();
    runFeatures = new RunFeatures(program, machine.counters());
  }

  /** The steps that a variant of a sample may take, if the sample took so many. */
  static long allowance(long steps) {
    return Math.clamp(4 * steps, USUAL_STEPS, MOST_STEPS);
  }

  /** Runs a sample, which afterwards holds exactly what the run consumed. */
  RunEnding run(Sample sample, InputGenerator generator, long steps) {
    begin(sample, generator, steps);
    RunEnding ending = machine.run(reader);
    end();
    return ending;
  }

  ComparedOperands trace(Sample sample, long steps) {
    begin(sample.copy(), InputGenerator.NONE, steps);
    machine.trace(reader, log);
    end();
    return log.take();
  }

  /** Like {@link #run}, and tells the listener what the run compares. */
  RunEnding measure(
      Sample sample, InputGenerator generator, long steps, ComparisonListener listener) {
    begin(sample, generator, steps);
    RunEnding ending = machine.trace(reader, listener);
    end();
    work += MEASURING_SLOWDOWN * machine.steps();
    return ending;
  }

  /** Has the target's own mutator edit the sample. */
  void delegate(Sample sample, DelegatedMutation mutation) {
    reader.delegateTo(mutation);
    RunEnding _ = run(sample, InputGenerator.NONE, USUAL_STEPS * 10);
    reader.delegateTo(null);
    mutation.applyTo(sample);
  }

  boolean hasTargetMutator() {
    return reader.hasTargetMutator();
  }

  /** Whether the target wants the last input kept out of the corpus. */
  boolean isRejected() {
    return reader.isRejected();
  }

  /** The machine, which tells how the last run ended. */
  JitMachine machine() {
    return machine;
  }

  RunFeatures runFeatures() {
    return runFeatures;
  }

  long work() {
    return work;
  }

  @Override
  public void close() {
    machine.close();
  }

  private void begin(Sample sample, InputGenerator generator, long steps) {
    runFeatures.clear();
    reader.begin(sample, generator);
    work += sample.size();
    machine.limitSteps(steps);
  }

  private void end() {
    reader.end();
    work += machine.steps() + STEPS_AROUND_A_RUN;
  }
}
