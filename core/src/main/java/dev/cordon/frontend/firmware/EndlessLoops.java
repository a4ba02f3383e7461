package dev.cordon.frontend.firmware;

import dev.cordon.frontend.lower.LoweringContext;
import dev.cordon.ir.Body;
import dev.cordon.ir.Dataflow;
import dev.cordon.ir.Instruction;
import java.util.BitSet;

/** Marks each turn of a loop that has no way out, so that a single run can end after many. */
public final class EndlessLoops {
  private EndlessLoops() {}

  public static Body mark(Body body, LoweringContext linkage) {
    BitSet leaving = Dataflow.returning(body);
    if (leaving.cardinality() == body.blocks().size()) {
      return body;
    }
    BodyEditor code = new BodyEditor(body, linkage);
    return code.rewrite(
        instruction -> {
          if (instruction instanceof Instruction.Jump jump
              && jump.target() <= code.block()
              && !leaving.get(code.block())) {
            code.callModel(null, "__cordon_turn");
          }
          code.emit(instruction);
        });
  }
}
