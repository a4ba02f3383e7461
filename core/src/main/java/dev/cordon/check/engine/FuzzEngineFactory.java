package dev.cordon.check.engine;

import dev.cordon.fuzz.corpus.DiskCorpusStore;
import dev.cordon.fuzz.coverage.Coverage;
import dev.cordon.fuzz.coverage.Lcov;
import dev.cordon.fuzz.coverage.LcovUnion;
import dev.cordon.input.AtomicFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** The campaigns of one command, one for each entry point, which share an output folder. */
public final class FuzzEngineFactory {
  private final Path out;
  private final long runs;
  private final Consumer<String> notices;
  private final List<FuzzEngine> engines = new CopyOnWriteArrayList<>();

  /** Each campaign ends after so many runs, if its time does not end first. */
  public FuzzEngineFactory(Path out, long runs, Consumer<String> notices) {
    this.notices = notices;
    this.out = out;
    this.runs = runs;
  }

  /** Whether a saved crash was neither found again nor seen to be gone. */
  public boolean hasOpenCrashes() {
    return engines.stream().anyMatch(FuzzEngine::hasOpenCrashes);
  }

  public boolean hasSavedCrashes() {
    return Files.isDirectory(DiskCorpusStore.crashesIn(out));
  }

  public Engine engine(EngineContext context) {
    FuzzEngine engine = new FuzzEngine(context, out, runs);
    engines.add(engine);
    return engine;
  }

  /** Leaves the minimised corpora and the coverage in the output folder. */
  public void conclude() {
    List<Coverage> coverage = new ArrayList<>();
    engines.forEach(engine -> engine.conclude().ifPresent(coverage::add));
    Path file = out.resolve("lcov.info");
    try {
      String text = Lcov.of(coverage);
      if (Files.isRegularFile(file)
          && (engines.isEmpty() || !engines.stream().allMatch(FuzzEngine::hasCaughtUp))) {
        text =
            LcovUnion.of(
                text,
                new String(Files.readAllBytes(file), StandardCharsets.UTF_8),
                file.toFile().lastModified());
      }
      AtomicFile.write(file, text.getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      notices.accept("cannot write " + file + " (" + e.getMessage() + "); try another --out");
    }
  }
}
