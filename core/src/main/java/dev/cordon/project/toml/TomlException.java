package dev.cordon.project.toml;

/** A TOML file cannot be used. The message names the file, the line and the cause. */
public final class TomlException extends RuntimeException {
  private static final long serialVersionUID = 1;

  TomlException(String message) {
    super(message);
  }
}
