package dev.cordon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cordon.project.Language;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Builds a test program with GCC or GNAT, as the reference for {@code cordon run}. */
final class NativeBuild {
  private NativeBuild() {}

  static Path executable(TestProgram program, String model, Path scratch)
      throws IOException, InterruptedException {
    Path executable = scratch.resolve("program");
    List<String> cSources = cSources(program);
    List<String> gcc = new ArrayList<>(List.of("gcc", "-O0", "-w", "-fwrapv"));
    if (model.equals("ILP32")) {
      gcc.addAll(
          List.of("-m32", "-msse2", "-mfpmath=sse", "-idirafter/usr/include/x86_64-linux-gnu"));
    }
    gcc.addAll(options(program));
    gcc.addAll(cSources);
    if (cSources.contains(program.file().toString())) {
      build(scratch, gcc, "-lm", "-o", executable.toString());
      return executable;
    }
    List<String> gnatmake = new ArrayList<>(List.of("gnatmake", "-q", "-gnata", "-gnatws"));
    options(program).stream().filter(option -> option.startsWith("-I")).forEach(gnatmake::add);
    gnatmake.addAll(List.of(program.file().toString(), "-o", executable.toString(), "-largs"));
    if (!cSources.isEmpty()) {
      build(scratch, gcc, "-r", "-o", "c-units.o");
      gnatmake.add("c-units.o");
    }
    build(scratch, gnatmake, "-lm");
    return executable;
  }

  static List<String> cSources(TestProgram program) {
    return program.sources().stream()
        .filter(source -> Language.of(source).equals(Optional.of(Language.C)))
        .map(source -> program.folder().resolve(source).toString())
        .toList();
  }

  /** The header's options, with include folders made absolute. */
  static List<String> options(TestProgram program) {
    String joined = String.join(" ", program.words("options")).replaceAll("(^| )(-[ID]) ", "$1$2");
    return Stream.of(joined.split(" "))
        .filter(option -> option.startsWith("-I") || option.startsWith("-D"))
        .map(o -> o.startsWith("-I") ? "-I" + program.folder().resolve(o.substring(2)) : o)
        .toList();
  }

  static void build(Path scratch, List<String> start, String... end)
      throws IOException, InterruptedException {
    List<String> command = Stream.concat(start.stream(), Stream.of(end)).toList();
    Cordon.Answer answer = HostCommand.run(new ProcessBuilder(command), scratch);
    assertThat(answer.exitCode()).as("%s%n%s", command, answer.err()).isZero();
  }
}
