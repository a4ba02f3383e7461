package dev.cordon.check.engine;

import dev.cordon.input.Input;
import dev.cordon.ir.Program;
import dev.cordon.machine.Console;
import dev.cordon.machine.Deadline;
import dev.cordon.machine.outcome.SearchOutcome;
import dev.cordon.machine.world.StandardStreams;
import dev.cordon.property.Doubt;
import dev.cordon.property.Settings;
import dev.cordon.replay.Replayer;
import java.time.Instant;
import java.util.Optional;

/**
 * Runs a program once on the real streams. A short run is interpreted. A longer one starts again on
 * the compiled executor, and once more on the interpreter if that suspects a fault or cannot go on.
 */
public record RunEngine(Settings settings, Console console) implements Engine {
  private static final long STEPS_INTERPRETED = 200_000;

  @Override
  public SearchOutcome drive(Program program, Instant deadline) {
    StandardStreams streams = new StandardStreams(console);
    Input commandLine = console.commandLine();
    Deadline end = Deadline.after(Watchdog.timeUntil(deadline));
    try {
      if (CompiledRun.suits(program, settings)) {
        SearchOutcome start =
            Replayer.run(program, settings, commandLine, streams, end, STEPS_INTERPRETED);
        if (end.hasPassed()
            || start.doubts().stream().noneMatch(doubt -> doubt.reason() == Doubt.Reason.TIMEOUT)) {
          return start;
        }
        Optional<SearchOutcome> compiled =
            start.counterexamples().isEmpty()
                ? new CompiledRun(commandLine, streams).run(program, settings, end)
                : Optional.empty();
        if (compiled.isPresent() || end.hasPassed()) {
          return compiled.orElse(start);
        }
      }
      return Replayer.run(program, settings, commandLine, streams, end, Long.MAX_VALUE);
    } finally {
      streams.flush();
    }
  }
}
