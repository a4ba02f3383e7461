package dev.cordon.project;

import dev.cordon.project.ldscript.LinkerScript;
import dev.cordon.project.ldscript.ScriptException;
import dev.cordon.project.ldscript.ScriptParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Reads a linker script and those that it includes. */
final class LinkerScriptFile {
  private static final int LARGEST_FILE = 1 << 20;

  private LinkerScriptFile() {}

  static LinkerScript read(Path file) {
    try {
      return ScriptParser.parse(
          new ScriptParser.Source(file.toString(), textOf(file)), name -> included(file, name));
    } catch (ScriptException e) {
      throw new BadInputException(e.sentence(), e);
    }
  }

  /**
   * The linker looks in its working folder and the {@code -L} folders, which are near as a rule.
   */
  private static Optional<ScriptParser.Source> included(Path script, String name) {
    for (Path folder = script.toAbsolutePath().getParent();
        folder != null;
        folder = folder.getParent()) {
      Path file = folder.resolve(name);
      if (Files.isRegularFile(file)) {
        return Optional.of(new ScriptParser.Source(FileNames.of(file), textOf(file)));
      }
    }
    return Optional.empty();
  }

  private static String textOf(Path file) {
    SourceFiles.checkReadable(file);
    try {
      if (Files.size(file) > LARGEST_FILE) {
        throw new BadInputException(
            file + " is larger than the 1 MiB that a linker script may have");
      }
      return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new BadInputException("cannot read " + file + ": " + e.getMessage(), e);
    }
  }
}
