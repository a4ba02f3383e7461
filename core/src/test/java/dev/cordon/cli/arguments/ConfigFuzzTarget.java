package dev.cordon.cli.arguments;

import dev.cordon.project.toml.TomlException;
import dev.cordon.project.toml.TomlValue;
import java.nio.file.Path;

/** Any bytes are a {@code cordon.toml} or a mistake of the user's. */
public final class ConfigFuzzTarget {
  private ConfigFuzzTarget() {}

  public static void fuzzerTestOneInput(byte[] data) {
    try {
      var _ = new ConfigFile(TomlValue.parse(Path.of("cordon.toml"), data));
    } catch (TomlException _) {
      // The one way to refuse.
    }
  }
}
