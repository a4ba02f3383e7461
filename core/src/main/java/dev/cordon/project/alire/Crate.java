package dev.cordon.project.alire;

import dev.cordon.project.toml.TomlValue;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** An Alire crate, as its {@code alire.toml} describes it. */
public record Crate(Path folder, TomlValue manifest) {
  public static final String MANIFEST = "alire.toml";

  /** How Alire describes the machine that Cordon runs on. */
  static final Map<String, String> HOST =
      Map.of(
          "os", "linux", "host-arch", "x86-64", "word-size", "bits-64", "distribution", "debian");

  /** The crate that a folder holds. Its path is the real one. */
  public static Optional<Crate> in(Path folder) {
    Path file = folder.resolve(MANIFEST);
    if (!Files.isRegularFile(file)) {
      return Optional.empty();
    }
    try {
      return Optional.of(new Crate(folder.toRealPath(), TomlValue.read(file)));
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read " + folder, e);
    }
  }

  /** The nearest crate, in this folder or above it, that has this project file. */
  public static Optional<Crate> around(Path projectFile) {
    for (Path folder = projectFile.getParent(); folder != null; folder = folder.getParent()) {
      if (Files.isRegularFile(folder.resolve(MANIFEST))) {
        return in(folder);
      }
    }
    return Optional.empty();
  }

  public String name() {
    return identifier(manifest.required("name"), manifest.required("name").text())
        .toLowerCase(Locale.ROOT);
  }

  /** Relative to the crate's folder. */
  public List<String> projectFiles() {
    List<String> files = new ArrayList<>();
    values("project-files").forEach(each -> files.add(each.text()));
    return files.isEmpty() ? List.of(name() + ".gpr") : files;
  }

  /** The members of a table, or of all tables of an array, that apply to this machine. */
  List<TomlValue> members(String key) {
    return values(key).stream()
        .flatMap(table -> table.members().stream())
        .filter(member -> !isCase(member))
        .toList();
  }

  /** The values of a key, with those of the cases that apply to this machine. */
  private List<TomlValue> values(String key) {
    List<TomlValue> values = new ArrayList<>();
    manifest.member(key).ifPresent(value -> addApplying(value, values));
    return values;
  }

  private static void addApplying(TomlValue value, List<TomlValue> values) {
    for (TomlValue element : value.elements()) {
      List<TomlValue> cases =
          element.isTable() ? element.members().stream().filter(Crate::isCase).toList() : List.of();
      if (cases.isEmpty() || cases.size() < element.members().size()) {
        values.add(element);
      }
      for (TomlValue choice : cases) {
        String variable = choice.plainKey().replaceAll("^case\\(|\\)$", "");
        String actual = HOST.getOrDefault(variable, "");
        choice.members().stream()
            .filter(each -> List.of(each.plainKey().split("\\s*\\|\\s*", -1)).contains(actual))
            .findFirst()
            .or(() -> choice.member("..."))
            .ifPresent(chosen -> addApplying(chosen, values));
      }
    }
  }

  private static boolean isCase(TomlValue member) {
    return member.plainKey().startsWith("case(");
  }

  /** A name that will stand in generated sources. */
  static String identifier(TomlValue origin, String name) {
    if (!name.matches("[A-Za-z]\\w{0,199}")) {
      throw origin.mistake("a name there is no Ada identifier");
    }
    return name;
  }
}
