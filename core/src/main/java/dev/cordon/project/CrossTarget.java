package dev.cordon.project;

import dev.cordon.target.DataModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The machine of a cross compiler, and how near an x86 compiler can come to it.
 *
 * @param name the start of the compiler's name, such as {@code arm-none-eabi-gcc}
 */
record CrossTarget(String name, DataModel dataModel, List<String> flags) {
  private static final Pattern FAMILY =
      Pattern.compile(
          "(aarch64|arm|thumb|riscv|powerpc|ppc|s390|xtensa|mips|sparc|m68k|avr|msp430|wasm"
              + "|loongarch|i[3-6]86)(\\w*)(-.*)?");

  private static final List<String> WITH_UNSIGNED_CHAR =
      List.of("aarch64", "arm", "thumb", "riscv", "powerpc", "ppc", "s390", "xtensa");

  /** Empty for a name that speaks of x86-64, or of no machine. */
  static Optional<CrossTarget> named(String name) {
    Matcher family = FAMILY.matcher(name);
    if (!family.matches()) {
      return Optional.empty();
    }
    List<String> flags = new ArrayList<>();
    if (WITH_UNSIGNED_CHAR.contains(family.group(1)) && !name.contains("-apple")) {
      flags.add("-funsigned-char");
    }
    if (name.startsWith("arm-none-eabi-")) {
      flags.add("-fshort-enums");
    }
    boolean isWide = (family.group(1) + family.group(2)).matches(".*64.*|s390x");
    return Optional.of(
        new CrossTarget(name, isWide ? DataModel.LP64 : DataModel.ILP32, List.copyOf(flags)));
  }

  boolean isX86() {
    return name.matches("i[3-6]86.*");
  }

  /** Whether a flag chooses a processor or its headers, which {@link #note} says are replaced. */
  static boolean describesMachine(String flag) {
    return flag.matches(
        "-m(?!s-bitfields).*|-E[BL]|-G\\d+|-(target|sysroot|specs)=.*|-isysroot.*"
            + "|-f(no-)?strict-volatile-bitfields");
  }

  String note() {
    return "code for "
        + name
        + " behaves as on x86, with this machine's headers, byte order and predefined macros"
        + (flags.isEmpty() ? "" : ", and with " + String.join(" ", flags));
  }
}
