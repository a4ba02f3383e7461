package dev.cordon.frontend.gcc;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Runs only the preprocessor on a C file, and takes what it gives even if it complains. */
record Preprocessor(CachedBuild build, Path source, List<String> flags) {
  /** The files that it reads or asks about, and the places of those that would hide them. */
  List<Path> files() {
    Set<Path> read =
        HeaderDependencies.listedIn(
            DiskAccess.text(run(List.of("-M", "-MG", "-MT", "unit", "-MF"))));
    read.add(source);
    return List.copyOf(
        HeaderDependencies.withRivals(read, HeaderProbes.in(read, flags).names(), flags));
  }

  /** The text that it hands to the compiler, one byte to a character. */
  String text() {
    return new String(run(List.of("-E", "-o")), StandardCharsets.ISO_8859_1);
  }

  /** Of the text that it hands to the compiler. */
  String fingerprint() {
    return Checksum.of(run(List.of("-E", "-o")));
  }

  /** The last of the options takes the file that the result goes to. */
  private byte[] run(List<String> options) {
    if (source.toString().endsWith(".i")) {
      return new byte[0];
    }
    try (Workspace workspace = build.workspace()) {
      Path result = workspace.file("result");
      List<String> command = new ArrayList<>(List.of(build.toolchain().gcc()));
      command.addAll(flags);
      command.addAll(options);
      command.addAll(
          List.of(result.toString(), "-xc", "-dumpbase", "unit", DiskAccess.argument(source)));
      workspace.run(command);
      return result.toFile().isFile() ? DiskAccess.read(result) : new byte[0];
    }
  }
}
