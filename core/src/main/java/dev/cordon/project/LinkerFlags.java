package dev.cordon.project;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the linker script in the words of a command that links. */
final class LinkerFlags {
  private LinkerFlags() {}

  /** The last script that exists, beside the command or in one of its {@code -L} folders. */
  static Optional<Path> scriptOf(List<String> command, Path folder) {
    List<String> words = new ArrayList<>();
    for (String word : command) {
      words.addAll(
          word.startsWith("-Wl,") ? List.of(word.substring(4).split(",", -1)) : List.of(word));
    }
    words.removeIf("-Xlinker"::equals);
    List<Path> folders = new ArrayList<>(List.of(folder));
    valuesOf(words, "-L").forEach(name -> folders.add(SourceFiles.resolve(folder, name)));
    List<String> names = new ArrayList<>(valuesOf(words, "-T"));
    names.addAll(valuesOf(words, "--script"));
    return names.reversed().stream()
        .flatMap(name -> folders.stream().map(each -> SourceFiles.resolve(each, name)))
        .filter(Files::isRegularFile)
        .findFirst();
  }

  private static List<String> valuesOf(List<String> words, String option) {
    List<String> values = new ArrayList<>();
    for (int i = 0; i < words.size(); i++) {
      if (words.get(i).equals(option) && i + 1 < words.size()) {
        values.add(words.get(i + 1));
      } else if (words.get(i).startsWith(option)) {
        values.add(words.get(i).substring(option.length()).replaceFirst("^=", ""));
      }
    }
    return values;
  }
}
