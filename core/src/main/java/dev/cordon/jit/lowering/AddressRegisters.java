package dev.cordon.jit.lowering;

import dev.cordon.ir.Body;
import dev.cordon.ir.Dataflow;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.Constant;
import dev.cordon.ir.Operand.Register;
import dev.cordon.ir.Operand.SlotAddress;
import dev.cordon.ir.Operand.SymbolAddress;
import dev.cordon.ir.Type;
import java.util.BitSet;
import java.util.List;

/**
 * Finds the registers that may hold an address. Comparing and subtracting the others needs no
 * handling of object ids.
 */
final class AddressRegisters {
  private final int pointerBits;
  private final BitSet carriers = new BitSet();

  /** The carriers that get their value from something which is typed as a pointer. */
  private final BitSet converted = new BitSet();

  AddressRegisters(Body body, List<Instruction> instructions, int pointerBits) {
    this.pointerBits = pointerBits;
    body.parameters().forEach(parameter -> carriers.set(parameter.index()));
    if (body.chain() != null) {
      carriers.set(body.chain().index());
    }
    int before = -1;
    while (before != carriers.cardinality() + converted.cardinality()) {
      before = carriers.cardinality() + converted.cardinality();
      for (Instruction instruction : instructions) {
        Register result = Dataflow.result(instruction);
        if (result != null && (comesFromOutside(instruction) || passesOn(instruction, carriers))) {
          carriers.set(result.index());
        }
        if (result != null && !comesFromOutside(instruction) && passesOn(instruction, converted)) {
          converted.set(result.index());
        }
      }
    }
  }

  boolean mayBeAddress(Operand operand) {
    return isIn(operand, carriers);
  }

  /** Whether the function itself shows that an operand is a pointer, or was made from one. */
  boolean isAddress(Operand operand) {
    return isIn(operand, converted);
  }

  private boolean isIn(Operand operand, BitSet registers) {
    return switch (operand) {
      case Register register ->
          register.type().kind() != Type.Kind.FLOAT
              && register.type().bits() >= pointerBits
              && (register.type().kind() == Type.Kind.POINTER || registers.get(register.index()));
      case Constant _ -> false;
      case SlotAddress _, SymbolAddress _ -> true;
    };
  }

  private static boolean comesFromOutside(Instruction instruction) {
    return instruction instanceof Instruction.Load
        || instruction instanceof Instruction.Call
        || instruction instanceof Instruction.Intrinsic;
  }

  private boolean passesOn(Instruction instruction, BitSet registers) {
    return switch (instruction) {
      case Instruction.Binary binary ->
          switch (binary.operator()) {
            case ADD, POINTER_ADD, OR, XOR, AND ->
                isIn(binary.left(), registers) || isIn(binary.right(), registers);
            case SUB -> isIn(binary.left(), registers);
            default -> false;
          };
      default -> Dataflow.reads(instruction).stream().anyMatch(read -> isIn(read, registers));
    };
  }
}
