package dev.cordon.project.alire;

import dev.cordon.project.toml.TomlValue;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What {@code alr} would set up for a crate, from the dependencies that are on disk. Nothing is
 * downloaded, and no action of a manifest is run.
 */
public final class CrateSolution {
  /** Crates of the tool chain, which have no sources. */
  private static final Pattern TOOLS =
      Pattern.compile("gprbuild|gnat(prove|cov|_native|_external|_\\w+_elf)?");

  private final Crate root;
  private final Map<String, Crate> crates = new LinkedHashMap<>();
  private final Map<String, Path> pins = new HashMap<>();
  private final Set<String> installed = new HashSet<>();
  private final SortedSet<String> missing = new TreeSet<>();

  public CrateSolution(Crate root) {
    this.root = root;
    add(root.name(), root);
  }

  /** The names of the dependencies that are not on disk. */
  public List<String> missing() {
    return List.copyOf(missing);
  }

  /** The folders that hold the project files of the crates. */
  public List<Path> projectPath() {
    return crates.values().stream()
        .flatMap(
            crate ->
                crate.projectFiles().stream()
                    .map(file -> crate.folder().resolve(file).resolveSibling("").normalize()))
        .distinct()
        .toList();
  }

  /**
   * The scenario variables that the manifests set, each {@code NAME=VALUE}; the last one counts.
   */
  public List<String> scenario() {
    return List.copyOf(crates.values()).reversed().stream()
        .flatMap(crate -> crate.members("gpr-set-externals").stream())
        .map(each -> each.key() + "=" + each.text())
        .toList();
  }

  /** The texts of the configuration files that the crates lack, by their paths. */
  public SortedMap<Path, String> generatedFiles() {
    Map<String, TomlValue> settings = settings();
    SortedMap<Path, String> files = new TreeMap<>();
    for (Crate crate : crates.values()) {
      List<String> imports = new ArrayList<>();
      for (TomlValue dependency : crate.members("depends-on")) {
        Crate known = crates.get(nameOf(dependency));
        if (known != null) {
          known
              .projectFiles()
              .forEach(file -> imports.add(file.substring(file.lastIndexOf('/') + 1)));
        } else if (installed.contains(nameOf(dependency))) {
          imports.add(nameOf(dependency) + ".gpr");
        }
      }
      files.putAll(
          CrateConfiguration.of(
              crate, profileOf(crate), imports.stream().distinct().toList(), settings));
    }
    files.keySet().removeIf(Files::exists);
    return files;
  }

  private Map<String, TomlValue> settings() {
    Map<String, TomlValue> settings = new HashMap<>();
    for (Crate crate : crates.values()) {
      for (TomlValue option : crate.members("configuration")) {
        for (TomlValue other :
            option.plainKey().equals("values") ? option.members() : List.<TomlValue>of()) {
          other
              .members()
              .forEach(
                  value -> settings.putIfAbsent(nameOf(other) + "." + value.plainKey(), value));
        }
      }
    }
    return settings;
  }

  private String profileOf(Crate crate) {
    List<TomlValue> profiles = root.members("build-profiles");
    return Stream.of(crate.name(), "*")
        .flatMap(name -> profiles.stream().filter(each -> nameOf(each).equals(name)))
        .map(each -> Crate.identifier(each, each.text()).toLowerCase(Locale.ROOT))
        .findFirst()
        .orElse(crate.folder().equals(root.folder()) ? "development" : "release");
  }

  private void add(String name, Crate crate) {
    crates.put(name, crate);
    Set<String> wanted = new LinkedHashSet<>();
    for (TomlValue pin : crate.members("pins")) {
      if (pin.isTable()) {
        pin.member("path")
            .ifPresent(path -> pins.putIfAbsent(nameOf(pin), crate.folder().resolve(path.text())));
      }
    }
    crate.members("depends-on").forEach(each -> wanted.add(Crate.identifier(each, nameOf(each))));
    for (String other : wanted) {
      if (!crates.containsKey(other) && !TOOLS.matcher(other).matches()) {
        find(other)
            .ifPresentOrElse(
                found -> add(other, found),
                () -> (isInstalled(other) ? installed : missing).add(other));
      }
    }
  }

  /** The newest download counts, where there are several. */
  private Optional<Crate> find(String name) {
    if (pins.containsKey(name)) {
      return Crate.in(pins.get(name));
    }
    Path own = root.folder().resolve("alire/cache");
    Path shared = Path.of(variable("HOME"), ".local/share/alire/releases");
    Pattern versioned = Pattern.compile(name + "(_\\d+\\..*|_\\p{XDigit}{8})?");
    return Stream.of(own.resolve("pins"), own.resolve("dependencies"), shared)
        .flatMap(
            store ->
                Stream.of(Objects.requireNonNullElse(store.toFile().listFiles(), new File[0]))
                    .filter(folder -> versioned.matcher(folder.getName()).matches())
                    .sorted(Comparator.comparingLong(File::lastModified).reversed()))
        .flatMap(folder -> Stream.of(folder.toPath(), folder.toPath().resolve(name)))
        .flatMap(folder -> Crate.in(folder).stream())
        .filter(crate -> crate.name().equals(name))
        .findFirst();
  }

  private static boolean isInstalled(String name) {
    return Stream.of(
            (variable("GPR_PROJECT_PATH") + ":" + variable("ADA_PROJECT_PATH") + ":/usr/share/gpr")
                .split(":", -1))
        .anyMatch(
            folder -> !folder.isEmpty() && Files.isRegularFile(Path.of(folder, name + ".gpr")));
  }

  private static String nameOf(TomlValue crate) {
    return crate.key().toLowerCase(Locale.ROOT);
  }

  private static String variable(String name) {
    return Objects.requireNonNullElse(System.getenv(name), "");
  }
}
