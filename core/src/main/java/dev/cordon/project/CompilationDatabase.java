package dev.cordon.project;

import dev.cordon.json.JsonValue;
import dev.cordon.target.DataModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Reads a {@code compile_commands.json}, the format that Clang's tools define. */
final class CompilationDatabase {
  private final Path path;
  private final List<CompileCommand> inC = new ArrayList<>();
  private final List<Path> foreign = new ArrayList<>();
  private final List<Path> missing = new ArrayList<>();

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
    return new CompileCommand(
        file, folder, words.isEmpty() ? ShellWords.split(entry.field("command").string()) : words);
  }

  /** The response files of C++ modules exist only after a build, so only those for C are read. */
  private void add(CompileCommand command) {
    if (!command.isC()) {
      foreign.add(command.file());
    } else if (!Files.isRegularFile(command.file())) {
      missing.add(command.file());
    } else {
      List<String> words = ShellWords.withResponseFiles(command.words(), command.folder());
      inC.add(new CompileCommand(command.file(), command.folder(), words));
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
                  + missing.getFirst()
                  + "; if the project has moved, have its build system write the database again");
    }
    List<String> notes = new ArrayList<>();
    if (!foreign.isEmpty()) {
      notes.add(FileNames.leftOut(foreign, "are not C"));
    }
    if (!missing.isEmpty()) {
      notes.add(FileNames.leftOut(missing, "do not exist, perhaps until a build"));
    }
    inC.stream()
        .flatMap(command -> command.processor().stream())
        .distinct()
        .forEach(processor -> notes.add(processor.note()));
    Optional<DataModel> dataModel =
        inC.stream().flatMap(command -> command.dataModel().stream()).findFirst();
    if (dataModel.equals(Optional.of(DataModel.ILP32))) {
      notes.add(
          "the data model is ILP32, as the compile commands say, unless --data-model is given");
    }
    List<SourceFile> sources =
        inC.stream().map(each -> each.source(SourceFile.Role.LISTED)).toList();
    return new ProjectDescription(sources, List.of(), dataModel, notes);
  }
}
