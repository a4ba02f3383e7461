package dev.cordon.input;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;

/** Writes files that appear whole or not at all, even if the process is killed. */
public final class AtomicFile {
  private AtomicFile() {}

  /** Makes the file's folder too. What a killed process leaves behind has a hidden name. */
  public static void write(Path file, byte[] content) throws IOException {
    Path draft =
        file.resolveSibling(".draft-" + ProcessHandle.current().pid() + "-" + System.nanoTime());
    Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    try {
      Files.write(draft, content);
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
