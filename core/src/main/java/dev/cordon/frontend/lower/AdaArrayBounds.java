package dev.cordon.frontend.lower;

import dev.cordon.frontend.tree.TreeNode;
import dev.cordon.ir.ArrayMember;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.Register;
import java.util.List;

/** Lowers the calls by which the plugin confines a pointer to an Ada array, and frees it again. */
record AdaArrayBounds(BodyBuilder code, LoweringContext linkage, ExpressionLowering expressions) {
  private static final List<ArrayMember> ANY_ARRAY_HERE = List.of(ArrayMember.ofAnySize(0));

  /** The arguments are the start of the array, its size, and the name of its member. */
  Operand bounded(CallSite call) {
    Operand start = expressions.value(call.argument(0));
    Operand size = expressions.asSize(call.argument(1));
    TreeNode literal = BodyAnalysis.baseOf(call.argument(2).node(1));
    Register result = code.temporary(code.pointerType());
    code.emit(new Instruction.Narrow(code.at(), result, start, size, linkage.spellingOf(literal)));
    return result;
  }

  Operand unbounded(CallSite call) {
    Operand start = expressions.value(call.argument(0));
    Register result = code.temporary(code.pointerType());
    code.emit(new Instruction.Widen(code.at(), result, start, ANY_ARRAY_HERE));
    return result;
  }
}
