package dev.cordon.project;

import dev.cordon.ir.DataModel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** Reads a {@code compile_commands.json}, the format that Clang's tools define. */
final class CompilationDatabase {
  private final Path path;
  private final List<CompileCommand> inC = new ArrayList<>();
  private final List<Path> foreign = new ArrayList<>();
  private final List<Path> missing = new ArrayList<>();

  private CompilationDatabase(Path path) {
    this.path = path;
  }

  static Description read(Path path) {
    CompilationDatabase database = new CompilationDatabase(path);
    try (JsonParser json = new JsonFactory().createParser(ObjectReadContext.empty(), path)) {
      database.readEntries(json);
    } catch (JacksonException e) {
      String line = e.getLocation() == null ? "" : " at line " + e.getLocation().getLineNr();
      throw new BadInputException(path + " is invalid or truncated JSON" + line, e);
    }
    return database.description();
  }

  private void readEntries(JsonParser json) {
    if (json.nextToken() != JsonToken.START_ARRAY) {
      throw new BadInputException(
          path + " is no compilation database: that is a JSON array of compile commands");
    }
    while (json.nextToken() != JsonToken.END_ARRAY) {
      int line = json.currentTokenLocation().getLineNr();
      try {
        readEntry(json);
      } catch (BadInputException | InvalidPathException e) {
        throw new BadInputException(path + ":" + line + ": " + e.getMessage(), e);
      }
    }
    if (json.nextToken() != null) {
      throw new BadInputException(path + " has text after the end of its array");
    }
  }

  private void readEntry(JsonParser json) {
    if (json.currentToken() != JsonToken.START_OBJECT) {
      throw new BadInputException("an entry is not an object");
    }
    Map<String, String> fields = new HashMap<>();
    List<String> arguments = new ArrayList<>();
    for (String name = json.nextName(); name != null; name = json.nextName()) {
      JsonToken value = json.nextToken();
      if (value == JsonToken.VALUE_STRING) {
        fields.put(name, json.getString());
      } else if (value == JsonToken.START_ARRAY && name.equals("arguments")) {
        while (json.nextToken() == JsonToken.VALUE_STRING) {
          arguments.add(json.getString());
        }
        if (json.currentToken() != JsonToken.END_ARRAY) {
          throw new BadInputException("'arguments' holds something other than strings");
        }
      } else {
        json.skipChildren();
      }
    }
    Path home = Objects.requireNonNull(path.toAbsolutePath().getParent());
    Path folder = SourceFiles.resolve(home, field(fields, "directory"));
    add(
        new CompileCommand(
            SourceFiles.resolve(folder, field(fields, "file")),
            folder,
            arguments.isEmpty() ? Words.split(field(fields, "command")) : arguments));
  }

  private static String field(Map<String, String> fields, String name) {
    String value = fields.get(name);
    if (value == null) {
      throw new BadInputException(
          "an entry lacks the string '"
              + name
              + (name.equals("command") ? "' or the array 'arguments'" : "'"));
    }
    return value;
  }

  /** The response files of C++ modules exist only after a build, so only those for C are read. */
  private void add(CompileCommand command) {
    if (!command.isC()) {
      foreign.add(command.file());
    } else if (!Files.isRegularFile(command.file())) {
      missing.add(command.file());
    } else {
      List<String> words = Words.withResponseFiles(command.words(), command.folder());
      inC.add(new CompileCommand(command.file(), command.folder(), words));
    }
  }

  private Description description() {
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
    List<Source> sources = inC.stream().map(each -> each.source(Source.Role.LISTED)).toList();
    return new Description(sources, List.of(), dataModel, notes);
  }
}
