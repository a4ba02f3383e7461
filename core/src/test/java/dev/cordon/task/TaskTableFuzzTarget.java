package dev.cordon.task;

import dev.cordon.ReaderFolder;
import java.util.Optional;

/** Any bytes are a table of tasks or a mistake of the user's. */
public final class TaskTableFuzzTarget {
  private TaskTableFuzzTarget() {}

  public static void fuzzerTestOneInput(byte[] data) {
    ReaderFolder.read(
        "fuzzed.tsv",
        data,
        file -> new TaskLists(file.resolveSibling(""), Optional.empty()).read(file));
  }
}
