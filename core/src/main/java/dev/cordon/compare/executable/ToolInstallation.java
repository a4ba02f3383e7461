package dev.cordon.compare.executable;

import dev.cordon.compare.host.HostProgram;
import dev.cordon.compare.host.ScratchFolder;
import dev.cordon.target.DataModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The installed parts of one tool.
 *
 * @param compiler compiles C, and links
 */
record ToolInstallation(String compiler, List<String> libraries) {
  private static final String CLANG_PACKAGES = "clang-19 and libclang-rt-19-dev";

  static ToolInstallation of(NativeTool tool, DataModel model, ScratchFolder scratch)
      throws UnavailableException, IOException {
    if (model != DataModel.LP64
        && (tool == NativeTool.MSAN || tool == NativeTool.TSAN || tool == NativeTool.AFL)) {
      throw new UnavailableException("it has no run time for the data model ILP32");
    }
    String processor = model == DataModel.LP64 ? "x86_64" : "i386";
    return switch (tool) {
      case PLAIN, ASAN, UBSAN, TSAN -> new ToolInstallation("gcc", List.of());
      case VALGRIND, HELGRIND -> {
        if (program("valgrind").isEmpty()) {
          throw missing("valgrind");
        }
        yield new ToolInstallation("gcc", List.of());
      }
      case MSAN -> {
        clangLibrary("msan", processor, scratch);
        yield new ToolInstallation(clang(), List.of());
      }
      case LIBFUZZER ->
          new ToolInstallation(
              "gcc", List.of(clangLibrary("fuzzer_no_main", processor, scratch), "-lstdc++"));
      case AFL -> {
        Path runTime =
            program("afl-fuzz")
                .map(fuzzer -> fuzzer.resolveSibling("../lib/afl/afl-compiler-rt.o"))
                .filter(Files::exists)
                .orElseThrow(() -> missing("afl++"));
        yield new ToolInstallation("gcc", List.of(runTime.toString()));
      }
    };
  }

  private static String clang() throws UnavailableException {
    return Stream.of("clang-19", "clang")
        .filter(name -> program(name).isPresent())
        .findFirst()
        .orElseThrow(() -> missing(CLANG_PACKAGES));
  }

  private static String clangLibrary(String name, String processor, ScratchFolder scratch)
      throws UnavailableException, IOException {
    String question = "-print-file-name=libclang_rt." + name + "-" + processor + ".a";
    HostProgram command =
        new HostProgram(
            List.of(clang(), question), scratch.folder(), Map.of(), Duration.ofMinutes(1));
    String file = scratch.runTool(command).output().strip();
    if (!file.startsWith("/")) {
      throw missing(CLANG_PACKAGES);
    }
    return file;
  }

  private static Optional<Path> program(String name) {
    return Stream.of(Objects.requireNonNullElse(System.getenv("PATH"), "").split(":", -1))
        .map(folder -> Path.of(folder, name).toAbsolutePath())
        .filter(Files::isExecutable)
        .findFirst();
  }

  private static UnavailableException missing(String packages) {
    return new UnavailableException("install " + packages);
  }
}
