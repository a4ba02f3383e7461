package dev.cordon.check.engine;

import dev.cordon.check.entrypoint.EntryPoint;
import dev.cordon.fuzz.InputHints;
import dev.cordon.machine.outcome.Counterexample;
import dev.cordon.property.Settings;
import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * What the engine of one entry point has to work with.
 *
 * @param cores how many threads it may keep busy
 * @param covered takes the lines that it reaches, if a report will show them
 */
public record EngineContext(
    EntryPoint.Usable entry,
    Settings settings,
    InputHints hints,
    long seed,
    int cores,
    SearchListener listener,
    Optional<CoveredLines> covered) {
  /**
   * A callback that tells the listener of each fault once, with the time that has passed since this
   * call.
   */
  Consumer<Counterexample> announcer() {
    long start = System.nanoTime();
    Set<String> told = Collections.synchronizedSet(new HashSet<>());
    return example -> {
      if (told.add(example.violation().identity())) {
        listener.found(entry.finding(example), Duration.ofNanos(System.nanoTime() - start));
      }
    };
  }
}
