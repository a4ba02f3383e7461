package dev.cordon.project;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A source that is not checked as it is built.
 *
 * @param targets the programs and libraries that it is built for, where the build system tells
 */
public record Omission(Path file, Set<String> targets, String reason) {
  static final String OTHER_LANGUAGE = "only C and Ada are supported";

  public static Omission of(SourceFile source, String reason) {
    return new Omission(source.file(), source.targets(), reason);
  }

  /** For each reason, a sentence that names its files. */
  public static List<String> sentences(List<Omission> omissions) {
    List<String> sentences = new ArrayList<>();
    byReason(omissions)
        .forEach(
            (reason, files) ->
                sentences.add(FileNames.some(files) + " could not be checked as built: " + reason));
    return sentences;
  }

  /** The same for files that are taken to be no part of the program. */
  public static List<String> notes(List<Omission> omissions) {
    List<String> notes = new ArrayList<>();
    byReason(omissions)
        .forEach(
            (reason, files) ->
                notes.add(
                    "the program does not need " + FileNames.some(files) + " (" + reason + ")"));
    return notes;
  }

  private static Map<String, List<Path>> byReason(List<Omission> omissions) {
    Map<String, List<Path>> files = new LinkedHashMap<>();
    for (Omission omission : omissions) {
      files.computeIfAbsent(omission.reason, _ -> new ArrayList<>()).add(omission.file);
    }
    return files;
  }
}
