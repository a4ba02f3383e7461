package dev.cordon.project;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;

/**
 * Names for temporary files. Each tells the process that owns it, so that what a killed process
 * leaves behind can be swept.
 */
public final class Scratch {
  private static final String PREFIX = "cordon-";

  /** A process in another container cannot be looked for, so its files get this long. */
  private static final Duration LONGEST_USE = Duration.ofDays(7);

  private Scratch() {}

  /** A name that no other thread or process uses. */
  public static String name() {
    return PREFIX
        + namespace()
        + "-"
        + ProcessHandle.current().pid()
        + "-"
        + Thread.currentThread().threadId()
        + "-"
        + Math.abs(System.nanoTime());
  }

  /** A new private folder under {@code TMPDIR}, by its real path. */
  public static Path newFolder() throws IOException {
    String chosen = Objects.requireNonNullElse(System.getenv("TMPDIR"), "");
    Path parent = Path.of(chosen.isEmpty() ? System.getProperty("java.io.tmpdir") : chosen);
    sweep(parent);
    return Files.createTempDirectory(parent, name()).toRealPath();
  }

  /** Deletes from a folder what has such a name and no living owner. */
  public static void sweep(Path folder) {
    for (String name : Objects.requireNonNullElse(folder.toFile().list(), new String[0])) {
      if (name.startsWith(PREFIX) && name.matches("cordon-\\d+-\\d{1,9}-\\d+-\\d+")) {
        String[] parts = name.split("-", -1);
        Path file = folder.resolve(name);
        boolean isOrphan =
            parts[1].equals(namespace())
                ? !Files.exists(Path.of("/proc", parts[2]))
                : System.currentTimeMillis() - file.toFile().lastModified()
                    > LONGEST_USE.toMillis();
        if (isOrphan) {
          delete(file);
        }
      }
    }
  }

  /** Links are not followed, and what cannot be deleted is left. */
  public static void delete(Path path) {
    try {
      if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
        try (DirectoryStream<Path> children = Files.newDirectoryStream(path)) {
          for (Path child : children) {
            delete(child);
          }
        }
      }
      Files.deleteIfExists(path);
    } catch (IOException | DirectoryIteratorException _) {
      // A later sweep tries again.
    }
  }

  /** The number of the namespace in which this process has its ID. */
  private static String namespace() {
    try {
      String link = Files.readSymbolicLink(Path.of("/proc/self/ns/pid")).toString();
      return link.substring(link.indexOf('[') + 1, link.length() - 1);
    } catch (IOException _) {
      return "0";
    }
  }
}
