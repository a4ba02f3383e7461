package dev.cordon.project;

import dev.cordon.ReaderFolder;

/** Any bytes are a compilation database or a mistake of the user's. */
public final class DatabaseFuzzTarget {
  private DatabaseFuzzTarget() {}

  public static void fuzzerTestOneInput(byte[] data) {
    ReaderFolder.read("compile_commands.json", data, CompilationDatabase::read);
  }
}
