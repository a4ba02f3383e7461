package dev.cordon.capture;

import dev.cordon.json.Json;
import dev.cordon.json.JsonValue;
import dev.cordon.project.ShellWords;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import tools.jackson.core.JsonGenerator;

/**
 * An entry of a compilation database.
 *
 * @param file absolute; a source, or the first object of a command that links
 */
record RecordedCommand(Path directory, Path file, List<String> arguments) {
  private static final Pattern SOURCE =
      Pattern.compile("(?s)[^-].*\\.(c|i|s|S|sx|C|cc|cp|cpp|cxx|c\\+\\+|m|mm)");
  private static final Set<String> TAKING_A_FILE =
      Set.of("-o", "-include", "-imacros", "-MF", "-MT", "-MQ", "-dumpbase");
  private static final Set<String> MAKING_NO_CODE =
      Set.of("-E", "-M", "-MM", "-fsyntax-only", "-###");

  /** The entries for one run of a compiler. A command that links counts for its linker script. */
  static List<RecordedCommand> of(Path directory, List<String> arguments) {
    List<String> sources = new ArrayList<>();
    List<String> objects = new ArrayList<>();
    for (int i = 1; i < arguments.size(); i++) {
      String word = arguments.get(i);
      if (MAKING_NO_CODE.contains(word)) {
        return List.of();
      }
      if (!TAKING_A_FILE.contains(arguments.get(i - 1))) {
        if (SOURCE.matcher(word).matches()) {
          sources.add(word);
        } else if (word.endsWith(".o")) {
          objects.add(word);
        }
      }
    }
    boolean hasScript =
        arguments.stream().anyMatch(word -> word.matches("(?s)(-Wl,(.*,)?)?(-T|--script).*"));
    return (sources.isEmpty() && hasScript ? objects.stream().limit(1) : sources.stream())
        .map(name -> new RecordedCommand(directory, directory.resolve(name).normalize(), arguments))
        .toList();
  }

  static RecordedCommand read(JsonValue entry, Path home) {
    Path directory = home.resolve(entry.field("directory").string());
    return new RecordedCommand(
        directory,
        directory.resolve(entry.field("file").string()).normalize(),
        entry.has("arguments")
            ? entry.field("arguments").strings()
            : ShellWords.split(entry.field("command").string(), ShellWords.Quoting.SHELL));
  }

  void write(JsonGenerator json) {
    json.writeStringProperty("directory", directory.toString());
    json.writeStringProperty("file", file.toString());
    Json.strings(json, "arguments", arguments);
  }

  /** A later command with the same file and output replaces this one. */
  String key() {
    int flag = arguments.lastIndexOf("-o");
    return file
        + "\0"
        + directory
        + "\0"
        + (flag >= 0 && flag + 1 < arguments.size() ? arguments.get(flag + 1) : "");
  }
}
