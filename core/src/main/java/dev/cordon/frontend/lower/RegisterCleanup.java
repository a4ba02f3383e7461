package dev.cordon.frontend.lower;

import dev.cordon.ir.Body;
import dev.cordon.ir.Dataflow;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.InstructionMapper;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.Register;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Removes the waste of unoptimised code: computations that cannot fail and that nobody reads, and
 * temporaries that only carry a result into a move.
 */
final class RegisterCleanup {
  private final List<Body.Variable> registers;
  private final List<List<Instruction>> blocks;
  private final int[] reads;

  RegisterCleanup(List<Body.Variable> registers, List<List<Instruction>> blocks) {
    this.registers = registers;
    this.blocks = blocks;
    this.reads = new int[registers.size()];
  }

  void run() {
    for (List<Instruction> block : blocks) {
      for (Instruction instruction : block) {
        countReads(instruction, 1);
      }
    }
    for (List<Instruction> block : blocks.reversed()) {
      List<Instruction> backwards = new ArrayList<>();
      for (Instruction instruction : block.reversed()) {
        if (isUseless(instruction)) {
          countReads(instruction, -1);
        } else if (backwards.isEmpty() || !absorbMove(instruction, backwards)) {
          backwards.add(instruction);
        }
      }
      block.clear();
      block.addAll(backwards.reversed());
    }
  }

  private void countReads(Instruction instruction, int change) {
    for (Operand operand : Dataflow.reads(instruction)) {
      if (operand instanceof Register register) {
        reads[register.index()] += change;
      }
    }
  }

  private boolean isTemporary(@Nullable Register register, int readCount) {
    return register != null
        && reads[register.index()] == readCount
        && registers.get(register.index()).isTemporary();
  }

  private boolean isUseless(Instruction instruction) {
    boolean cannotFail =
        instruction instanceof Instruction.Move
            || instruction instanceof Instruction.Convert
            || instruction instanceof Instruction.Select
            || instruction instanceof Instruction.Binary;
    return cannotFail && isTemporary(Dataflow.result(instruction), 0);
  }

  private boolean absorbMove(Instruction producer, List<Instruction> backwards) {
    Register carrier = Dataflow.result(producer);
    // A call that may unwind must leave the variable as it was for the handler.
    if (carrier == null
        || !isTemporary(carrier, 1)
        || !Dataflow.targets(producer).isEmpty()
        || !(backwards.getLast() instanceof Instruction.Move move)
        || !(move.value() instanceof Register moved && moved.index() == carrier.index())) {
      return false;
    }
    InstructionMapper direct =
        register -> register.index() == carrier.index() ? move.result() : register;
    backwards.set(backwards.size() - 1, direct.map(producer));
    return true;
  }
}
