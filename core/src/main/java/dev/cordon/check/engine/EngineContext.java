package dev.cordon.check.engine;

import dev.cordon.check.entrypoint.EntryPoint;
import dev.cordon.fuzz.InputHints;
import dev.cordon.fuzz.corpus.CorpusStore;
import dev.cordon.fuzz.corpus.DiskCorpusStore;
import dev.cordon.machine.outcome.Counterexample;
import dev.cordon.property.Settings;
import java.nio.file.Path;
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
 * @param patience how long it goes on at least. After that it may stop before its deadline, once
 *     the fuzzer has found nothing new for half as long.
 * @param out the output folder, if the corpus is kept
 */
public record EngineContext(
    EntryPoint.Usable entry,
    Settings settings,
    InputHints hints,
    long seed,
    int cores,
    SearchListener listener,
    Optional<CoveredLines> covered,
    Duration patience,
    Optional<Path> out) {
  /** Where the fuzzer finds the inputs of earlier runs, and leaves its own. */
  CorpusStore store() {
    return out.isEmpty()
        ? CorpusStore.NONE
        : new DiskCorpusStore(out.get(), entry.home(), entry.name(), listener::notice);
  }

  /**
   * A callback that tells the listener of each fault once, with the time that has passed since this
   * call.
   */
  Consumer<Counterexample> announcer() {
    long start = System.nanoTime();
    Set<String> told = Collections.synchronizedSet(new HashSet<>());
    return example -> {
      if (entry.ownerOf(example).isPresent()
          && entry.breach(example).isEmpty()
          && told.add(example.identity())) {
        listener.found(entry.finding(example), Duration.ofNanos(System.nanoTime() - start));
      }
    };
  }
}
