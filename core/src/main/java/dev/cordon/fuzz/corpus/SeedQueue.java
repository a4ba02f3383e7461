package dev.cordon.fuzz.corpus;

import dev.cordon.fuzz.sample.Sample;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The samples that come from outside and wait for their first run. All workers share it. */
public final class SeedQueue {
  private static final int MOST_STREAMS = 4;
  private static final int MOST_STREAMS_OF_CALLS = 64;

  private final ConcurrentLinkedQueue<Sample> waiting = new ConcurrentLinkedQueue<>();
  private final List<byte[]> contents;
  private final Set<String> seededStreams = new HashSet<>();
  private int longest;

  public SeedQueue(List<Sample> inherited, Seeds seeds) {
    contents = seeds.contents();
    inherited.forEach(waiting::add);
    seeds.samples().forEach(sample -> waiting.add(sample.copy()));
    waiting.forEach(sample -> longest = Math.max(longest, sample.size()));
    contents.forEach(content -> longest = Math.max(longest, content.length));
  }

  /** No stream of a starting input is longer. */
  public int longest() {
    return longest;
  }

  public void add(Sample sample) {
    waiting.add(sample);
  }

  public Optional<Sample> next() {
    return Optional.ofNullable(waiting.poll());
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
        for (byte[] content : contents) {
          Sample seeded = opener.copy();
          seeded.stream(i).replace(0, seeded.stream(i).length(), content);
          waiting.add(seeded);
        }
      }
    }
  }
}
