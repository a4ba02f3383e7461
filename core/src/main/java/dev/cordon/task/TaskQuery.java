package dev.cordon.task;

import dev.cordon.check.setup.PropertyFile;
import dev.cordon.project.BoardOptions;
import dev.cordon.project.CompileRequest;
import dev.cordon.target.DataModel;
import dev.cordon.target.TargetMachine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * All that a check learns of a task. Neither its name nor its expected verdict is part of it.
 *
 * @param directory absolute; the other paths start from it
 * @param options further words for {@code cordon check}
 */
public record TaskQuery(
    Path directory,
    List<String> inputs,
    List<String> includeFolders,
    List<String> options,
    Optional<PropertyFile> property)
    implements Task.Subject {
  /** The arguments of {@code cordon check} that ask it, apart from the property. */
  public List<String> arguments() {
    List<String> words = new ArrayList<>(options);
    includeFolders.forEach(folder -> words.add("-I" + folder));
    words.add("--");
    words.addAll(inputs);
    return words;
  }

  /** The sources, and what decides which of them are read. */
  public CompileRequest request() {
    return new CompileRequest(
        paths(inputs),
        paths(valuesOf("--model")),
        paths(includeFolders),
        valuesOf("-D"),
        valuesOf("-X"),
        Stream.of(DataModel.values())
            .filter(
                model -> valuesOf("--data-model").stream().anyMatch(model.name()::equalsIgnoreCase))
            .findFirst(),
        new BoardOptions(
            valuesOf("--target").stream()
                .flatMap(name -> TargetMachine.named(name).stream())
                .findFirst(),
            paths(valuesOf("--linker-script")).stream().findFirst(),
            List.of(),
            List.of()),
        List.of());
  }

  /** The folders and files besides the sources that a verdict depends on. */
  public List<Path> hints() {
    return paths(
        Stream.of("--corpus", "--dict", "--linker-script")
            .flatMap(option -> valuesOf(option).stream())
            .toList());
  }

  /** This question with further include folders and options. */
  public TaskQuery with(List<String> furtherFolders, List<String> furtherOptions) {
    List<String> folders = new ArrayList<>(includeFolders);
    folders.addAll(furtherFolders);
    List<String> words = new ArrayList<>(options);
    words.addAll(furtherOptions);
    return new TaskQuery(directory, inputs, List.copyOf(folders), List.copyOf(words), property);
  }

  private List<String> valuesOf(String option) {
    String joined = option.startsWith("--") ? option + "=" : option;
    List<String> values = new ArrayList<>();
    for (Iterator<String> words = options.iterator(); words.hasNext(); ) {
      String word = words.next();
      if (word.equals(option) && words.hasNext()) {
        values.add(words.next());
      } else if (word.startsWith(joined)) {
        values.add(word.substring(joined.length()));
      }
    }
    return values;
  }

  private List<Path> paths(List<String> names) {
    return names.stream().map(directory::resolve).toList();
  }
}
