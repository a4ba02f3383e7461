package dev.cordon.fuzz.corpus;

import dev.cordon.fuzz.sample.Sample;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;

/** The samples that come from outside and wait for their first run. All workers share it. */
public final class SeedQueue {
  private static final int MOST_STREAMS = 4;
  private static final int MOST_STREAMS_OF_CALLS = 64;

  private final ConcurrentLinkedQueue<Supplier<Optional<Sample>>> waiting =
      new ConcurrentLinkedQueue<>();
  private final List<Path> contents;
  private final Set<String> seededStreams = new HashSet<>();
  private final int longest;

  public SeedQueue(List<Sample> inherited, Seeds seeds) {
    contents = seeds.contents();
    inherited.forEach(this::add);
    seeds.samples().forEach(file -> waiting.add(() -> Seeds.sampleIn(file)));
    longest = Math.max(seeds.longest(), inherited.stream().mapToInt(Sample::size).max().orElse(0));
  }

  /** No stream of a starting input is longer. */
  public int longest() {
    return longest;
  }

  public void add(Sample sample) {
    waiting.add(() -> Optional.of(sample));
  }

  public Optional<Sample> next() {
    Supplier<Optional<Sample>> next = waiting.poll();
    return next == null ? Optional.empty() : next.get();
  }

  public boolean isEmpty() {
    return waiting.isEmpty();
  }

  /**
   * Tries the user's files in each stream that this sample is the first to open. A program may open
   * its input file only once the fuzzer has found the right arguments.
   */
  public synchronized void seedStreamsOf(Sample opener) {
    int most = opener.callCount() > 0 ? MOST_STREAMS_OF_CALLS : MOST_STREAMS;
    for (int i = 0;
        !contents.isEmpty() && i < opener.streamCount() && seededStreams.size() < most;
        i++) {
      int call = opener.stream(i).call();
      String name = opener.stream(i).name() + (call > 0 ? " of " + opener.selector(call) : "");
      if (!name.startsWith("argv[") && !name.startsWith("envp[") && seededStreams.add(name)) {
        Sample copy = opener.copy();
        int stream = i;
        contents.forEach(file -> waiting.add(() -> Seeds.seeded(copy, stream, file)));
      }
    }
  }
}
