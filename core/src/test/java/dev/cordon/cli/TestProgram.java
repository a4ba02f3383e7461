package dev.cordon.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.cordon.project.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A source file under {@code tests/} with its header, as {@code tests/README.md} describes it. */
record TestProgram(Path file, Map<String, String> header) {
  private static final Pattern HEADER_LINE =
      Pattern.compile(
          "^(?://|--)\\s*(expect|property|kind|entry|with|options|models|arguments|fuzzer|boards):(.*)$",
          Pattern.MULTILINE);
  private static final Pattern FAULT_MARK = Pattern.compile("(?://|--|/\\*)\\s*fault\\b");

  static List<TestProgram> under(Path folder) throws IOException {
    List<TestProgram> programs = new ArrayList<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(f -> Language.of(f.toString()).isPresent()).sorted().toList()) {
        Map<String, String> header = new HashMap<>();
        Matcher line = HEADER_LINE.matcher(Files.readString(file, ISO_8859_1));
        while (line.find()) {
          header.putIfAbsent(line.group(1), line.group(2).strip());
        }
        if (header.containsKey("expect")) {
          programs.add(new TestProgram(file, header));
        }
      }
    }
    return programs;
  }

  /** Whether the name holds one of the texts that {@code ONLY} lists, separated by commas. */
  static boolean isSelected(String name) {
    return Stream.of(System.getProperty("cordon.only", "").split(",")).anyMatch(name::contains);
  }

  String expectation() {
    return header.get("expect");
  }

  List<String> words(String key) {
    String value = header.getOrDefault(key, "");
    return value.isEmpty() ? List.of() : List.of(value.split("\\s+"));
  }

  List<String> models() {
    return header.containsKey("models") ? words("models") : List.of("LP64");
  }

  static boolean isBoard(String model) {
    return !model.equals("LP64") && !model.equals("ILP32");
  }

  Path folder() {
    return file.getParent();
  }

  List<String> sources() {
    return Stream.concat(Stream.of(file.getFileName().toString()), words("with").stream()).toList();
  }

  /** The file of the same name with another extension. */
  Path sibling(String extension) {
    return file.resolveSibling(file.getFileName().toString().replaceFirst("\\w+$", extension));
  }

  /** A Cordon command on this program, with the options of the header. */
  List<String> command(String name, String model) {
    List<String> command =
        new ArrayList<>(List.of(name, isBoard(model) ? "--target" : "--data-model", model));
    command.addAll(words("options"));
    if (!command.contains("--timeout")) {
      command.addAll(List.of("--timeout", "120"));
    }
    String property = header.getOrDefault("property", "strict");
    if (!property.equals("strict")) {
      Path properties = Cordon.HOME.resolve("tests/properties");
      command.addAll(List.of("--property", properties.resolve(property + ".prp").toString()));
    }
    words("entry").forEach(entry -> command.addAll(List.of("--entry", entry)));
    command.addAll(sources());
    return command;
  }

  /** The marked lines, as {@code name:line}. */
  Set<String> faultPlaces() throws IOException {
    Set<String> places = new TreeSet<>();
    for (String source : sources()) {
      Path path = folder().resolve(source);
      List<String> lines =
          Files.isDirectory(path) ? List.of() : Files.readAllLines(path, ISO_8859_1);
      for (int i = 0; i < lines.size(); i++) {
        if (FAULT_MARK.matcher(lines.get(i)).find()) {
          places.add(path.getFileName() + ":" + (i + 1));
        }
      }
    }
    return places;
  }
}
