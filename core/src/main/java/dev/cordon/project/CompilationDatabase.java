package dev.cordon.project;

import dev.cordon.json.JsonValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Reads a {@code compile_commands.json}, the format that Clang's tools define. */
final class CompilationDatabase {
  private final Path path;
  private final List<CompileCommand> inC = new ArrayList<>();
  private final List<Omission> foreign = new ArrayList<>();
  private final List<Omission> missing = new ArrayList<>();

  private final Set<Path> linkerScripts = new LinkedHashSet<>();

  private CompilationDatabase(Path path) {
    this.path = path;
  }

  static ProjectDescription read(Path path) {
    CompilationDatabase database = new CompilationDatabase(path);
    for (JsonValue entry : entriesOf(path)) {
      try {
        database.add(database.commandOf(entry));
      } catch (BadInputException | InvalidPathException | JsonValue.MalformedException e) {
        throw new BadInputException(path + ":" + entry.line() + ": " + e.getMessage(), e);
      }
    }
    return database.description();
  }

  private static List<JsonValue> entriesOf(Path path) {
    String refusal = path + " is no compilation database, which is a JSON array of commands: ";
    try {
      return JsonValue.parse(Files.readAllBytes(path)).elements();
    } catch (JsonValue.MalformedException e) {
      throw new BadInputException(refusal + e.getMessage(), e);
    } catch (IOException e) {
      throw new BadInputException("cannot read " + path, e);
    }
  }

  private CompileCommand commandOf(JsonValue element) {
    JsonValue entry = element.named("an entry");
    Path home = Objects.requireNonNull(path.toAbsolutePath().getParent());
    Path folder = SourceFiles.resolve(home, entry.field("directory").string());
    Path file = SourceFiles.resolve(folder, entry.field("file").string());
    List<String> words = entry.has("arguments") ? entry.field("arguments").strings() : List.of();
    if (words.isEmpty() && !entry.has("command")) {
      throw new BadInputException("an entry lacks the string 'command' or the array 'arguments'");
    }
    return CompileCommand.of(file, folder, words.isEmpty() ? split(entry) : words);
  }

  /** On Windows a backslash separates folders, and escapes nothing but a quote. */
  private static List<String> split(JsonValue entry) {
    String command = entry.field("command").string();
    boolean isFromWindows = entry.field("file").string().contains("\\");
    return ShellWords.split(isFromWindows ? command.replaceAll("\\\\(?!\")", "$0$0") : command);
  }

  /** The response files of C++ modules exist only after a build, so only those for C are read. */
  private void add(CompileCommand command) {
    command.linkerScript().ifPresent(linkerScripts::add);
    if (command.isHeader() || command.onlyLinks()) {
      return;
    }
    if (!command.isC()) {
      foreign.add(new Omission(command.file(), command.targets(), Omission.OTHER_LANGUAGE));
    } else if (!Files.isRegularFile(command.file())) {
      missing.add(
          new Omission(command.file(), command.targets(), "no such file, perhaps until a build"));
    } else {
      List<String> words = ShellWords.withResponseFiles(command.words(), command.folder());
      inC.add(CompileCommand.of(command.file(), command.folder(), words));
    }
  }

  private ProjectDescription description() {
    if (inC.isEmpty()) {
      throw new BadInputException(
          missing.isEmpty()
              ? path + " lists no C file" + (foreign.isEmpty() ? "" : "; C++ is not supported")
              : "no C file that "
                  + path
                  + " lists exists, such as "
                  + missing.getFirst().file()
                  + "; if the project has moved, have its build system write the database again");
    }
    List<Omission> omissions = new ArrayList<>(foreign);
    omissions.addAll(missing);
    return new ProjectDescription(
        inC.stream().map(command -> command.configuration(SourceFile.Role.LISTED)).toList(),
        List.of(),
        omissions,
        inC.stream().flatMap(command -> command.note().stream()).distinct().toList(),
        List.copyOf(linkerScripts));
  }
}
