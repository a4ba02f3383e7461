package dev.cordon.task;

import dev.cordon.ReaderFolder;
import java.util.Optional;

/** Any bytes are a set of tasks or a mistake of the user's. */
public final class TaskSetFuzzTarget {
  private TaskSetFuzzTarget() {}

  public static void fuzzerTestOneInput(byte[] data) {
    ReaderFolder.read(
        "fuzzed.set",
        data,
        file -> new TaskLists(file.resolveSibling(""), Optional.empty()).read(file));
  }
}
