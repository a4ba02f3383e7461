package dev.cordon.ir;

import dev.cordon.ir.Operand.Register;
import java.util.BitSet;
import java.util.List;

/**
 * Which registers of a body may still be read. Any call may come back through {@code longjmp}, so
 * what is live after a {@code setjmp} is live during each call.
 */
public final class Liveness {
  private final Body body;
  private final BitSet[] atEntry;
  private final BitSet afterSetjmp = new BitSet();

  public Liveness(Body body) {
    this.body = body;
    atEntry = new BitSet[body.blocks().size()];
    for (int block = 0; block < atEntry.length; block++) {
      atEntry[block] = new BitSet();
    }
    boolean changed = true;
    while (changed) {
      changed = false;
      for (int block = atEntry.length - 1; block >= 0; block--) {
        changed |= addSetjmps(block);
        BitSet live = before(block, 0);
        changed |= !live.equals(atEntry[block]);
        atEntry[block] = live;
      }
    }
  }

  /** The registers that are live just before an instruction. The caller owns the set. */
  public BitSet before(int block, int index) {
    return walk(block, index, index);
  }

  /** The registers that are live while the call at this place runs. The caller owns the set. */
  public BitSet across(int block, int index) {
    return walk(block, index, index + 1);
  }

  /** Takes in what is live after each {@code setjmp} of a block, and says whether that was new. */
  private boolean addSetjmps(int block) {
    List<Instruction> code = body.blocks().get(block).instructions();
    int known = afterSetjmp.cardinality();
    for (int i = 0; i < code.size(); i++) {
      if (code.get(i) instanceof Instruction.Intrinsic call
          && call.primitive() == Primitive.SETJMP) {
        afterSetjmp.or(across(block, i));
      }
    }
    return afterSetjmp.cardinality() > known;
  }

  private BitSet walk(int block, int first, int firstRead) {
    BitSet live = new BitSet();
    List<Instruction> code = body.blocks().get(block).instructions();
    for (int i = code.size() - 1; i >= first; i--) {
      Instruction instruction = code.get(i);
      Register result = Dataflow.result(instruction);
      if (result != null) {
        live.clear(result.index());
      }
      if (instruction instanceof Instruction.EndScope end) {
        for (Register register : end.registers()) {
          live.clear(register.index());
        }
      }
      if (instruction instanceof Instruction.Call) {
        live.or(afterSetjmp);
      }
      for (int target : Dataflow.targets(instruction)) {
        live.or(atEntry[target]);
      }
      for (Operand operand : i >= firstRead ? Dataflow.reads(instruction) : List.<Operand>of()) {
        if (operand instanceof Register register) {
          live.set(register.index());
        }
      }
    }
    return live;
  }
}
