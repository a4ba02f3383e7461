package dev.cordon.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Builds a test program with a board's own compiler and C library, to run under QEMU. */
final class EmulatedBuild {
  private static final String PICOLIBC = "/usr/lib/picolibc/riscv64-unknown-elf";
  private static final String CALLS = Cordon.HOME.resolve("tests/targets/linux_calls.c").toString();

  private EmulatedBuild() {}

  static List<String> boardsFor(TestProgram program) {
    return isAda(program)
        ? List.of("cortex-m4", "powerpc")
        : List.of("cortex-m0", "cortex-m3", "cortex-m4", "cortex-m7", "riscv32", "powerpc");
  }

  /** Builds the program, and gives the command that runs it. */
  static List<String> command(TestProgram program, String board, Path scratch)
      throws IOException, InterruptedException {
    String executable = scratch.resolve("program").toString();
    List<String> sources = new ArrayList<>(List.of("-O0", "-w", "-fwrapv"));
    sources.addAll(NativeBuild.options(program));
    sources.addAll(NativeBuild.cSources(program));
    if (isAda(program)) {
      buildAda(
          program,
          board.equals("powerpc") ? "powerpc-linux-gnu" : "arm-linux-gnueabi",
          sources,
          scratch);
    } else {
      List<String> gcc = new ArrayList<>(compiler(board));
      gcc.addAll(sources);
      NativeBuild.build(scratch, gcc, "-lm", "-lc", "-lgcc", "-lc", "-o", executable);
    }
    return List.of(
        board.equals("powerpc")
            ? "qemu-ppc"
            : board.equals("riscv32") ? "qemu-riscv32" : "qemu-arm",
        executable);
  }

  private static boolean isAda(TestProgram program) {
    return program.file().toString().endsWith(".adb");
  }

  private static List<String> compiler(String board) {
    return switch (board) {
      case "powerpc" ->
          List.of(
              "powerpc-linux-gnu-gcc-12", "-mlong-double-64", "-static", "-Wl,--no-warn-mismatch");
      case "riscv32" ->
          List.of(
              "riscv64-unknown-elf-gcc",
              "-march=rv32imac",
              "-mabi=ilp32",
              "-nostdlib",
              "-isystem",
              PICOLIBC + "/include",
              "-L" + PICOLIBC + "/lib/rv32imac/ilp32",
              CALLS);
      default ->
          List.of(
              "arm-none-eabi-gcc",
              "-mcpu=" + board,
              "-mthumb",
              "-nostartfiles",
              "--specs=nosys.specs",
              CALLS);
    };
  }

  private static void buildAda(
      TestProgram program, String triple, List<String> cSources, Path scratch)
      throws IOException, InterruptedException {
    List<String> gnatmake =
        new ArrayList<>(List.of(triple + "-gnatmake", "-q", "-gnata", "-gnatws"));
    NativeBuild.options(program).stream()
        .filter(option -> option.startsWith("-I"))
        .forEach(gnatmake::add);
    gnatmake.addAll(
        List.of(
            program.file().toString(), "-o", "program", "-bargs", "-static", "-largs", "-static"));
    if (!NativeBuild.cSources(program).isEmpty()) {
      NativeBuild.build(
          scratch,
          Stream.concat(Stream.of(triple + "-gcc-12"), cSources.stream()).toList(),
          "-r",
          "-o",
          "c-units.o");
      gnatmake.add("c-units.o");
    }
    NativeBuild.build(scratch, gnatmake, "-lm");
  }
}
