package dev.cordon.compare.discovery;

import dev.cordon.compare.executable.NativeTool;
import dev.cordon.compare.executable.UnavailableException;
import dev.cordon.compare.host.ProcessResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** libFuzzer, which is started again on its corpus when it has stopped at something else. */
record LibFuzzerSearch(NativeFuzzTarget target) implements FaultSearch {
  private static final Pattern EXECUTIONS =
      Pattern.compile("stat::number_of_executed_units: *(\\d+)");

  @Override
  public Optional<TimeToFault> trial(long seed, Duration limit)
      throws UnavailableException, IOException {
    Path corpus = Objects.requireNonNull(target.newSeed().getParent());
    Path crash = target.scratch().newFolder("crash").resolve("input");
    Duration spent = Duration.ZERO;
    long executions = 0;
    SplittableRandom seeds = new SplittableRandom(seed);
    while (spent.compareTo(limit) < 0) {
      ProcessResult done = fuzz(corpus, crash, seeds.nextLong(), limit.minus(spent));
      Matcher count = EXECUTIONS.matcher(done.output());
      if (!count.find() && !done.output().contains("INFO: Seed:")) {
        throw new UnavailableException("libFuzzer failed: " + done.complaint());
      }
      spent = spent.plus(done.time());
      executions += count.hasMatch() ? Long.parseLong(count.group(1)) : 0;
      if (Files.exists(crash) && target.showsFault(crash)) {
        return Optional.of(new TimeToFault(spent, executions));
      }
      Files.deleteIfExists(crash);
    }
    return Optional.empty();
  }

  private ProcessResult fuzz(Path corpus, Path crash, long seed, Duration limit)
      throws UnavailableException, IOException {
    long seconds = NativeFuzzTarget.wholeSeconds(limit);
    List<String> words =
        List.of(
            target.executable(),
            "-seed=" + NativeFuzzTarget.positive(seed),
            "-max_total_time=" + seconds,
            "-timeout=" + seconds,
            "-rss_limit_mb=" + NativeTool.MEMORY_MEGABYTES,
            "-use_value_profile=1",
            "-close_fd_mask=3",
            "-print_final_stats=1",
            "-exact_artifact_path=" + crash,
            corpus.toString());
    return target.run(words, Map.of(), limit);
  }
}
