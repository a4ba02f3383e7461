package dev.cordon.input;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;

/** Writes files that appear whole or not at all, even if the process is killed. */
public final class AtomicFile {
  private static final int MOST_LINKS = 40;

  private AtomicFile() {}

  /**
   * Makes the file's folder too, and writes through a symbolic link. What a killed process leaves
   * behind has a hidden name.
   */
  public static void write(Path name, byte[] content) throws IOException {
    if (Files.exists(name) && !Files.isRegularFile(name)) {
      // A pipe or a device cannot be replaced.
      Files.write(name, content);
      return;
    }
    Path file = name;
    for (int links = 0; Files.isSymbolicLink(file); links++) {
      if (links == MOST_LINKS) {
        throw new IOException("its symbolic links form a loop");
      }
      file = file.resolveSibling(Files.readSymbolicLink(file));
    }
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
