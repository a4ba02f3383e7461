package dev.cordon.witness;

import dev.cordon.check.result.SavedFinding;
import dev.cordon.check.setup.PropertyFile;
import dev.cordon.input.Choice;
import dev.cordon.input.Input;
import dev.cordon.project.BadInputException;
import dev.cordon.report.json.FindingFile;
import dev.cordon.report.source.WorkingDirectory;
import dev.cordon.target.DataModel;
import dev.cordon.task.TaskDefinition;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * What a replay takes from a violation witness, whoever wrote it.
 *
 * @param finding the saved finding that Cordon's own witnesses hold
 */
public record WitnessValues(
    Path file,
    List<String> programFiles,
    String specification,
    DataModel dataModel,
    List<Value> values,
    Optional<String> finding) {
  static final int LARGEST_FILE = 1 << 28;
  static final String NO_RUN = " is no violation witness, so it holds no run to replay";

  /**
   * What a call returns.
   *
   * @param function empty where only the place tells it
   * @param column 0 if it is not given
   */
  public record Value(String constant, String function, String file, int line, int column) {}

  /** Whether a file is named as a witness is. */
  public static boolean isNamedLikeOne(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".graphml")
        || TaskDefinition.isNamedLikeOne(name);
  }

  public static WitnessValues read(Path file) {
    return TaskDefinition.isNamedLikeOne(file.toString())
        ? YamlReader.read(file)
        : GraphmlReader.read(file);
  }

  /** The finding within, with the values that the witness states in place of its own. */
  public Optional<SavedFinding> savedFinding(WorkingDirectory directory) {
    return finding
        .map(text -> FindingFile.parse(file, text.getBytes(StandardCharsets.UTF_8), directory))
        .map(
            saved ->
                new SavedFinding(
                    saved.setup(),
                    saved.entry(),
                    restated(saved.input()),
                    saved.kind(),
                    saved.function()));
  }

  /** YAML may give the formula alone. */
  public PropertyFile property() {
    boolean isBare = specification.strip().startsWith("G");
    return PropertyFile.parse(
        "the specification in " + file,
        isBare ? "CHECK( init(main()), LTL(" + specification + ") )" : specification);
  }

  /** The program, as named from the working folder or else beside the witness. */
  public List<Path> sources(WorkingDirectory directory) {
    List<Path> sources = new ArrayList<>();
    for (String name : programFiles) {
      Path named = directory.resolve(name);
      Path source = Files.exists(named) ? named : file.resolveSibling(baseName(name));
      if (!Files.isRegularFile(source)) {
        throw new BadInputException(
            "cannot find " + name + ", the program of " + file + "; name it after the witness");
      }
      sources.add(source);
    }
    return sources;
  }

  /** The input that the stated values make alone, for these sources. */
  public Input input(List<Path> sources) throws IOException {
    List<ProgramFile> files = new ArrayList<>();
    for (Path source : sources) {
      files.add(new ProgramFile(source));
    }
    List<Choice> choices = new ArrayList<>();
    for (Value value : values) {
      functionOf(value, files)
          .flatMap(
              name ->
                  WitnessConstants.parse(name, WitnessConstants.formatOf(name), value.constant()))
          .ifPresent(choices::add);
    }
    return new Input(choices, Map.of(), Map.of(), Map.of());
  }

  private static Optional<String> functionOf(Value value, List<ProgramFile> files) {
    if (!value.function().isEmpty()) {
      return Optional.of(value.function());
    }
    return files.stream()
        .filter(each -> files.size() == 1 || baseName(each.name()).equals(baseName(value.file())))
        .findFirst()
        .flatMap(each -> each.firstCall(value.line(), value.column()))
        .map(ProgramFile.Call::function);
  }

  /** Where a header asked for input too, values and choices cannot be paired, and these stay. */
  private Input restated(Input saved) {
    if (saved.choices().stream().filter(WitnessConstants::canState).count() != values.size()) {
      return saved;
    }
    Iterator<Value> stated = values.iterator();
    List<Choice> choices = new ArrayList<>();
    for (Choice choice : saved.choices()) {
      choices.add(WitnessConstants.canState(choice) ? restated(choice, stated.next()) : choice);
    }
    return new Input(choices, saved.streams(), saved.residue(), saved.addresses());
  }

  private Choice restated(Choice choice, Value value) {
    String constant = value.constant().strip();
    return WitnessConstants.parse(choice.label(), choice.format(), constant)
        .orElseThrow(() -> new BadInputException(file + ": '" + constant + "' is no constant"));
  }

  private static String baseName(String name) {
    return name.substring(name.lastIndexOf('/') + 1);
  }
}
