package dev.cordon.frontend.lower;

import dev.cordon.ir.Operand;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The RISC-V instructions for hints, barriers, and the control and status registers. */
record RiscVInstructions(BodyBuilder code, AssemblyOperands operands)
    implements AssemblyLowering.InstructionSet {
  private static final Set<String> WITHOUT_EFFECT =
      Set.of("nop", "fence", "fence.i", "fence.tso", "pause");
  private static final Map<String, String> KEPT =
      Map.of("mstatus", "mstatus", "0x300", "mstatus", "mie", "mie", "0x304", "mie");
  private static final Pattern CONTROL = Pattern.compile("csr(r?)([wsc])i?");

  @Override
  public boolean lower(String mnemonic, List<String> arguments) {
    Matcher control = CONTROL.matcher(mnemonic);
    if (control.matches() && arguments.size() == 2 + control.group(1).length()) {
      String register = arguments.get(arguments.size() - 2);
      Operand value = read(arguments.getLast());
      if (arguments.size() == 3) {
        operands.write(arguments.getFirst(), valueOf(register));
      }
      String kept = KEPT.get(nameOf(register));
      if (kept != null) {
        String verb =
            control.group(2).equals("w")
                ? "set_"
                : control.group(2).equals("s") ? "raise_" : "clear_";
        operands.perform("__cordon_" + verb + kept, value);
      }
      return true;
    }
    switch (mnemonic + "/" + arguments.size()) {
      case "wfi/0" -> operands.perform("__cordon_wait_for_interrupt");
      case "ebreak/0" -> operands.perform("__cordon_trap");
      case "csrr/2" -> operands.write(arguments.getFirst(), valueOf(arguments.getLast()));
      case "mv/2", "li/2" -> operands.write(arguments.getFirst(), read(arguments.getLast()));
      case "rdcycle/1", "rdcycleh/1", "rdtime/1", "rdtimeh/1", "rdinstret/1", "rdinstreth/1" ->
          operands.write(arguments.getFirst(), operands.any(mnemonic.substring(2)));
      case "clz/2" ->
          operands.write(
              arguments.getFirst(), operands.call("__cordon_clz", read(arguments.getLast())));
      case "rev8/2" ->
          operands.write(
              arguments.getFirst(), operands.call("__cordon_rev", read(arguments.getLast())));
      default -> {
        return WITHOUT_EFFECT.contains(mnemonic);
      }
    }
    return true;
  }

  private Operand read(String argument) {
    return argument.equals("zero") || argument.equals("x0")
        ? operands.word(0)
        : operands.read(argument);
  }

  private Operand valueOf(String register) {
    String kept = KEPT.get(nameOf(register));
    return kept != null ? operands.call("__cordon_get_" + kept) : operands.any(nameOf(register));
  }

  private String nameOf(String register) {
    if (register.matches("[a-zA-Z]\\w*")) {
      return register.toLowerCase(Locale.ROOT);
    }
    if (!(operands.read(register) instanceof Operand.Constant number)) {
      throw operands.unsupported();
    }
    return "0x" + Long.toHexString(number.low());
  }
}
