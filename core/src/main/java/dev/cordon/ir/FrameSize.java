package dev.cordon.ir;

import java.util.BitSet;

/** Estimates the stack that unoptimised code takes for one call. It errs toward too little. */
public final class FrameSize {
  /** No stack is this large, and sums of such sizes cannot overflow. */
  private static final long TOO_LARGE = 1L << 40;

  private FrameSize() {}

  /** The bytes of the variables. Inner blocks may share their room, so only the largest counts. */
  public static long of(Body body) {
    BitSet inInnerBlock = new BitSet();
    long largestBlock = 0;
    for (Body.Block block : body.blocks()) {
      // What follows a setjmp ends all blocks at once, and says nothing about their nesting.
      boolean followsSetjmp = false;
      for (Instruction instruction : block.instructions()) {
        followsSetjmp |=
            instruction instanceof Instruction.Intrinsic call
                && call.primitive() == Primitive.SETJMP;
        if (instruction instanceof Instruction.EndScope end) {
          long bytes = 0;
          for (int slot : end.slots()) {
            inInnerBlock.set(slot);
            bytes += namedBytes(body.slots().get(slot));
          }
          largestBlock = Math.max(largestBlock, followsSetjmp ? 0 : bytes);
        }
      }
    }
    long bytes = largestBlock;
    for (int slot = 0; slot < body.slots().size(); slot++) {
      bytes += inInnerBlock.get(slot) ? 0 : namedBytes(body.slots().get(slot));
    }
    for (Body.Variable variable : body.registers()) {
      bytes += variable.isTemporary() ? 0 : variable.register().type().bytes();
    }
    return bytes;
  }

  private static long namedBytes(Body.Slot slot) {
    return slot.name().isEmpty() ? 0 : Math.min(slot.size(), TOO_LARGE);
  }
}
