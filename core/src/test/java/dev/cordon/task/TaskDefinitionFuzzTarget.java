package dev.cordon.task;

import dev.cordon.ReaderFolder;

/** Any bytes are a task definition or a mistake of the user's. */
public final class TaskDefinitionFuzzTarget {
  private TaskDefinitionFuzzTarget() {}

  public static void fuzzerTestOneInput(byte[] data) {
    ReaderFolder.read(
        "fuzzed.yaml",
        data,
        file -> {
          TaskDefinition definition = TaskDefinition.read(file);
          definition.tasks("name", "family");
          definition.allProperties();
        });
  }
}
