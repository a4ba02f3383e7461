package dev.cordon.frontend.lower;

import dev.cordon.frontend.tree.TreeNode;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.Register;
import dev.cordon.ir.Primitive;
import dev.cordon.ir.Type;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Ada's exception handling. Each of GCC's regions keeps the exception that it caught. */
final class ExceptionLowering {
  private final BodyBuilder code;
  private final LoweringContext linkage;
  private final ExpressionLowering expressions;
  private final BlockNumbering blocks;
  private final Map<Integer, Register> exceptions = new HashMap<>();

  ExceptionLowering(
      BodyBuilder code,
      LoweringContext linkage,
      ExpressionLowering expressions,
      BlockNumbering blocks) {
    this.code = code;
    this.linkage = linkage;
    this.expressions = expressions;
    this.blocks = blocks;
  }

  /** The unwind target for a call with this landing pad. */
  int blockOf(@Nullable TreeNode pad) {
    return pad == null ? Instruction.NO_HANDLER : blocks.reach(pad.integer(0), pad.integer(1));
  }

  Register exceptionOf(int region) {
    Register exception = exceptions.get(region);
    if (exception == null) {
      exception = code.temporary(code.pointerType());
      exceptions.put(region, exception);
    }
    return exception;
  }

  void land(BlockNumbering.Pending pad) {
    enterPad(pad.source(), pad.region(), code.compute(code.pointerType(), Primitive.CAUGHT));
  }

  /** Passes a region's exception on, to an outer region or to the caller. */
  void resume(TreeNode statement) {
    Register exception = exceptionOf(statement.integer(1));
    TreeNode pad = statement.optional(2);
    if (pad == null) {
      code.perform(Primitive.RAISE, exception);
      code.deadEnd();
    } else {
      enterPad(pad.integer(0), pad.integer(1), exception);
    }
  }

  /**
   * Jumps to the first handler whose choices take the exception; falls through if there is none.
   */
  void dispatch(TreeNode statement) {
    Register exception = exceptionOf(statement.integer(1));
    for (TreeNode handler : statement.nodesFrom(3)) {
      for (TreeNode choice : handler.nodesFrom(1)) {
        Register takes = code.temporary(Type.INT);
        code.call(
            takes,
            linkage.addressInLibrary("__cordon_ada_handles"),
            exception,
            expressions.value(choice));
        branchOrGoOn(code.isNotZero(takes), handler);
      }
      if (handler.size() == 1) {
        branchOrGoOn(BodyBuilder.constant(Type.BOOLEAN, 1), handler);
      }
    }
  }

  private void branchOrGoOn(Operand condition, TreeNode handler) {
    int next = code.newBlock();
    code.emit(new Instruction.Branch(code.at(), condition, blocks.reach(handler.integer(0)), next));
    code.enter(next);
  }

  private void enterPad(int block, int region, Operand exception) {
    code.emit(new Instruction.Move(code.at(), exceptionOf(region), exception));
    code.emit(new Instruction.Jump(code.at(), blocks.reach(block)));
  }
}
