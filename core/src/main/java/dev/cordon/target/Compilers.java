package dev.cordon.target;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The GCCs that compile for a target.
 *
 * @param models compiles Cordon's library models, which need glibc's headers, with the layouts of
 *     the target
 */
public record Compilers(Gcc c, Gcc models, Optional<Gcc> ada) {
  /**
   * One GCC, and how it is told to compile for the target.
   *
   * @param programs the names under which it is installed; none for this machine's own
   * @param packages those of Debian that hold it, its plugin headers and the target's C headers
   */
  public record Gcc(List<String> programs, List<String> flags, String packages) {
    public static final Gcc NATIVE = new Gcc(List.of(), List.of(), "libc6-dev");

    public Gcc with(String flag) {
      List<String> all = new ArrayList<>(flags);
      all.add(flag);
      return new Gcc(programs, List.copyOf(all), packages);
    }
  }

  /** Where the kernel's headers are, to which only the package gcc-multilib would make a link. */
  private static final String KERNEL_HEADERS = "-idirafter/usr/include/x86_64-linux-gnu";

  static final Compilers X86_64 = new Compilers(Gcc.NATIVE, Gcc.NATIVE, Optional.of(Gcc.NATIVE));

  /** With SSE, floats are rounded as on x86-64. */
  static final Compilers I386 = new Compilers(i386(), i386(), Optional.empty());

  /** GNAT has no 32-bit run time for RISC-V in Debian. Ada's layouts there are those of ARM. */
  static final Compilers RISCV32 =
      new Compilers(
          new Gcc(
              List.of(
                  "riscv32-unknown-elf-gcc",
                  "riscv64-unknown-elf-gcc",
                  "riscv-none-elf-gcc",
                  "riscv64-elf-gcc"),
              List.of(
                  "-march=rv32imac",
                  "-mabi=ilp32",
                  "-D__PICOLIBC_ERRNO_FUNCTION=__errno",
                  "-idirafter/usr/lib/picolibc/riscv64-unknown-elf/include"),
              "gcc-riscv64-unknown-elf picolibc-riscv64-unknown-elf"),
          embeddedModels("-mlong-double-128"),
          Optional.of(armGnat("-mcpu=cortex-m4", "-mthumb")));

  static final Compilers POWERPC =
      new Compilers(powerPc("gcc"), powerPc("gcc"), Optional.of(powerPc("gnat")));

  static Compilers cortexM(String processor) {
    List<String> flags = List.of("-mcpu=" + processor, "-mthumb");
    return new Compilers(
        new Gcc(List.of("arm-none-eabi-gcc"), flags, "gcc-arm-none-eabi libnewlib-dev"),
        embeddedModels("-mlong-double-64"),
        Optional.of(armGnat("-mcpu=" + processor, "-mthumb", "-fshort-enums")));
  }

  private static Gcc i386(String... further) {
    List<String> flags = new ArrayList<>(List.of("-m32", "-msse2", "-mfpmath=sse", KERNEL_HEADERS));
    flags.addAll(List.of(further));
    return new Gcc(List.of(), List.copyOf(flags), "libc6-dev-i386");
  }

  private static Gcc embeddedModels(String longDouble) {
    return i386("-malign-double", "-funsigned-char", longDouble, "-DCORDON_EMBEDDED");
  }

  private static Gcc armGnat(String... flags) {
    return new Gcc(
        List.of("arm-linux-gnueabi-gcc-12", "arm-linux-gnueabi-gcc"),
        List.of(flags),
        "gnat-12-arm-linux-gnueabi gcc-12-plugin-dev-arm-linux-gnueabi");
  }

  /** As in the embedded ABI, a {@code long double} is a {@code double}. */
  private static Gcc powerPc(String language) {
    return new Gcc(
        List.of("powerpc-linux-gnu-gcc-12", "powerpc-linux-gnu-gcc"),
        List.of("-mlong-double-64"),
        language
            + "-12-powerpc-linux-gnu gcc-12-plugin-dev-powerpc-linux-gnu libc6-dev-powerpc-cross");
  }
}
