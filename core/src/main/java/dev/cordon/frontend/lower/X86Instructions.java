package dev.cordon.frontend.lower;

import dev.cordon.ir.Operand;
import dev.cordon.ir.Operator;
import dev.cordon.ir.Type;
import java.util.List;
import java.util.regex.Pattern;

/** The x86 instructions for hints, barriers, counters and the order of bits. */
record X86Instructions(BodyBuilder code, AssemblyOperands operands)
    implements AssemblyLowering.InstructionSet {
  private static final Pattern WITHOUT_EFFECT =
      Pattern.compile("nop[lwq]?|pause|[mls]fence|prefetch\\w*|endbr(32|64)");

  @Override
  public boolean lower(String mnemonic, List<String> arguments) {
    switch (mnemonic + "/" + arguments.size()) {
      case "rep/0" -> {}
      case "rep/1" -> {
        return arguments.getFirst().equals("nop");
      }
      case "rdtsc/0" -> operands.clobber("adA", mnemonic);
      case "rdtscp/0", "cpuid/0", "xgetbv/0" -> operands.clobber("abcd", mnemonic);
      case "int3/0", "ud2/0" -> operands.perform("__cordon_trap");
      case "bswap/1", "bswapl/1", "bswapq/1" -> {
        return swap(arguments.getFirst());
      }
      default -> {
        return WITHOUT_EFFECT.matcher(mnemonic).matches();
      }
    }
    return true;
  }

  private boolean swap(String argument) {
    Operand value = operands.read(argument);
    Operand low = operands.call("__cordon_rev", code.retype(value, Type.INT));
    if (operands.bitsOf(argument) == Long.SIZE) {
      Operand high =
          operands.call(
              "__cordon_rev",
              code.retype(code.binary(Operator.LSHR, value, Integer.SIZE), Type.INT));
      low =
          code.binary(
              Operator.OR,
              code.binary(Operator.SHL, code.retype(low, Type.LONG), Integer.SIZE),
              code.retype(high, Type.LONG));
    }
    operands.write(argument, low);
    return operands.bitsOf(argument) >= Integer.SIZE && argument.matches("%\\d+");
  }
}
