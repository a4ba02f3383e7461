package dev.cordon.frontend.lower;

import dev.cordon.frontend.tree.TranslationUnit;
import dev.cordon.frontend.tree.TreeNode;
import dev.cordon.frontend.tree.TreeType;
import dev.cordon.ir.AccessAttributes;
import dev.cordon.ir.CheckKind;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operator;

/** Emits the checks of an access that its object's bounds cannot make. */
record AccessChecksLowering(BodyBuilder code) {
  /** The library's models index nothing that the program could make wrap. */
  static boolean isInProgram(TreeNode node) {
    return node.unit().origin() != TranslationUnit.Origin.MODEL;
  }

  /** Checks that an index still says where the element lies once it is multiplied by the stride. */
  void checkIndex(Operand index, long stride) {
    if (stride > 1) {
      long most = Long.divideUnsigned(1L << (index.type().bits() - 1), stride);
      if (index instanceof Operand.Constant known && Math.abs(BodyBuilder.signed(known)) < most) {
        return;
      }
      Operand shifted = code.binary(Operator.ADD, index, most);
      boolean mayBeHuge = index.type().bits() == Integer.SIZE && !code.target().isBoard();
      if (mayBeHuge) {
        code.check(code.compare(Operator.ULT, shifted, 3 * most), CheckKind.INDEX);
      }
      code.check(
          code.compare(Operator.ULT, shifted, 2 * most),
          mayBeHuge ? CheckKind.SIGNED_INDEX : CheckKind.INDEX);
    }
  }

  /**
   * Checks an address where one instruction moves the whole value, and traps if it is misaligned.
   */
  void checkAlignment(Operand address, TreeType type, AccessAttributes attributes) {
    boolean isOneInstruction =
        type.isVector()
            || (type.isScalar()
                && (type.isReal()
                    ? type.scalar().bits() == type.bits()
                    : type.size() <= Long.BYTES));
    long alignment = Math.min(attributes.alignment(), type.size());
    if (isOneInstruction
        && alignment >= code.target().alignmentTrap()
        && (address instanceof Operand.Register || code.target().isBoard())) {
      long needed = Math.min(alignment, code.target().strictestAlignment());
      Operand lowBits = code.binary(Operator.AND, code.bitsOf(address), needed - 1);
      code.check(code.compare(Operator.EQ, lowBits, 0), CheckKind.ALIGNMENT);
    }
  }
}
