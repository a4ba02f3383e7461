package dev.cordon.check.engine;

import dev.cordon.fuzz.sample.ChoiceTrack;
import dev.cordon.input.Choice;
import dev.cordon.input.Input;
import dev.cordon.ir.Program;
import dev.cordon.jit.InputSource;
import dev.cordon.jit.JitMachine;
import dev.cordon.jit.ProgramOutput;
import dev.cordon.jit.RunEnding;
import dev.cordon.jit.RunLimits;
import dev.cordon.jit.compiler.CompiledProgram;
import dev.cordon.machine.Deadline;
import dev.cordon.machine.outcome.SearchOutcome;
import dev.cordon.machine.world.StandardStreams;
import dev.cordon.property.Settings;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** One run of the compiled executor on the real streams. */
final class CompiledRun implements InputSource, ProgramOutput {
  private static final long ENDLESS = 1L << 58;
  private static final long HEAP_BYTES = 1L << 30;
  private static final Duration GLANCE = Duration.ofMillis(20);

  /**
   * The executor does not add frames up as the interpreter does, so it gives up well before a stack
   * of this size is full.
   */
  private static final long LEAST_STACK = 8L << 20;

  private final Input commandLine;
  private final StandardStreams streams;
  private final Set<String> assumptions = new LinkedHashSet<>();
  private boolean needsInterpreter;

  CompiledRun(Input commandLine, StandardStreams streams) {
    this.commandLine = commandLine;
    this.streams = streams;
  }

  static boolean suits(Program program, Settings settings) {
    return !program.target().isBoard()
        && settings.stackLimit(program.target()).orElse(LEAST_STACK) >= LEAST_STACK;
  }

  /** The outcome, if the run has come to its end without a suspicion. */
  Optional<SearchOutcome> run(Program program, Settings settings, Deadline deadline) {
    streams.rewind();
    RunLimits limits =
        new RunLimits(ENDLESS, RunLimits.DEFAULT.depth(), HEAP_BYTES, LEAST_STACK / 4, 0);
    JitMachine machine = new CompiledProgram(program, settings, limits).newMachine(this);
    FutureTask<RunEnding> task = new FutureTask<>(() -> machine.run(this));
    Thread.ofPlatform()
        .name("running")
        .daemon()
        .stackSize(JitMachine.THREAD_STACK_BYTES)
        .start(task);
    try {
      boolean isClean =
          await(task, machine, deadline) == RunEnding.OK
              && !needsInterpreter
              && !machine.hasBlindSpot();
      return isClean
          ? Optional.of(
              new SearchOutcome(
                  List.of(),
                  List.of(),
                  List.copyOf(assumptions),
                  1,
                  OptionalInt.of(machine.exitStatus())))
          : Optional.empty();
    } finally {
      if (task.isDone()) {
        machine.close();
      }
    }
  }

  private static RunEnding await(
      FutureTask<RunEnding> task, JitMachine machine, Deadline deadline) {
    while (true) {
      try {
        return task.get(GLANCE.toNanos(), TimeUnit.NANOSECONDS);
      } catch (TimeoutException _) {
        if (deadline.hasPassed() || machine.hasBlindSpot()) {
          machine.interrupt();
        }
      } catch (InterruptedException _) {
        Thread.currentThread().interrupt();
        machine.interrupt();
        return RunEnding.HANG;
      } catch (ExecutionException e) {
        throw Watchdog.unchecked(e);
      }
    }
  }

  @Override
  public long choose(String label, Choice.Format format, long low, long high) {
    needsInterpreter |= format == Choice.Format.REGISTER;
    return label.equals("argc")
        ? commandLine.choices().getFirst().value()
        : ChoiceTrack.usual(low, high);
  }

  @Override
  public boolean isSpent() {
    return needsInterpreter;
  }

  @Override
  public ByteBuffer stream(String name) {
    return ByteBuffer.wrap(
        commandLine.streams().getOrDefault(name, "").getBytes(StandardCharsets.ISO_8859_1));
  }

  @Override
  public @Nullable ByteBuffer await(String name, int length) {
    return name.equals("stdin") ? streams.input(length) : null;
  }

  @Override
  public void write(int descriptor, byte[] bytes) {
    OutputStream stream = streams.output(descriptor);
    try {
      if (stream != null) {
        stream.write(bytes);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("cannot write the program's output", e);
    }
  }

  @Override
  public void note(String assumption) {
    assumptions.add(assumption);
  }
}
