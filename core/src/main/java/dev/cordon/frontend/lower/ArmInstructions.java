package dev.cordon.frontend.lower;

import dev.cordon.ir.AccessAttributes;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operator;
import dev.cordon.ir.Primitive;
import dev.cordon.ir.Type;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The Thumb instructions for hints, barriers, masks, special registers, bits and exclusive access.
 */
record ArmInstructions(BodyBuilder code, AssemblyOperands operands)
    implements AssemblyLowering.InstructionSet {
  private static final Set<String> WITHOUT_EFFECT =
      Set.of("nop", "dmb", "dsb", "isb", "sev", "yield", "pld", "pli", "csdb");
  private static final Set<String> KEPT =
      Set.of("primask", "faultmask", "basepri", "basepri_max", "ipsr");
  private static final Set<String> NOT_KEPT =
      Set.of("control", "apsr", "xpsr", "psr", "msp", "psp", "msplim", "psplim", "fpscr");
  private static final Map<String, Operator> BINARY =
      Map.of(
          "add",
          Operator.ADD,
          "sub",
          Operator.SUB,
          "and",
          Operator.AND,
          "orr",
          Operator.OR,
          "eor",
          Operator.XOR);
  private static final Pattern TRANSFER = Pattern.compile("(ldr|str|lda|stl)(ex)?([bh]?)t?");

  @Override
  public boolean lower(String spelling, List<String> arguments) {
    String mnemonic =
        spelling
            .replaceFirst("\\.[wn]$", "")
            .replaceFirst("^(mov|add|sub|and|orr|eor|bic|ror)s$", "$1");
    return switch (arguments.size()) {
      case 0, 1 -> lowerHint(mnemonic, arguments);
      case 2 ->
          lowerTransfer(mnemonic, arguments)
              || lowerUnary(mnemonic, arguments.get(0), arguments.get(1))
              || lowerBinary(mnemonic, arguments.get(0), arguments.get(0), arguments.get(1));
      case 3 ->
          lowerTransfer(mnemonic, arguments)
              || lowerBinary(mnemonic, arguments.get(0), arguments.get(1), arguments.get(2));
      default -> false;
    };
  }

  private boolean lowerHint(String mnemonic, List<String> arguments) {
    switch (mnemonic) {
      case "wfi", "wfe" -> operands.perform("__cordon_wait_for_interrupt");
      case "clrex" -> operands.perform("__cordon_clear_exclusive");
      case "bkpt" -> {
        // With this number the instruction asks a debugger for a service.
        if (String.join("", arguments).toLowerCase(Locale.ROOT).contains("0xab")) {
          return false;
        }
        operands.perform("__cordon_trap");
      }
      case "cpsid", "cpsie" -> {
        for (char mask : String.join("", arguments).toLowerCase(Locale.ROOT).toCharArray()) {
          operands.perform(
              mask == 'f' ? "__cordon_set_faultmask" : "__cordon_set_primask",
              operands.word(mnemonic.equals("cpsid") ? 1 : 0));
        }
      }
      default -> {
        return WITHOUT_EFFECT.contains(mnemonic);
      }
    }
    return true;
  }

  private boolean lowerUnary(String mnemonic, String target, String source) {
    switch (mnemonic) {
      case "mov" ->
          operands.write(
              target,
              source.equalsIgnoreCase("sp") || source.equalsIgnoreCase("lr")
                  ? operands.any(source)
                  : operands.read(source));
      case "mvn" -> operands.write(target, code.not(operands.read(source)));
      case "rbit", "rev", "rev16", "revsh", "clz" ->
          operands.write(target, operands.call("__cordon_" + mnemonic, operands.read(source)));
      case "mrs", "vmrs" -> {
        String name = source.toLowerCase(Locale.ROOT);
        if (!KEPT.contains(name) && !NOT_KEPT.contains(name)) {
          return false;
        }
        operands.write(
            target,
            KEPT.contains(name)
                ? operands.call("__cordon_get_" + name.replace("_max", ""))
                : operands.any(source));
      }
      case "msr", "vmsr" -> {
        String name = target.toLowerCase(Locale.ROOT);
        if (KEPT.contains(name) && !name.equals("ipsr")) {
          operands.perform("__cordon_set_" + name, operands.read(source));
          return true;
        }
        // To move the stack under running code is beyond what C can mean.
        return NOT_KEPT.contains(name) && !name.equals("msp");
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  private boolean lowerBinary(String mnemonic, String target, String left, String right) {
    Operator operator = BINARY.get(mnemonic);
    if (operator != null) {
      operands.write(target, code.binary(operator, operands.read(left), operands.read(right)));
    } else if (mnemonic.equals("bic")) {
      operands.write(
          target, code.binary(Operator.AND, operands.read(left), code.not(operands.read(right))));
    } else if (mnemonic.matches("ror|ssat|usat")) {
      operands.write(
          target, operands.call("__cordon_" + mnemonic, operands.read(left), operands.read(right)));
    } else {
      return false;
    }
    return true;
  }

  private boolean lowerTransfer(String mnemonic, List<String> arguments) {
    Matcher transfer = TRANSFER.matcher(mnemonic);
    boolean isLoad = mnemonic.startsWith("ld");
    boolean isExclusive = mnemonic.contains("ex");
    if (!transfer.matches() || arguments.size() != (isExclusive && !isLoad ? 3 : 2)) {
      return false;
    }
    Type type =
        Type.integer(transfer.group(3).isEmpty() ? 32 : transfer.group(3).equals("h") ? 16 : 8);
    Operand address = operands.address(arguments.getLast());
    AccessAttributes attributes =
        new AccessAttributes(1, true, AccessAttributes.Ordering.SEQUENTIALLY_CONSISTENT);
    if (isLoad) {
      if (isExclusive) {
        operands.perform("__cordon_mark_exclusive");
      }
      operands.write(
          arguments.getFirst(), code.retype(code.load(type, address, attributes), Type.INT));
    } else if (isExclusive) {
      Operand value = operands.read(arguments.get(1));
      operands.write(
          arguments.getFirst(), storeIfExclusive(address, code.retype(value, type), attributes));
    } else {
      code.store(address, code.retype(operands.read(arguments.getFirst()), type), attributes);
    }
    return true;
  }

  private Operand storeIfExclusive(Operand address, Operand value, AccessAttributes attributes) {
    Operand hasFailed = operands.call("__cordon_begin_exclusive_store");
    int storing = code.newBlock();
    int done = code.newBlock();
    code.emit(new Instruction.Branch(code.at(), code.isNotZero(hasFailed), done, storing));
    code.enter(storing);
    code.store(address, value, attributes);
    code.emit(new Instruction.Jump(code.at(), done));
    code.enter(done);
    code.perform(Primitive.ATOMIC_SECTION, operands.word(-1));
    return hasFailed;
  }
}
