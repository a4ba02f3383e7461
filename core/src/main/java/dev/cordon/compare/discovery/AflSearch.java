package dev.cordon.compare.discovery;

import dev.cordon.compare.executable.UnavailableException;
import dev.cordon.compare.host.ProcessResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** AFL++ with comparison logging. Its own record of a crash gives the time and the executions. */
record AflSearch(NativeFuzzTarget target) implements FaultSearch {
  private static final Pattern CRASH = Pattern.compile("^id:.*,time:(\\d+),execs:(\\d+),");

  /** It is not to ask for changes to the system's settings. */
  private static final Map<String, String> SETTINGS =
      Map.of(
          "AFL_NO_UI", "1",
          "AFL_NO_COLOR", "1",
          "AFL_NO_AFFINITY", "1",
          "AFL_SKIP_CPUFREQ", "1",
          "AFL_I_DONT_CARE_ABOUT_MISSING_CRASHES", "1");

  /**
   * It stops at its first crash; if that is another fault, it starts again and uses all its time.
   */
  @Override
  public Optional<TimeToFault> trial(long seed, Duration limit)
      throws UnavailableException, IOException {
    Path zeros = target.newSeed();
    // AFL++ refuses a seed that crashes. Building is not on the clock.
    target.executable();
    long start = System.nanoTime();
    if (target.showsFault(zeros)) {
      return Optional.of(new TimeToFault(Duration.ofNanos(System.nanoTime() - start), 1));
    }
    Map<String, String> untilCrash = new HashMap<>(SETTINGS);
    untilCrash.put("AFL_BENCH_UNTIL_CRASH", "1");
    List<Path> crashes = fuzz(zeros, seed, untilCrash, limit);
    Optional<TimeToFault> hit = firstHit(crashes);
    return hit.isPresent() || crashes.isEmpty()
        ? hit
        : firstHit(fuzz(zeros, seed, SETTINGS, limit));
  }

  private List<Path> fuzz(Path zeros, long seed, Map<String, String> settings, Duration limit)
      throws UnavailableException, IOException {
    Path out = target.scratch().newFolder("afl");
    List<String> words = new ArrayList<>(List.of("afl-fuzz"));
    words.addAll(List.of("-i", String.valueOf(zeros.getParent()), "-o", out.toString()));
    words.addAll(List.of("-s", Long.toString(NativeFuzzTarget.positive(seed))));
    words.addAll(List.of("-V", Long.toString(NativeFuzzTarget.wholeSeconds(limit))));
    words.addAll(List.of("-t", "1000", "-c", target.executable(), "--", target.executable()));
    ProcessResult done = target.run(words, settings, limit);
    if (done.output().contains("PROGRAM ABORT") || !Files.exists(out.resolve("default/crashes"))) {
      throw new UnavailableException("AFL++ failed: " + done.complaint());
    }
    try (Stream<Path> files = Files.list(out.resolve("default/crashes"))) {
      return files.sorted().toList();
    }
  }

  private Optional<TimeToFault> firstHit(List<Path> crashes)
      throws UnavailableException, IOException {
    for (Path crash : crashes) {
      Matcher name = CRASH.matcher(String.valueOf(crash.getFileName()));
      if (name.find() && target.showsFault(crash)) {
        Duration time = Duration.ofMillis(Long.parseLong(name.group(1)));
        return Optional.of(new TimeToFault(time, Long.parseLong(name.group(2))));
      }
    }
    return Optional.empty();
  }
}
