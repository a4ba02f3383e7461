package dev.cordon.frontend.lower;

import dev.cordon.frontend.lower.Place.InMemory;
import dev.cordon.frontend.tree.TreeNode;
import dev.cordon.frontend.tree.TreeType;
import dev.cordon.frontend.tree.UnsupportedConstructException;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.Register;
import dev.cordon.target.TargetMachine;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The caller packs variable arguments into a slot, each in a whole number of words. The first word
 * of a {@code va_list} points to the next one, so reading too many leaves the slot's bounds.
 *
 * @param received the hidden last parameter of a variadic function
 */
record VariableArguments(
    BodyBuilder code, Locals locals, ExpressionLowering expressions, @Nullable Register received) {
  Operand pack(List<TreeNode> arguments) {
    long size = 0;
    for (TreeNode argument : arguments) {
      size += roomFor(argument.type());
    }
    Operand pack = locals.scratch(size, word());
    Operand next = pack;
    for (TreeNode argument : arguments) {
      TreeType type = argument.type();
      if (!type.isScalar()) {
        expressions.initialise(InMemory.at(next, type.bits()), argument);
      } else if (type.isReal() || type.size() >= word()) {
        new PlaceAccess(code)
            .write(InMemory.at(next, type.bits()), type, expressions.value(argument));
      } else {
        code.store(next, expressions.asSize(argument));
      }
      next = code.advance(next, roomFor(type));
    }
    return pack;
  }

  void start(TreeNode list) {
    if (received == null) {
      throw new UnsupportedConstructException("va_start outside a variadic function");
    }
    code.store(expressions.value(list), received);
  }

  /** The source is a pointer to the cursor where a list is an array, and else the cursor itself. */
  void copy(TreeNode target, TreeNode source) {
    Operand list = expressions.value(source);
    code.store(
        expressions.value(target),
        code.target().vaList() == TargetMachine.VaList.ARRAY
            ? code.load(code.pointerType(), list)
            : list);
  }

  void next(@Nullable TreeNode target, TreeNode list, TreeType type) {
    PlaceAccess access = new PlaceAccess(code);
    Operand cursor = expressions.value(list);
    InMemory argument = InMemory.at(code.load(code.pointerType(), cursor), type.bits());
    code.store(cursor, code.advance(argument.base(), roomFor(type)));
    if (target == null) {
      return;
    }
    if (type.isScalar()) {
      expressions.store(target, access.read(argument, type));
    } else if (type.isComplex()) {
      expressions.store(target, access.readComplex(argument, type));
    } else {
      access.copy(expressions.places().inMemory(target), argument);
    }
  }

  private long roomFor(TreeType type) {
    if (type.size() < 0) {
      throw new UnsupportedConstructException("a variable argument of variable size");
    }
    return Math.ceilDiv(type.size(), word()) * word();
  }

  private int word() {
    return code.pointerType().bytes();
  }
}
