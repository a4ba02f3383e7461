package dev.cordon.frontend.lower;

import dev.cordon.ir.Body;
import dev.cordon.ir.Dataflow;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Primitive;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Opens each slot before any use at which it is not certainly open. Opening at the use, and not at
 * the start of the block, also serves a {@code goto} or {@code switch} into the block.
 */
final class SlotOpening {
  private final List<List<Instruction>> blocks;

  /** The slots that are open on every path to a block; null until a path is known. */
  private final @Nullable BitSet[] openAtEntry;

  private final BitSet pending = new BitSet();

  SlotOpening(List<List<Instruction>> blocks) {
    this.blocks = blocks;
    this.openAtEntry = new BitSet[blocks.size()];
  }

  List<Body.Block> openSlots() {
    Body.Block[] opened = new Body.Block[blocks.size()];
    reach(0, new BitSet());
    for (int block = 0; block >= 0; block = pending.nextSetBit(0)) {
      pending.clear(block);
      opened[block] = visit(block);
    }
    for (int block = 0; block < opened.length; block++) {
      if (openAtEntry[block] == null) {
        opened[block] = visit(block);
      }
    }
    return List.of(opened);
  }

  private Body.Block visit(int block) {
    BitSet known = openAtEntry[block];
    BitSet open = known == null ? new BitSet() : (BitSet) known.clone();
    List<Instruction> code = new ArrayList<>();
    for (Instruction instruction : blocks.get(block)) {
      for (Operand operand : Dataflow.reads(instruction)) {
        if (operand instanceof Operand.SlotAddress address && !open.get(address.slot())) {
          open.set(address.slot());
          code.add(new Instruction.OpenSlot(instruction.at(), address.slot()));
        }
      }
      code.add(instruction);
      if (instruction instanceof Instruction.EndScope end) {
        for (int slot : end.slots()) {
          open.clear(slot);
        }
      } else if (instruction instanceof Instruction.Intrinsic call
          && call.primitive() == Primitive.SETJMP) {
        open.clear();
      }
      for (int target : known == null ? List.<Integer>of() : Dataflow.targets(instruction)) {
        reach(target, open);
      }
    }
    return new Body.Block(List.copyOf(code));
  }

  private void reach(int block, BitSet open) {
    BitSet before = openAtEntry[block];
    BitSet after = (BitSet) open.clone();
    if (before != null) {
      after.and(before);
    }
    if (!after.equals(before)) {
      openAtEntry[block] = after;
      pending.set(block);
    }
  }
}
