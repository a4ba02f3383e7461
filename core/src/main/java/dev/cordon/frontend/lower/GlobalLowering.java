package dev.cordon.frontend.lower;

import dev.cordon.frontend.tree.Declaration;
import dev.cordon.frontend.tree.Field;
import dev.cordon.frontend.tree.TreeNode;
import dev.cordon.frontend.tree.TreeType;
import dev.cordon.frontend.tree.UnsupportedConstructException;
import dev.cordon.ir.Global;
import dev.cordon.ir.Location;
import dev.cordon.ir.Operand;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lays out the initial contents of a variable or literal. */
public final class GlobalLowering {
  private final StaticValues values;
  private final int pointerBits;
  private final SparseBytes bytes;
  private final List<Global.Part> addresses = new ArrayList<>();

  private GlobalLowering(LoweringContext linkage) {
    this.values = new StaticValues(linkage);
    this.bytes = new SparseBytes(linkage.target());
    this.pointerBits = linkage.target().pointerBits();
  }

  public static Global.Definition variable(Declaration variable, LoweringContext linkage) {
    Global.Kind kind = variable.isReadOnly() ? Global.Kind.CONSTANT : Global.Kind.VARIABLE;
    Global.Definition empty =
        new Global.Definition(
            kind, variable.size(), variable.alignment(), List.of(), variable.location());
    return new GlobalLowering(linkage).filled(empty, variable.definition());
  }

  /** The same for a variable of an Ada program, which has no value unless it is given one. */
  public static Global.Definition adaVariable(Declaration variable, LoweringContext linkage) {
    Global.Definition zeroed = variable(variable, linkage);
    return zeroed.kind() == Global.Kind.VARIABLE
            && variable.definition() == null
            && !holdsControlBlock(variable.type())
        ? new Global.Definition(
            Global.Kind.UNSET, zeroed.size(), zeroed.alignment(), List.of(), zeroed.declared())
        : zeroed;
  }

  /** Under a restricted profile, GNAT relies on the zeros of a task's control block. */
  private static boolean holdsControlBlock(TreeType type) {
    if (type.isArray()) {
      return holdsControlBlock(type.element());
    }
    if (type.isRecord()) {
      for (Field field : type.fields()) {
        if (field.node().text(1).equals("_atcb") || holdsControlBlock(field.type())) {
          return true;
        }
      }
    }
    return false;
  }

  public static Global.Definition literal(TreeNode value, LoweringContext linkage) {
    TreeType type = value.type();
    Global.Definition empty =
        new Global.Definition(
            Global.Kind.CONSTANT, type.size(), type.alignment(), List.of(), Location.NONE);
    return new GlobalLowering(linkage).filled(empty, value);
  }

  /** A variable that is declared but defined nowhere. */
  public static Global.Definition undefined(Declaration variable) {
    boolean isPlainData = variable.size() > 0 && !variable.type().holdsPointers();
    Global.Kind kind = isPlainData ? Global.Kind.EXTERNAL : Global.Kind.MISSING;
    return new Global.Definition(
        kind, Math.max(variable.size(), 0), variable.alignment(), List.of(), variable.location());
  }

  private Global.Definition filled(Global.Definition empty, @Nullable TreeNode value) {
    long size = Math.max(empty.size(), 0);
    Global.Kind kind = empty.size() < 0 ? Global.Kind.MISSING : empty.kind();
    List<Global.Part> parts = new ArrayList<>();
    try {
      if (value != null) {
        put(value, 0, value.type().isScalar() ? value.type().bits() : size * 8, Place.Order.NATIVE);
      }
      parts.addAll(bytes.parts(size));
      parts.addAll(addresses);
    } catch (UnsupportedConstructException e) {
      kind = Global.Kind.MISSING;
    }
    return new Global.Definition(
        kind, size, empty.alignment(), List.copyOf(parts), empty.declared());
  }

  /** Puts a value into the bits from {@code position}; a width of -1 sets no limit. */
  private void put(TreeNode value, long position, long bits, Place.Order order) {
    TreeType type = value.type();
    switch (value.tag()) {
      case "string" -> {
        String text = value.bytes(1);
        for (long index = 0; index < text.length() && (bits < 0 || index < bits / 8); index++) {
          bytes.put(position + index * 8, 8, BigInteger.valueOf(text.charAt((int) index)), order);
        }
      }
      case "constructor" -> putElements(value, position);
      case "complex_expr" -> {
        put(value.node(1), position, type.part().bits(), order);
        put(value.node(2), position + type.part().bits(), type.part().bits(), order);
      }
      case "literal", "view_convert_expr" ->
          put(value.node(1), position, narrowerOf(bits, value.node(1)), order);
      case "nop_expr", "convert_expr", "non_lvalue_expr" -> {
        if (type.isScalar()) {
          putScalar(value, position, bits, order);
        } else {
          put(value.node(1), position, bits, order);
        }
      }
      default -> putScalar(value, position, bits, order);
    }
  }

  private static long narrowerOf(long bits, TreeNode value) {
    return bits < 0 || (value.type().bits() >= 0 && value.type().bits() < bits)
        ? value.type().bits()
        : bits;
  }

  private void putScalar(TreeNode value, long position, long bits, Place.Order order) {
    StaticValues.Value scalar = values.of(value);
    Operand.SymbolAddress base = scalar.base();
    if (base == null) {
      bytes.put(position, (int) (bits < 0 ? value.type().bits() : bits), scalar.number(), order);
    } else if (position % 8 == 0 && bits == pointerBits) {
      addresses.add(
          new Global.Address(
              position / 8,
              new Operand.SymbolAddress(base.symbol(), scalar.number().longValue(), base.type()),
              scalar.bounds()));
    } else {
      throw new UnsupportedConstructException("a part of an address in a constant");
    }
  }

  private void putElements(TreeNode constructor, long position) {
    TreeType type = constructor.type();
    if (!type.isArray() && !type.isRecord() && constructor.size() > 1) {
      throw new UnsupportedConstructException("a vector constant");
    }
    long next = 0;
    for (int item = 1; item < constructor.size(); item += 2) {
      TreeNode index = constructor.optional(item);
      TreeNode value = constructor.node(item + 1);
      Place.Order order =
          type.hasReversedOrder() && !value.type().isPointer()
              ? Place.Order.REVERSED
              : Place.Order.NATIVE;
      if (type.isRecord()) {
        Field field = new Field(Objects.requireNonNull(index));
        put(
            value,
            position + field.bitPosition(),
            field.bits() == 0 && !value.type().isScalar() ? -1 : field.bits(),
            order);
        continue;
      }
      long first = index == null ? next : bound(index, 1) - type.lowBound();
      next = 1 + (index == null ? next : bound(index, 2) - type.lowBound());
      long stride = type.element().bits();
      for (long element = first; element < next; element++) {
        put(value, position + element * stride, stride, order);
      }
    }
  }

  /** One end of a range of indices, or a single index. */
  private long bound(TreeNode index, int end) {
    return values.of(index.is("range_expr") ? index.node(end) : index).number().longValue();
  }
}
