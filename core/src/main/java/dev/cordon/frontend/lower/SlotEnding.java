package dev.cordon.frontend.lower;

import dev.cordon.ir.Dataflow;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Ends the compiler's aggregate temporaries after their last use, so that they keep no heap block
 * reachable. One that several blocks use, or whose address is computed with, lasts to its scope's
 * end.
 */
final class SlotEnding {
  private SlotEnding() {}

  static void apply(List<List<Instruction>> blocks, BitSet temporaries) {
    BitSet ending = (BitSet) temporaries.clone();
    BitSet seen = new BitSet();
    for (List<Instruction> block : ending.isEmpty() ? List.<List<Instruction>>of() : blocks) {
      BitSet here = new BitSet();
      for (Instruction instruction : block) {
        for (int slot : slotsOf(instruction)) {
          here.set(slot);
          if (seen.get(slot) || derivesPointer(instruction)) {
            ending.clear(slot);
          }
        }
      }
      seen.or(here);
    }
    for (List<Instruction> block : blocks) {
      for (int index = block.size() - 1; index >= 0 && !ending.isEmpty(); index--) {
        Instruction instruction = block.get(index);
        for (int slot : slotsOf(instruction)) {
          if (ending.get(slot)) {
            ending.clear(slot);
            block.add(
                index + 1, new Instruction.EndScope(instruction.at(), List.of(slot), List.of()));
          }
        }
      }
    }
  }

  private static boolean derivesPointer(Instruction instruction) {
    return instruction instanceof Instruction.Binary || instruction instanceof Instruction.Narrow;
  }

  private static List<Integer> slotsOf(Instruction instruction) {
    List<Integer> slots = new ArrayList<>();
    for (Operand operand : Dataflow.reads(instruction)) {
      if (operand instanceof Operand.SlotAddress address) {
        slots.add(address.slot());
      }
    }
    return slots;
  }
}
