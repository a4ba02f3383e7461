package dev.cordon.check.engine;

import dev.cordon.check.entrypoint.EntryPoint;
import dev.cordon.ir.Program;
import dev.cordon.machine.outcome.SearchOutcome;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** One way to drive one program. An instance is used once. */
public interface Engine {
  SearchOutcome NOTHING_FOUND =
      new SearchOutcome(List.of(), List.of(), List.of(), 0, OptionalInt.empty());

  /** Makes the engine of an entry point. {@link EngineContext} explains the limits. */
  interface Factory {
    Engine make(EntryPoint.Usable entry, int cores, Duration patience);
  }

  /** Works until it has an answer or the deadline has passed. */
  SearchOutcome drive(Program program, Instant deadline);

  /** When {@link #drive} is taken to hang. Another thread asks, and the answer may move. */
  default Instant lastMoment(Instant deadline) {
    return deadline;
  }

  /** What is known of one call of a library, apart from its faults, given what is known of all. */
  default SearchOutcome ofCall(long call, SearchOutcome all) {
    return all;
  }

  /** Whether it has seen that every path or run ends at a fault. */
  default boolean alwaysFails() {
    return false;
  }

  /** What it has found so far. Another thread asks when {@link #drive} hangs or has failed. */
  default Optional<SearchOutcome> soFar() {
    return Optional.empty();
  }
}
