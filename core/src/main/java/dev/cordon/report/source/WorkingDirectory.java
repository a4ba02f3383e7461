package dev.cordon.report.source;

import java.nio.file.Path;

/**
 * The folder that the user's relative paths start from.
 *
 * @param path empty for that of the process, so that paths stay as the user typed them
 */
public record WorkingDirectory(Path path) {
  public Path resolve(String name) {
    return path.resolve(name);
  }

  /** The name of a file without this folder in front. */
  public String shorten(String file) {
    String prefix = path.toAbsolutePath() + "/";
    return file.startsWith(prefix) ? file.substring(prefix.length()) : file;
  }
}
