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
import dev.cordon.project.Language;
import java.util.List;

/** Finds the place that a reference names, and applies the rules of member bounds on the way. */
final class PlaceLowering {
  private static final int LAST_INDEX = 5;

  private final BodyBuilder code;
  private final LoweringContext linkage;
  private final Locals locals;
  private final PlaceAccess access;
  private final ExpressionLowering expressions;
  private final boolean isInC;
  private final ArrayLayouts layouts = new ArrayLayouts();

  /** Whether the reference at hand is only asked for its address, which may lie beyond a row. */
  private boolean isAddressed;

  PlaceLowering(
      BodyBuilder code,
      LoweringContext linkage,
      Locals locals,
      ExpressionLowering expressions,
      Language language) {
    this.isInC = language == Language.C;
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

  /** A pointer to what a reference names. */
  Operand addressOf(TreeNode reference) {
    boolean wasAddressed = isAddressed;
    isAddressed = true;
    try {
      return access.address(inMemory(reference));
    } finally {
      isAddressed = wasAddressed;
    }
  }

  /**
   * A pointer to a struct, without the bounds of an array in that struct that it was derived from.
   */
  Operand toWholeStruct(Operand pointer, TreeType struct) {
    List<ArrayMember> arrays = pointer instanceof Register ? layouts.arraysOf(struct) : List.of();
    if (arrays.isEmpty()) {
      return pointer;
    }
    Register widened = code.temporary(pointer.type());
    code.emit(new Instruction.Widen(code.at(), widened, pointer, arrays));
    return widened;
  }

  /** A pointer to a member, bounded by that member. */
  Operand toMember(Operand pointer, Field field) {
    return access.address(
        InMemory.at(pointer, field.bits())
            .boundedAs(linkage.spellingOf(field.node()), Instruction.Narrow.FIXED));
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
    InMemory place = InMemory.at(linkage.addressOf(variable), bits);
    return bits > 0 && linkage.isInTable(variable)
        ? place.boundedAs(variable.name(), Instruction.Narrow.FIXED)
        : place;
  }

  private InMemory dereference(TreeNode node) {
    TreeType type = node.type();
    Operand pointer = code.retype(expressions.value(node.node(1)), code.pointerType());
    long offset = BodyBuilder.signed(code.size(node.node(2).number(1)));
    if (type.isRecord() && pointer instanceof Register && !layouts.arraysOf(type).isEmpty()) {
      return InMemory.at(toWholeStruct(code.advance(pointer, offset), type), type.bits());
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
        ? place.boundedAs(nameOfMember(node), paddingAfter(field, node.node(1).type()))
        : place;
  }

  /** GNAT's wrapper around a padded component has no name of its own. */
  private String nameOfMember(TreeNode reference) {
    String name = linkage.spellingOf(reference.node(2));
    return name.isEmpty() && reference.node(1).is("component_ref")
        ? nameOfMember(reference.node(1))
        : name;
  }

  private static long paddingAfter(Field field, TreeType struct) {
    return field.mayBeFlexible() && struct.size() >= 0
        ? struct.size() - (field.bitPosition() + field.bits()) / Byte.SIZE
        : Instruction.Narrow.FIXED;
  }

  private InMemory element(TreeNode node) {
    InMemory array = inMemory(node.node(1));
    Operand index = expressions.asSize(node.node(2));
    boolean isOwnCode = !linkage.isInRunTime(code.at());
    if (isOwnCode && node.size() > LAST_INDEX && node.node(1).is("component_ref")) {
      array = bounded(array, bytesUpToLast(node), linkage.spellingOf(node.node(1).node(2)));
    } else if (isOwnCode && !isAddressed && node.is("array_ref")) {
      array = boundedByRow(array, node, index);
    }
    if (!isAddressed
        && isInC
        && AccessChecksLowering.isInProgram(node)
        && node.node(2).type().bits() >= index.type().bits()) {
      new AccessChecksLowering(code).checkIndex(index, node.type().size());
    }
    return moved(array, bytesUpTo(index, node))
        .resized(node.type().bits())
        .ordered(orderWithin(node));
  }

  /**
   * Bounds an array that is an element of another, or in C what a pointer to an array points to.
   */
  private InMemory boundedByRow(InMemory array, TreeNode element, Operand index) {
    TreeNode row = element.node(1);
    long size = row.type().size();
    boolean isRow =
        row.is("array_ref")
            || (isInC
                && row.is("mem_ref")
                && (size > element.type().size() || element.size() > LAST_INDEX));
    if (!isRow || !array.isAligned()) {
      return array;
    }
    if (size < 0) {
      return bounded(
          array,
          row.is("array_ref") ? expressions.asSize(row.node(4)) : bytesUpToLast(element),
          Instruction.Narrow.ROW);
    }
    boolean isInside =
        index instanceof Operand.Constant
            && bytesUpTo(index, element) instanceof Operand.Constant offset
            && Long.compareUnsigned(offset.low(), size) < 0;
    return isInside || size == 0 ? array : bounded(array, code.size(size), Instruction.Narrow.ROW);
  }

  /**
   * The plugin gives the last index where the array is a member or a row whose size is not
   * constant.
   */
  private Operand bytesUpToLast(TreeNode element) {
    return bytesUpTo(
        code.binary(Operator.ADD, expressions.asSize(element.node(LAST_INDEX)), 1), element);
  }

  private InMemory bounded(InMemory array, Operand size, String name) {
    Register bounded = code.temporary(code.pointerType());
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
    boolean reversed = reference.node(1).type().hasReversedOrder() && !reference.type().isPointer();
    return reversed ? Place.Order.REVERSED : Place.Order.NATIVE;
  }

  private static Place.Order orderFlaggedBy(TreeNode constant) {
    return constant.flag(1) ? Place.Order.REVERSED : Place.Order.NATIVE;
  }
}
