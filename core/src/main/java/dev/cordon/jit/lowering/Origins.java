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

/** Which registers may hold an address. The others are compared and subtracted without ado. */
final class Origins {
  private final int pointerBits;
  private final BitSet carriers = new BitSet();

  Origins(Body body, List<Instruction> instructions, int pointerBits) {
    this.pointerBits = pointerBits;
    body.parameters().forEach(parameter -> carriers.set(parameter.index()));
    if (body.chain() != null) {
      carriers.set(body.chain().index());
    }
    int before = -1;
    while (before != carriers.cardinality()) {
      before = carriers.cardinality();
      for (Instruction instruction : instructions) {
        Register result = Dataflow.result(instruction);
        if (result != null && yieldsAddress(instruction)) {
          carriers.set(result.index());
        }
      }
    }
  }

  boolean mayBeAddress(Operand operand) {
    return switch (operand) {
      case Register register ->
          register.type().kind() != Type.Kind.FLOAT
              && register.type().bits() >= pointerBits
              && (register.type().kind() == Type.Kind.POINTER || carriers.get(register.index()));
      case Constant _ -> false;
      case SlotAddress _, SymbolAddress _ -> true;
    };
  }

  private boolean yieldsAddress(Instruction instruction) {
    return switch (instruction) {
      case Instruction.Load _, Instruction.Call _, Instruction.Intrinsic _ -> true;
      case Instruction.Binary binary ->
          switch (binary.operator()) {
            case ADD, POINTER_ADD, OR, XOR, AND ->
                mayBeAddress(binary.left()) || mayBeAddress(binary.right());
            case SUB -> mayBeAddress(binary.left());
            default -> false;
          };
      default -> Dataflow.reads(instruction).stream().anyMatch(this::mayBeAddress);
    };
  }
}
