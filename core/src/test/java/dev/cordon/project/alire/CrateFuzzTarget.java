package dev.cordon.project.alire;

import dev.cordon.project.toml.TomlException;
import dev.cordon.project.toml.TomlValue;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Any bytes are an {@code alire.toml} or a mistake of the user's. */
public final class CrateFuzzTarget {
  private CrateFuzzTarget() {}

  public static void fuzzerTestOneInput(byte[] data) {
    try {
      Crate crate =
          new Crate(Path.of("/absent/crate"), TomlValue.parse(Path.of("alire.toml"), data));
      CrateSolution solution = new CrateSolution(crate);
      solution.generatedFiles();
      solution.scenario();
      solution.projectPath();
    } catch (TomlException | InvalidPathException _) {
      // The ways to refuse.
    }
  }
}
