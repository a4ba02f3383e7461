package dev.cordon.project;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;

/** Names files in a sentence. */
public final class FileNames {
  private static final int MOST_NAMED = 5;

  private FileNames() {}

  /** The path from the working folder, if the file lies below it. */
  public static String of(Path file) {
    Path here = Path.of("").toAbsolutePath();
    return (file.startsWith(here) ? here.relativize(file) : file).toString();
  }

  /** The note on files that take no part; the reason follows "files that". */
  public static String leftOut(Collection<Path> files, String reason) {
    return "files that " + reason + " play no part: " + some(files);
  }

  /** The first few, and how many follow. */
  public static String some(Collection<Path> files) {
    List<String> names = files.stream().distinct().map(FileNames::of).toList();
    int more = names.size() - MOST_NAMED;
    return more <= 0
        ? String.join(", ", names)
        : String.join(", ", names.subList(0, MOST_NAMED)) + " and " + more + " more";
  }
}
