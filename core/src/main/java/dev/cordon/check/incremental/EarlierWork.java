package dev.cordon.check.incremental;

import java.nio.file.Path;
import java.util.Optional;

/**
 * What a search knows of the time before it.
 *
 * @param corpus the output folder in which the fuzzer's inputs are found and left
 * @param isFresh whether verdicts are only written, and not taken
 */
public record EarlierWork(
    Optional<KeptVerdicts> verdicts,
    boolean isFresh,
    Optional<Path> corpus,
    Optional<ChangedLines> changes) {
  public static final EarlierWork NONE =
      new EarlierWork(Optional.empty(), true, Optional.empty(), Optional.empty());
}
