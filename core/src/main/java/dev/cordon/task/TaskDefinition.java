package dev.cordon.task;

import dev.cordon.check.setup.PropertyFile;
import dev.cordon.project.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** An SV-COMP task-definition file: one program, and the properties that it is checked for. */
public final class TaskDefinition {
  private static final int LARGEST_FILE = 1 << 20;

  private final Path file;
  private final PropertyFiles propertyFiles;
  private final String origin;
  private final List<Path> inputs = new ArrayList<>();
  private final Optional<String> dataModel;
  private final List<YamlValue> properties;

  TaskDefinition(Path file, PropertyFiles propertyFiles) {
    this.file = file;
    this.propertyFiles = propertyFiles;
    YamlValue document = YamlValue.read(file, LARGEST_FILE, "task definition");
    document.field("format_version").oneOf("0.1", "1.0", "2.0", "2.1");
    YamlValue patterns = document.field("input_files");
    origin = patterns.place();
    patterns.elements().forEach(pattern -> inputs.addAll(expand(pattern)));
    if (inputs.isEmpty()) {
      throw patterns.mistake("'input_files' is empty");
    }
    Optional<YamlValue> options = document.optional("options");
    options.flatMap(each -> each.optional("language")).ifPresent(each -> each.oneOf("C", "Ada"));
    dataModel =
        options
            .flatMap(each -> each.optional("data_model"))
            .map(each -> each.oneOf("ILP32", "LP64"));
    properties = document.optional("properties").map(YamlValue::elements).orElse(List.of());
  }

  public static TaskDefinition read(Path file) {
    return new TaskDefinition(file, new PropertyFiles());
  }

  /** Whether a file is named as a task definition is. */
  public static boolean isNamedLikeOne(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return lower.endsWith(".yml") || lower.endsWith(".yaml");
  }

  public List<Path> inputs() {
    return List.copyOf(inputs);
  }

  /** {@code ILP32} or {@code LP64}. */
  public Optional<String> dataModel() {
    return dataModel;
  }

  /** One property file that asks for all that the task's files do, apart from test coverage. */
  public Optional<PropertyFile> allProperties() {
    List<PropertyFile> files = properties.stream().map(this::propertyFile).toList();
    List<PropertyFile> checks = files.stream().filter(each -> !each.isAboutCoverage()).toList();
    if (checks.size() <= 1) {
      return (checks.isEmpty() ? files : checks).stream().findFirst();
    }
    try {
      String text = String.join("\n", checks.stream().map(each -> each.text().strip()).toList());
      return Optional.of(PropertyFile.parse(file.toString(), text));
    } catch (BadInputException e) {
      throw new BadInputException(
          origin + ": its properties cannot be checked together; choose one with --property", e);
    }
  }

  /** A task for each property, or one for the strict default if there is none. */
  List<Task> tasks(String name, String family) {
    if (properties.isEmpty()) {
      return List.of(
          new Task(name, family, origin, Task.STRICT, Optional.empty(), ask(Optional.empty())));
    }
    List<Task> tasks = new ArrayList<>();
    for (YamlValue entry : properties) {
      try {
        PropertyFile property = propertyFile(entry);
        String label = TextFile.stem(Path.of(property.name()));
        tasks.add(
            new Task(name, family, origin, label, expectation(entry), ask(Optional.of(property))));
      } catch (BadInputException e) {
        tasks.add(Task.malformed(name, family, entry.place(), String.valueOf(e.getMessage())));
      }
    }
    return tasks;
  }

  private TaskQuery ask(Optional<PropertyFile> property) {
    Path directory = file.toAbsolutePath().normalize().resolveSibling("");
    return new TaskQuery(
        directory,
        inputs.stream()
            .map(input -> directory.relativize(input.toAbsolutePath().normalize()).toString())
            .toList(),
        List.of(),
        dataModel.map(model -> List.of("--data-model=" + model)).orElse(List.of()),
        property);
  }

  private PropertyFile propertyFile(YamlValue entry) {
    YamlValue pattern = entry.field("property_file");
    List<Path> matches = expand(pattern);
    if (matches.size() > 1) {
      throw pattern.mistake("'" + pattern.text() + "' matches more than one property file");
    }
    try {
      return propertyFiles.at(matches.getFirst());
    } catch (BadInputException e) {
      throw pattern.mistake(String.valueOf(e.getMessage()));
    }
  }

  private static Optional<Expectation> expectation(YamlValue entry) {
    Optional<String> verdict =
        entry.optional("expected_verdict").map(each -> each.oneOf("true", "false"));
    Optional<YamlValue> subproperty = entry.optional("subproperty");
    if (!verdict.equals(Optional.of("false")) || subproperty.isEmpty()) {
      return verdict.map(Expectation::new);
    }
    YamlValue violated = subproperty.get();
    return Optional.of(
        Expectation.parse("false(" + violated.text() + ")")
            .orElseThrow(() -> violated.mistake("'" + violated.text() + "' is no property")));
  }

  private List<Path> expand(YamlValue pattern) {
    List<Path> matches = pattern.text().isEmpty() ? List.of() : Glob.expand(pattern.text(), file);
    if (matches.isEmpty()) {
      throw pattern.mistake("no file matches '" + pattern.text() + "'");
    }
    return matches;
  }
}
