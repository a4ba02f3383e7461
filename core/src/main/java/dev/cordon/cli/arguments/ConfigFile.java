package dev.cordon.cli.arguments;

import dev.cordon.check.entrypoint.SpellingSuggestions;
import dev.cordon.project.BadInputException;
import dev.cordon.project.toml.TomlException;
import dev.cordon.project.toml.TomlValue;
import dev.cordon.report.format.Printable;
import dev.cordon.report.source.WorkingDirectory;
import dev.cordon.task.TaskLists;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A {@code cordon.toml}, which holds the usual sources and options of a project. */
public final class ConfigFile {
  private static final String NAME = "cordon.toml";
  private static final String SOURCES = "sources";
  private static final String VERSION = "version";

  /** These would make Cordon run a program, or choose another file than this. */
  private static final Set<Option> REFUSED =
      EnumSet.of(
          Option.NATIVE,
          Option.SANITIZER,
          Option.KEEP,
          Option.SPARK,
          Option.TRIALS,
          Option.TRIAL_TIME,
          Option.CHANGED,
          Option.CONFIG,
          Option.NO_CONFIG);

  /** Either option of a pair on the command line also overrides the other. */
  private static final List<Set<Option>> RIVALS =
      List.of(
          EnumSet.of(Option.ENTRY, Option.ALL_ENTRIES),
          EnumSet.of(Option.PROPERTY, Option.CHECKS),
          EnumSet.of(Option.ANY_STATE, Option.CONTRACTS),
          EnumSet.of(Option.DATA_MODEL, Option.TARGET));

  private static final Map<Option, String> LONG_NAMES =
      Map.of(Option.INCLUDE, "include", Option.DEFINE, "define", Option.SCENARIO, "scenario");

  private final Path folder;
  private final Map<Option, List<String>> values = new EnumMap<>(Option.class);
  private final Map<Option, TomlValue> origins = new EnumMap<>(Option.class);
  private final List<String> sources = new ArrayList<>();

  /** Throws {@link TomlException}. */
  ConfigFile(TomlValue file) {
    folder = file.file().resolveSibling("");
    Set<String> seen = new HashSet<>();
    for (TomlValue member : file.members()) {
      if (!seen.add(member.plainKey())) {
        throw member.mistake(member.key() + " is given twice");
      }
      switch (member.plainKey()) {
        case SOURCES -> member.texts().forEach(name -> sources.add(path(member, name).toString()));
        case VERSION -> {
          if (!member.text().equals("1")) {
            throw member.isNot("1, which this Cordon reads");
          }
        }
        default -> add(optionOf(member), member);
      }
    }
  }

  /** The file that applies to a command line, if any. Lists of tasks bring their own options. */
  public static Optional<ConfigFile> of(
      Command.Syntax syntax, Arguments given, WorkingDirectory directory) {
    if (!syntax.options().contains(Option.CONFIG) || given.has(Option.NO_CONFIG)) {
      return Optional.empty();
    }
    List<String> inputs = inputsOf(syntax, given);
    Optional<Path> file = given.value(Option.CONFIG).map(directory::resolve);
    if (file.isEmpty() && inputs.size() == 1) {
      file = namedBy(directory.resolve(inputs.getFirst()));
    }
    if (file.isEmpty() && inputs.stream().noneMatch(TaskLists::isNamedLikeOne)) {
      file = nearest(directory.path());
    }
    try {
      return file.isEmpty()
          ? Optional.empty()
          : Optional.of(new ConfigFile(TomlValue.read(file.get())));
    } catch (TomlException e) {
      throw new BadInputException(String.valueOf(e.getMessage()), e);
    }
  }

  /** The command line with what this file adds. */
  public Arguments complete(Command.Syntax syntax, Arguments given, WorkingDirectory directory) {
    origins
        .keySet()
        .removeIf(
            option ->
                !syntax.options().contains(option)
                    || isOverridden(option, given)
                    || (option == Option.TIMEOUT && syntax.name().equals("run")));
    Map<Option, List<String>> merged = new EnumMap<>(Option.class);
    origins
        .keySet()
        .forEach(option -> merged.put(option, Objects.requireNonNull(values.get(option))));
    // The first folder that has a header counts, but the last definition of a name.
    given
        .values()
        .forEach(
            (option, own) ->
                merged.merge(
                    option,
                    own,
                    (usual, _) ->
                        option == Option.INCLUDE ? joined(own, usual) : joined(usual, own)));
    merged.remove(Option.CONFIG);
    List<String> inputs = inputsOf(syntax, given);
    if (!inputs.isEmpty()
        && (inputs.size() > 1 || namedBy(directory.resolve(inputs.getFirst())).isEmpty())) {
      return new Arguments(merged, given.operands(), given.afterDashes());
    }
    List<String> rest = given.operands().subList(inputs.size(), given.operands().size());
    String whole = folder.toString().isEmpty() ? "." : folder.toString();
    return new Arguments(
        merged, joined(sources.isEmpty() ? List.of(whole) : sources, rest), rest.size());
  }

  /** A complaint about an option's value, with this file's line if the value came from there. */
  public BadInputException blaming(BadInputException complaint) {
    for (Map.Entry<Option, TomlValue> origin : origins.entrySet()) {
      String message = String.valueOf(complaint.getMessage());
      if (message.startsWith(origin.getKey().flag() + " ")) {
        return new BadInputException(
            String.valueOf(origin.getValue().mistake(message).getMessage()), complaint);
      }
    }
    return complaint;
  }

  private static boolean isOverridden(Option option, Arguments given) {
    return (given.has(option) && !LONG_NAMES.containsKey(option))
        || (option == Option.CONTRACTS && given.has(Option.PROPERTY))
        || RIVALS.stream()
            .anyMatch(pair -> pair.contains(option) && pair.stream().anyMatch(given::has));
  }

  private static List<String> inputsOf(Command.Syntax syntax, Arguments given) {
    return given
        .operands()
        .subList(
            0, given.operands().size() - (syntax.name().equals("run") ? given.afterDashes() : 0));
  }

  private static Optional<Path> namedBy(Path input) {
    Path file = input.endsWith(NAME) ? input : input.resolve(NAME);
    return Files.isRegularFile(file) ? Optional.of(file) : Optional.empty();
  }

  /** The search ends at the root of a repository, and before a folder in which anyone may write. */
  private static Optional<Path> nearest(Path start) {
    Optional<Path> file = namedBy(start);
    Path folder = start.toAbsolutePath();
    while (file.isEmpty() && !Files.exists(folder.resolve(".git")) && folder.getParent() != null) {
      folder = folder.getParent();
      file = namedBy(folder);
    }
    try {
      return file.isPresent()
              && !folder.equals(start.toAbsolutePath())
              && Files.getPosixFilePermissions(folder).contains(PosixFilePermission.OTHERS_WRITE)
          ? Optional.empty()
          : file;
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read " + folder, e);
    }
  }

  private static String keyOf(Option option) {
    return LONG_NAMES.getOrDefault(option, option.flag().substring(2));
  }

  private static Option optionOf(TomlValue member) {
    List<String> known = new ArrayList<>(List.of(SOURCES, VERSION));
    for (Option option : Option.values()) {
      if (option != Option.FORMAT && keyOf(option).equals(member.plainKey())) {
        if (REFUSED.contains(option)) {
          throw member.mistake(option.flag() + " can be given only on the command line");
        }
        return option;
      }
      if (option != Option.FORMAT && !REFUSED.contains(option)) {
        known.add(keyOf(option));
      }
    }
    String key = Printable.abridged(member.key(), 100);
    throw member.mistake(
        member.isTable()
            ? "there is no table [" + key + "]; write its keys at the top of the file"
            : "there is no key '"
                + key
                + "'; did you mean '"
                + SpellingSuggestions.nearest(key, known)
                + "'?");
  }

  private void add(Option option, TomlValue member) {
    List<String> words;
    if (option.form() == Option.Form.FLAG) {
      words = member.truth() ? List.of("") : List.of();
    } else if (member.isTable() && (option == Option.DEFINE || option == Option.SCENARIO)) {
      words = member.members().stream().map(each -> each.key() + "=" + each.text()).toList();
    } else if (option == Option.CHECKS) {
      words = List.of(String.join(",", member.texts()));
    } else {
      words = option.form() == Option.Form.SINGLE ? List.of(member.text()) : member.texts();
      if (words.stream().anyMatch(word -> word.isEmpty() || word.contains("\0"))) {
        throw member.isNot("filled in with text");
      }
    }
    if (!words.isEmpty()) {
      origins.put(option, member);
      values.put(
          option,
          option.takesPath()
              ? words.stream().map(name -> pathFor(option, member, name)).toList()
              : words);
    }
  }

  /** A file that came with a stranger's project may not have Cordon write outside it. */
  private String pathFor(Option option, TomlValue member, String name) {
    Path path = path(member, name);
    if ((option == Option.OUT || option == Option.REPORT) && !real(path).startsWith(real(folder))) {
      throw member.isNot("inside the folder of this file; the command line can name any place");
    }
    return path.toString();
  }

  private Path path(TomlValue member, String name) {
    if (name.isEmpty() || name.chars().anyMatch(Character::isISOControl)) {
      throw member.isNot("a path, with / between folders");
    }
    return folder.resolve(name.replace('\\', '/'));
  }

  /** Where a path leads, whether or not its end exists. */
  private static Path real(Path path) {
    Path whole = path.toAbsolutePath();
    Path parent = whole.getParent();
    try {
      return parent == null || Files.exists(whole, LinkOption.NOFOLLOW_LINKS)
          ? whole.toRealPath()
          : real(parent).resolve(whole.getFileName()).normalize();
    } catch (IOException _) {
      return Path.of("/");
    }
  }

  private static List<String> joined(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
