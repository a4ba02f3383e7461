package dev.cordon.frontend;

import dev.cordon.project.FileNames;
import java.nio.file.Path;

/** A file of a project that GCC does not compile, so that its entry points are unknown. */
public record RejectedFile(String file, String reason) {
  public static RejectedFile of(Path file, String messages) {
    String first =
        messages.lines().filter(line -> line.contains("error")).findFirst().orElse(messages);
    return new RejectedFile(FileNames.of(file), "GCC does not compile it (" + first.strip() + ")");
  }
}
