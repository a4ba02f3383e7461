package dev.cordon.frontend.gcc;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Tells whether the files that a product was made from are still the same. A file that must not
 * exist, because it would hide another, is listed too. Each file is looked at once.
 */
final class Manifest {
  private static final String SEPARATOR = "\0";
  private static final String ABSENT = "absent";

  private final Map<String, String> states = new ConcurrentHashMap<>();

  /** A record of the files as they are now, unless one has changed since the work started. */
  static Optional<byte[]> record(Collection<Path> files, long startedMillis) {
    StringBuilder text = new StringBuilder();
    for (Path file : files) {
      text.append(file).append(SEPARATOR).append(stateOf(file.toString())).append(SEPARATOR);
      long modified = file.toFile().lastModified();
      if (modified > startedMillis && modified <= System.currentTimeMillis()) {
        return Optional.empty();
      }
    }
    return Optional.of(DiskAccess.bytes(text.toString()));
  }

  boolean holds(byte[] record) {
    String[] fields = DiskAccess.text(record).split(SEPARATOR, -1);
    for (int index = 0; index + 1 < fields.length; index += 2) {
      if (!states.computeIfAbsent(fields[index], Manifest::stateOf).equals(fields[index + 1])) {
        return false;
      }
    }
    return true;
  }

  /** The files of a record that existed when it was made. */
  static List<Path> filesOf(byte[] record) {
    String[] fields = DiskAccess.text(record).split(SEPARATOR, -1);
    List<Path> files = new ArrayList<>();
    for (int index = 0; index + 1 < fields.length; index += 2) {
      if (!fields[index + 1].equals(ABSENT)) {
        files.add(Path.of(fields[index]));
      }
    }
    return files;
  }

  /** Whether a package manager looks after the file, so that its size and time are enough. */
  static boolean isSystemFile(String path) {
    return path.startsWith("/usr/include/") || path.startsWith("/usr/lib/");
  }

  static String stampOf(File file) {
    return file.length() + "@" + file.lastModified();
  }

  private static String stateOf(String path) {
    File file = new File(path);
    if (!file.isFile()) {
      return file.exists() ? "folder" : ABSENT;
    }
    return isSystemFile(path) || !file.canRead()
        ? stampOf(file)
        : Checksum.of(DiskAccess.read(file.toPath()));
  }
}
