package dev.cordon.project;

import java.util.Optional;

/** A source language. */
public enum Language {
  C,
  ADA;

  /** The language of a source file, by the end of its name. */
  public static Optional<Language> of(String file) {
    if (file.endsWith(".c") || file.endsWith(".i")) {
      return Optional.of(C);
    }
    return file.endsWith(".adb") || file.endsWith(".ads") ? Optional.of(ADA) : Optional.empty();
  }
}
