package dev.cordon.frontend.lower;

import dev.cordon.frontend.lower.Place.InMemory;
import dev.cordon.frontend.tree.Declaration;
import dev.cordon.frontend.tree.Field;
import dev.cordon.frontend.tree.TreeNode;
import dev.cordon.frontend.tree.TreeType;
import dev.cordon.ir.ArrayMember;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.Register;
import dev.cordon.ir.Operator;
import java.util.List;

/** Finds the place that a reference names, and applies the rules of member bounds on the way. */
final class PlaceLowering {
  private static final int LAST_INDEX = 5;

  private final BodyBuilder code;
  private final LoweringContext linkage;
  private final Locals locals;
  private final PlaceAccess access;
  private final ExpressionLowering expressions;
  private final ArrayLayouts layouts = new ArrayLayouts();

  PlaceLowering(
      BodyBuilder code, LoweringContext linkage, Locals locals, ExpressionLowering expressions) {
    this.code = code;
    this.linkage = linkage;
    this.locals = locals;
    this.access = new PlaceAccess(code);
    this.expressions = expressions;
  }

  /** Whether the node names a part, or another view, of its first operand. */
  static boolean isComponent(TreeNode node) {
    return switch (node.tag()) {
      case "component_ref", "array_ref", "array_range_ref", "bit_field_ref", "view_convert_expr" ->
          true;
      default -> isComplexPart(node);
    };
  }

  static boolean isComplexPart(TreeNode node) {
    return node.is("realpart_expr") || node.is("imagpart_expr");
  }

  /** The place of any expression. A value that has none is put into a scratch slot. */
  Place of(TreeNode node) {
    return switch (node.tag()) {
      case "local" -> locals.placeOf(node);
      case "variable" -> global(new Declaration(node));
      case "function" -> InMemory.at(linkage.addressOf(new Declaration(node)), -1);
      case "string", "literal", "constructor" ->
          InMemory.at(linkage.addressOfLiteral(node), node.type().bits());
      case "mem_ref" -> dereference(node);
      case "component_ref" -> member(node);
      case "array_ref", "array_range_ref" -> element(node);
      case "bit_field_ref" -> bitRange(node);
      case "view_convert_expr" -> view(node);
      case "realpart_expr" -> PlaceAccess.half(of(node.node(1)), node.type(), 0);
      case "imagpart_expr" -> PlaceAccess.half(of(node.node(1)), node.type(), 1);
      case "with_size_expr" -> of(node.node(1));
      default -> spill(node);
    };
  }

  /** The place in memory, which for a value in registers is a copy. */
  InMemory inMemory(TreeNode node) {
    return of(node) instanceof InMemory memory ? memory : spill(node);
  }

  InMemory scratch(TreeType type) {
    return InMemory.at(locals.scratch(type.size(), type.alignment()), type.bits());
  }

  private InMemory spill(TreeNode node) {
    TreeType type = node.type();
    InMemory copy = scratch(type);
    if (type.isComplex()) {
      access.writeComplex(copy, type, expressions.complex(node));
    } else {
      access.write(copy, type, expressions.value(node));
    }
    return copy;
  }

  private InMemory global(Declaration variable) {
    long bits =
        variable.type().size() >= 0 || variable.size() < 0
            ? variable.type().bits()
            : variable.size() * 8;
    return InMemory.at(linkage.addressOf(variable), bits);
  }

  private InMemory dereference(TreeNode node) {
    TreeType type = node.type();
    Operand pointer = code.retype(expressions.value(node.node(1)), code.pointerType());
    long offset = BodyBuilder.signed(code.size(node.node(2).number(1)));
    List<ArrayMember> arrays =
        type.isRecord() && pointer instanceof Register ? layouts.arraysOf(type) : List.of();
    if (!arrays.isEmpty()) {
      Register widened = code.temporary(pointer.type());
      code.emit(new Instruction.Widen(code.at(), widened, code.advance(pointer, offset), arrays));
      return InMemory.at(widened, type.bits());
    }
    return InMemory.at(pointer, type.bits())
        .movedBytes(offset)
        .ordered(orderFlaggedBy(node.node(3)));
  }

  private InMemory member(TreeNode node) {
    Field field = new Field(node.node(2));
    InMemory record = inMemory(node.node(1));
    if (field.boundsPointers() && !record.staysInMember()) {
      record = access.narrowed(record);
    }
    TreeNode variableOffset = node.optional(3);
    if (variableOffset != null) {
      record = moved(record, expressions.asSize(variableOffset));
    }
    long bits = field.bits() >= 0 ? field.bits() : node.type().bits();
    InMemory place = record.movedBits(field.bitPosition()).resized(bits).ordered(orderWithin(node));
    return field.boundsPointers() && place.isAligned()
        ? place.boundedAs(nameOfMember(node))
        : place;
  }

  /** GNAT's wrapper around a padded component has no name of its own. */
  private String nameOfMember(TreeNode reference) {
    String name = linkage.spellingOf(reference.node(2));
    return name.isEmpty() && reference.node(1).is("component_ref")
        ? nameOfMember(reference.node(1))
        : name;
  }

  private InMemory element(TreeNode node) {
    InMemory array = inMemory(node.node(1));
    if (node.size() > LAST_INDEX && !linkage.isInRunTime(code.at())) {
      array = boundedByDiscriminant(array, node);
    }
    Operand distance = bytesUpTo(expressions.asSize(node.node(2)), node);
    return moved(array, distance).resized(node.type().bits()).ordered(orderWithin(node));
  }

  /** The plugin gives the last index where the array is a member whose size is not constant. */
  private InMemory boundedByDiscriminant(InMemory array, TreeNode element) {
    Operand end = code.binary(Operator.ADD, expressions.asSize(element.node(LAST_INDEX)), 1);
    Operand size = bytesUpTo(end, element);
    Register bounded = code.temporary(code.pointerType());
    String name = linkage.spellingOf(element.node(1).node(2));
    code.emit(new Instruction.Narrow(code.at(), bounded, access.address(array), size, name));
    return array.rebased(bounded, 0);
  }

  private Operand bytesUpTo(Operand index, TreeNode element) {
    Operand count = difference(index, expressions.asSize(element.node(3)));
    Operand stride = expressions.asSize(element.node(4));
    return stride instanceof Operand.Constant known
        ? code.binary(Operator.MUL, count, known.low())
        : code.binary(Operator.MUL, count, stride);
  }

  private Operand difference(Operand index, Operand low) {
    return low instanceof Operand.Constant known
        ? code.binary(Operator.SUB, index, known.low())
        : code.binary(Operator.SUB, index, low);
  }

  private InMemory moved(InMemory place, Operand distance) {
    if (distance instanceof Operand.Constant known) {
      return place.movedBytes(BodyBuilder.signed(known));
    }
    InMemory bounded = access.narrowed(place);
    return bounded.rebased(code.advance(bounded.base(), distance), bounded.offset());
  }

  private InMemory bitRange(TreeNode node) {
    return inMemory(node.node(1))
        .movedBits(node.node(3).number(1))
        .resized(node.node(2).number(1))
        .ordered(orderFlaggedBy(node.node(4)));
  }

  /**
   * A view may be larger than the variable or bit-field that it shows, and then reads no further.
   */
  private InMemory view(TreeNode node) {
    TreeNode viewed = node.node(1);
    InMemory place = inMemory(viewed);
    long bits = node.type().bits();
    boolean endsHere =
        !place.isAligned()
            || place.bits() < viewed.type().bits()
            || !(isComponent(viewed) || viewed.is("mem_ref"));
    boolean isShorter = place.bits() >= 0 && place.bits() < bits;
    return endsHere && isShorter ? place : place.resized(bits);
  }

  private static Place.Order orderWithin(TreeNode reference) {
    boolean reversed = reference.node(1).type().isBigEndian() && !reference.type().isPointer();
    return reversed ? Place.Order.BIG_ENDIAN : Place.Order.LITTLE_ENDIAN;
  }

  private static Place.Order orderFlaggedBy(TreeNode constant) {
    return constant.flag(1) ? Place.Order.BIG_ENDIAN : Place.Order.LITTLE_ENDIAN;
  }
}
