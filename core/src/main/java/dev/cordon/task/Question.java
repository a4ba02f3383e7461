package dev.cordon.task;

import dev.cordon.check.PropertyFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * All that a check learns of a task. Neither its name nor its expected verdict is part of it.
 *
 * @param directory absolute; the other paths start from it
 * @param options further words for {@code cordon check}
 */
public record Question(
    Path directory,
    List<String> inputs,
    List<String> includeFolders,
    List<String> options,
    Optional<PropertyFile> property)
    implements Task.Subject {
  private static final String MODEL = "--model=";

  /** The arguments of {@code cordon check} that ask it, apart from the property. */
  public List<String> arguments() {
    List<String> words = new ArrayList<>(options);
    includeFolders.forEach(folder -> words.add("-I" + folder));
    words.add("--");
    words.addAll(inputs);
    return words;
  }

  /** The C files whose functions stand in for others. */
  public List<String> models() {
    return options.stream()
        .filter(word -> word.startsWith(MODEL))
        .map(word -> word.substring(MODEL.length()))
        .toList();
  }

  /** This question with further include folders and options. */
  public Question with(List<String> furtherFolders, List<String> furtherOptions) {
    List<String> folders = new ArrayList<>(includeFolders);
    folders.addAll(furtherFolders);
    List<String> words = new ArrayList<>(options);
    words.addAll(furtherOptions);
    return new Question(directory, inputs, List.copyOf(folders), List.copyOf(words), property);
  }
}
