package dev.cordon.jit.lowering;

import static java.lang.constant.ConstantDescs.CD_long;

import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.jit.code.Arithmetic;
import dev.cordon.jit.code.Expression;
import dev.cordon.jit.code.Expression.Literal;
import dev.cordon.jit.code.RoutineBuilder;
import dev.cordon.jit.runtime.Accesses;
import dev.cordon.jit.runtime.Arena;
import java.util.ArrayList;
import java.util.List;

/** Loads, stores, copies and fills. */
final class MemoryOperations {
  private final Unit unit;
  private final RoutineBuilder code;
  private final Registers registers;
  private final Shadows shadows;
  private final Bounds bounds;
  private final Cells cells;

  MemoryOperations(Unit unit, Registers registers, Shadows shadows, Bounds bounds) {
    this.unit = unit;
    this.registers = registers;
    this.shadows = shadows;
    this.bounds = bounds;
    cells = unit.cells;
    code = unit.code;
  }

  Value load(Instruction.Load load) {
    int bytes = load.result().type().bytes();
    return shadows.usuallyInitialised(cells.load(readable(place(load.address()), bytes), bytes));
  }

  void store(Instruction.Store store) {
    Value value = registers.read(store.value());
    int bytes = store.value().type().bytes();
    cells.store(writable(place(store.address()), bytes), bytes, value.bits(), shadows.of(value));
  }

  void copy(Instruction.Copy copy) {
    Place target = place(copy.target());
    Place source = place(copy.source());
    Expression size = size(copy.size());
    int bytes = inlineSize(size);
    if (bytes == 0) {
      inBulk(
          size,
          () -> {
            Expression from = bounds.checkBulk(source, size, Bounds.Access.READ);
            Expression to = bounds.checkBulk(target, size, Bounds.Access.WRITE);
            code.perform(State.call(Arena.class, "copy", to, from, size));
          });
      return;
    }
    Expression from = readable(source, bytes);
    Expression to = writable(target, bytes);
    List<Value> pieces = new ArrayList<>();
    for (int at = 0; at < bytes; at += Long.BYTES) {
      pieces.add(cells.load(from.plus(at), Math.min(Long.BYTES, bytes - at)));
    }
    for (int at = 0; at < bytes; at += Long.BYTES) {
      Value piece = pieces.get(at / Long.BYTES);
      cells.store(to.plus(at), Math.min(Long.BYTES, bytes - at), piece.bits(), piece.shadow());
    }
  }

  void fill(Instruction.Fill fill) {
    Place target = place(fill.target());
    Value value = registers.read(fill.value());
    Expression shadow = shadows.of(value);
    Expression size = size(fill.size());
    int bytes = inlineSize(size);
    if (bytes == 0) {
      inBulk(
          size,
          () -> {
            Expression to = bounds.checkBulk(target, size, Bounds.Access.WRITE);
            code.perform(State.call(Arena.class, "fill", to, value.bits(), shadow, size));
          });
      return;
    }
    Expression to = writable(target, bytes);
    for (int at = 0; at < bytes; at += Long.BYTES) {
      cells.store(
          to.plus(at), Math.min(Long.BYTES, bytes - at), repeated(value.bits()), repeated(shadow));
    }
  }

  private void inBulk(Expression size, Runnable operation) {
    code.when(
        size.isNotZero(),
        () -> {
          code.guard(
              List.of(size.isLessThan(Expression.of(0L))),
              State.call(Accesses.class, "invalid", Expression.of(-1L), unit.site()));
          operation.run();
          unit.meter.spend(size.shiftRight(5));
        });
  }

  private Expression readable(Place place, int bytes) {
    return bounds.check(place, bytes, Bounds.Access.READ);
  }

  private Expression writable(Place place, int bytes) {
    return bounds.check(place, bytes, Bounds.Access.WRITE);
  }

  private Place place(Operand address) {
    Value value = registers.read(address);
    shadows.require(value);
    return value.asPlace();
  }

  private Expression size(Operand size) {
    return code.keep(registers.use(size).unsignedTo(CD_long));
  }

  /** The size if it is small and known, and else zero. */
  private static int inlineSize(Expression size) {
    return size instanceof Literal bytes && bytes.value() > 0 && bytes.value() <= Cells.INLINE_BYTES
        ? (int) bytes.value()
        : 0;
  }

  private static Expression repeated(Expression octet) {
    return Arithmetic.MULTIPLY.of(
        octet.cut(8).unsignedTo(CD_long), Expression.of(0x0101010101010101L));
  }
}
