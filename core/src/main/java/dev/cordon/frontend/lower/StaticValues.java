package dev.cordon.frontend.lower;

import dev.cordon.frontend.tree.Declaration;
import dev.cordon.frontend.tree.Field;
import dev.cordon.frontend.tree.TreeNode;
import dev.cordon.frontend.tree.TreeType;
import dev.cordon.frontend.tree.UnsupportedConstructException;
import dev.cordon.ir.Global;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Symbol;
import dev.cordon.ir.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Evaluates the scalars that a linker could: numbers, and addresses with an offset. */
record StaticValues(LoweringContext linkage) {
  /**
   * A number, which is an offset where there is a base; and the members that bound such a pointer.
   */
  record Value(Operand.@Nullable SymbolAddress base, BigInteger number, List<Global.Bound> bounds) {
    Value plus(long distance) {
      return new Value(base, number.add(BigInteger.valueOf(distance)), bounds);
    }
  }

  Value of(TreeNode node) {
    return switch (node.tag()) {
      case "constant" -> number(joined(node.number(1), node.number(2)));
      case "addr_expr" -> addressOf(node.node(1));
      case "literal", "view_convert_expr" -> of(node.node(1));
      case "nop_expr", "convert_expr", "non_lvalue_expr" ->
          converted(of(node.node(1)), node.type());
      case "plus_expr", "pointer_plus_expr" -> sum(of(node.node(1)), of(node.node(2)));
      case "minus_expr", "pointer_diff_expr" -> difference(of(node.node(1)), of(node.node(2)));
      default -> throw notConstant();
    };
  }

  private Value addressOf(TreeNode reference) {
    return switch (reference.tag()) {
      case "variable", "function" -> at(linkage.addressOf(new Declaration(reference)));
      case "string", "literal", "constructor", "constant" ->
          at(linkage.addressOfLiteral(reference));
      case "label" -> number(BigInteger.valueOf(reference.number(1)));
      case "view_convert_expr", "realpart_expr" -> addressOf(reference.node(1));
      case "imagpart_expr" -> addressOf(reference.node(1)).plus(reference.type().size());
      case "indirect_ref" -> of(reference.node(1));
      case "mem_ref" -> sum(of(reference.node(1)), of(reference.node(2)));
      case "component_ref" -> member(addressOf(reference.node(1)), new Field(reference.node(2)));
      case "array_ref", "array_range_ref" -> {
        long index = difference(of(reference.node(2)), of(reference.node(3))).number().longValue();
        yield addressOf(reference.node(1)).plus(index * of(reference.node(4)).number().longValue());
      }
      default -> throw notConstant();
    };
  }

  private Value member(Value struct, Field field) {
    Value start = struct.plus(field.bitPosition() / 8);
    if (!field.boundsPointers() || start.base() == null) {
      return start;
    }
    List<Global.Bound> bounds = new ArrayList<>(start.bounds());
    bounds.add(
        new Global.Bound(
            start.number().longValue(), field.bits() / 8, linkage.spellingOf(field.node())));
    return new Value(start.base(), start.number(), List.copyOf(bounds));
  }

  private static Value converted(Value value, TreeType type) {
    if (value.base() != null) {
      return value;
    }
    int bits = type.scalar().bits();
    BigInteger modulus = BigInteger.ONE.shiftLeft(bits);
    BigInteger cut = value.number().mod(modulus);
    return number(type.isSigned() && cut.testBit(bits - 1) ? cut.subtract(modulus) : cut);
  }

  private Value sum(Value left, Value right) {
    if (left.base() != null && right.base() != null) {
      throw notConstant();
    }
    Value total =
        new Value(
            left.base() != null ? left.base() : right.base(),
            left.number().add(right.number()),
            left.base() != null ? left.bounds() : right.bounds());
    int unused = Long.SIZE - linkage.target().pointerBits();
    return total.base() == null
        ? total
        : new Value(
            total.base(),
            BigInteger.valueOf(total.number().longValue() << unused >> unused),
            total.bounds());
  }

  private Value difference(Value left, Value right) {
    if (right.base() == null) {
      return sum(left, number(right.number().negate()));
    }
    if (!right.base().equals(left.base())) {
      throw notConstant();
    }
    return number(left.number().subtract(right.number()));
  }

  private static Value at(Operand address) {
    return address instanceof Operand.SymbolAddress(Symbol symbol, long offset, Type type)
        ? new Value(
            new Operand.SymbolAddress(symbol, 0, type), BigInteger.valueOf(offset), List.of())
        : number(((Operand.Constant) address).unsigned());
  }

  private static Value number(BigInteger number) {
    return new Value(null, number, List.of());
  }

  /** The signed number of 128 bits that has these halves. */
  private static BigInteger joined(long low, long high) {
    BigInteger near = BigInteger.valueOf(low);
    return high == low >> 63
        ? near
        : BigInteger.valueOf(high).subtract(BigInteger.valueOf(low >> 63)).shiftLeft(64).add(near);
  }

  private static UnsupportedConstructException notConstant() {
    return new UnsupportedConstructException("an initial value that is not constant");
  }
}
