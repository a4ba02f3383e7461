package dev.cordon.project;

import java.nio.file.Path;
import java.util.Objects;

/**
 * Where Cordon's own files are.
 *
 * @param home holds {@code gcc-plugin/} and {@code runtime/}, and may be read-only
 * @param cache holds only what can be made again
 */
public record Installation(Path home, Path cache) {
  /** The installation that the launcher and the environment name. */
  public static Installation current() {
    Path home = Path.of(System.getProperty("cordon.home", ""));
    return new Installation(home.toAbsolutePath(), cacheFolder().toAbsolutePath());
  }

  public Path plugin() {
    return home.resolve("gcc-plugin");
  }

  /** The plugin and the models, as compiled when Cordon was installed. A checkout has none. */
  public Path prebuilt() {
    return home.resolve("prebuilt");
  }

  public Path runtime() {
    return home.resolve("runtime");
  }

  private static Path cacheFolder() {
    String own = variable("CORDON_CACHE");
    if (!own.isEmpty()) {
      return Path.of(own);
    }
    String shared = variable("XDG_CACHE_HOME");
    if (!shared.isEmpty()) {
      return Path.of(shared, "cordon");
    }
    String home = variable("HOME");
    return Path.of(home.isEmpty() ? System.getProperty("user.home") : home, ".cache", "cordon");
  }

  private static String variable(String name) {
    return Objects.requireNonNullElse(System.getenv(name), "");
  }
}
