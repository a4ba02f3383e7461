package dev.cordon.frontend.lower;

import dev.cordon.ir.Operand;
import java.util.List;
import java.util.Set;

/** The PowerPC instructions for barriers, the mask of interrupts, and special registers. */
record PowerPcInstructions(BodyBuilder code, AssemblyOperands operands)
    implements AssemblyLowering.InstructionSet {
  private static final Set<String> WITHOUT_EFFECT =
      Set.of(
          "nop", "sync", "isync", "msync", "lwsync", "eieio", "mbar", "dcbt", "dcbtst", "dcbf",
          "dcbst", "icbi");
  private static final long EXTERNAL_INTERRUPTS = 1 << 15;

  @Override
  public boolean lower(String mnemonic, List<String> arguments) {
    switch (mnemonic + "/" + arguments.size()) {
      case "wait/0" -> operands.perform("__cordon_wait_for_interrupt");
      case "trap/0" -> operands.perform("__cordon_trap");
      case "wrteei/1" -> {
        if (!(operands.read(arguments.getFirst()) instanceof Operand.Constant bit)) {
          return false;
        }
        operands.perform(
            bit.low() == 0 ? "__cordon_clear_msr" : "__cordon_raise_msr",
            operands.word(EXTERNAL_INTERRUPTS));
      }
      case "wrtee/1", "mtmsr/1" ->
          operands.perform("__cordon_set_msr", operands.read(arguments.getFirst()));
      case "mfmsr/1" -> operands.write(arguments.getFirst(), operands.call("__cordon_get_msr"));
      case "mftb/1", "mftbu/1", "mfdec/1" ->
          operands.write(arguments.getFirst(), operands.any(mnemonic.substring(2)));
      case "mfspr/2" ->
          operands.write(
              arguments.getFirst(), operands.any("special register " + arguments.getLast()));
      case "mtspr/2" -> {
        // These two are the link and the count register.
        return !arguments.getFirst().matches("[89]");
      }
      case "mtdec/1" -> {}
      case "mr/2", "li/2" ->
          operands.write(arguments.getFirst(), operands.read(arguments.getLast()));
      case "cntlzw/2" ->
          operands.write(
              arguments.getFirst(),
              operands.call("__cordon_clz", operands.read(arguments.getLast())));
      default -> {
        return WITHOUT_EFFECT.contains(mnemonic);
      }
    }
    return true;
  }
}
