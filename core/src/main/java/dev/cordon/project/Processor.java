package dev.cordon.project;

import dev.cordon.target.TargetMachine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a build compiles for.
 *
 * @param name as the build names it
 * @param target empty if Cordon does not support it
 * @param flags those that choose among the target's variants, and so among its macros
 */
record Processor(String name, Optional<TargetMachine> target, List<String> flags) {
  private static final Pattern FAMILY =
      Pattern.compile(
          "(aarch64|arm|thumb|riscv|powerpc|ppc|s390|xtensa|mips|sparc|leon|erc32|m68k|avr|msp430"
              + "|wasm|loongarch|tricore|microblaze|nios2|rl78|rx|v850|xc(8|16|32)|sdcc|i[3-6]86)"
              + "([\\d_v]\\w*|el|eb|le)?(-.*)?");
  private static final Pattern VARIANT =
      Pattern.compile(
          "-m(cpu|arch|fpu|float-abi|cmodel)=[\\w+.-]+|-mabi=(aapcs|ilp32[fd]?)|-mthumb|-mcmse"
              + "|-m(no-)?(unaligned-access|strict-align)|-m(soft|hard)-float");

  /** These give a supported processor the layouts or the byte order of another. */
  private static final Pattern ALIEN =
      Pattern.compile("-mbig-endian|-EB|-mabi=(apcs.*|atpcs|iwmmxt|ilp32e|lp64.*)|-march=rv64.*");

  static Processor of(TargetMachine target) {
    return new Processor(target.name(), Optional.of(target), List.of());
  }

  /** {@code names} are those of the compiler, and of the machine that it is told to compile for. */
  static Processor of(List<String> names, List<String> flags) {
    String name = names.stream().filter(FAMILY.asMatchPredicate()).findFirst().orElse("");
    String cpu = last(flags, "-mcpu=").or(() -> last(flags, "-mmcu=")).orElse("");
    String arch = last(flags, "-march=").orElse("");
    if (name.matches("(i[3-6]86.*)?") && !cpu.startsWith("cortex") && !arch.matches("(rv|arm).*")) {
      boolean isNarrow =
          flags.lastIndexOf("-m32") > flags.lastIndexOf("-m64")
              || (!name.isEmpty() && !flags.contains("-m64"));
      return of(isNarrow ? TargetMachine.I386 : TargetMachine.X86_64);
    }
    Optional<TargetMachine> target = targetOf(name, cpu.isEmpty() ? arch : cpu, flags);
    String alien =
        flags.stream()
            .filter(flag -> ALIEN.matcher(flag).matches() && !name.matches("p(owerpc|pc).*"))
            .findFirst()
            .orElse("");
    return new Processor(
        Stream.of(name, cpu.isEmpty() ? arch : cpu, alien)
            .filter(word -> !word.isEmpty())
            .collect(Collectors.joining(" ")),
        target.filter(_ -> alien.isEmpty()),
        name.matches("p(owerpc|pc).*")
            ? List.of()
            : flags.stream().filter(VARIANT.asMatchPredicate()).toList());
  }

  /** A GNAT project names a family, and leaves the processor to its run time. */
  static Processor ofGnatTarget(String name, List<String> flags) {
    if (name.isEmpty() || name.matches("x86_64-.*")) {
      return of(TargetMachine.X86_64);
    }
    List<String> all = new ArrayList<>(flags);
    if (name.equals("arm-eabi") || name.equals("arm-elf")) {
      all.addFirst("-mcpu=cortex-m4");
    }
    Processor named = of(List.of(name), all);
    return named.target.equals(Optional.of(TargetMachine.X86_64))
        ? new Processor(name, Optional.empty(), List.of())
        : new Processor(named.name, named.target, List.of());
  }

  /** Whether a flag chooses a processor or its headers, and so does not reach GCC as it is. */
  static boolean describesMachine(String flag) {
    return flag.matches(
        "-m(?!s-bitfields).*|-E[BL]|-G\\d+|-(target|sysroot|specs)=.*|-isysroot.*"
            + "|-f(no-)?strict-volatile-bitfields");
  }

  boolean isX86() {
    return target.isPresent() && !target.get().isBoard();
  }

  boolean is(TargetMachine wanted) {
    return target.isPresent() && target.get().name().equals(wanted.name());
  }

  String refusal() {
    return "its processor (%s) is not supported; --target takes %s"
        .formatted(name, String.join(", ", TargetMachine.names()));
  }

  private static Optional<TargetMachine> targetOf(String name, String cpu, List<String> flags) {
    String core = cpu.isEmpty() ? name.replaceFirst("^thumb", "arm") : cpu;
    if (name.matches("(armeb|thumbeb|aarch64).*")) {
      return Optional.empty();
    }
    if (core.matches("cortex-m(0|0plus|1|23)\\b.*|armv(6s?-?m|8-?m\\.base).*")) {
      return Optional.of(TargetMachine.CORTEX_M0);
    }
    if (core.matches("cortex-m3\\b.*|armv7-?m.*")) {
      return Optional.of(TargetMachine.CORTEX_M3);
    }
    if (core.matches("cortex-m(4|33|35p|55)\\b.*|armv(7e-?m|8(\\.1)?-?m\\.main).*")) {
      return Optional.of(TargetMachine.CORTEX_M4);
    }
    if (core.matches("cortex-m7\\b.*")) {
      return Optional.of(TargetMachine.CORTEX_M7);
    }
    if (name.startsWith("riscv32") || last(flags, "-march=").orElse("").startsWith("rv32")) {
      return Optional.of(TargetMachine.RISCV32);
    }
    boolean isUsual = flags.stream().noneMatch(flag -> flag.matches("-m(64|little(-endian)?)"));
    return name.matches("p(owerpc|pc)(-.*)?") && isUsual
        ? Optional.of(TargetMachine.POWERPC)
        : Optional.empty();
  }

  private static Optional<String> last(List<String> flags, String option) {
    return flags.reversed().stream()
        .filter(flag -> flag.startsWith(option))
        .map(flag -> flag.substring(option.length()))
        .findFirst();
  }
}
