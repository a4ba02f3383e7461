package dev.cordon.jit.lowering;

import static java.lang.constant.ConstantDescs.CD_long;

import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.jit.code.Expression;
import dev.cordon.jit.code.Expression.Literal;
import dev.cordon.jit.code.Int128;
import dev.cordon.jit.code.JavaMembers;
import dev.cordon.jit.code.JvmArithmetic;
import dev.cordon.jit.code.RoutineBuilder;
import dev.cordon.jit.runtime.AccessChecks;
import dev.cordon.jit.runtime.Arena;
import java.util.ArrayList;
import java.util.List;

/** Loads, stores, copies and fills. */
final class MemoryOperations {
  private final FunctionContext context;
  private final RoutineBuilder code;
  private final RegisterAccess registers;
  private final ShadowPropagation shadows;
  private final BoundsChecks bounds;
  private final ArenaAccess cells;

  MemoryOperations(
      FunctionContext context,
      RegisterAccess registers,
      ShadowPropagation shadows,
      BoundsChecks bounds) {
    this.context = context;
    this.registers = registers;
    this.shadows = shadows;
    this.bounds = bounds;
    cells = context.cells;
    code = context.code;
  }

  JitValue load(Instruction.Load load) {
    int bytes = load.result().type().bytes();
    JitValue stored = cells.load(readable(place(load.address()), bytes), bytes);
    if (context.runtime.arena.isBigEndian) {
      stored = new JitValue(reversed(stored.bits(), bytes), reversed(stored.shadow(), bytes), null);
    }
    return shadows.usuallyInitialised(stored);
  }

  void store(Instruction.Store store) {
    JitValue value = registers.read(store.value());
    int bytes = store.value().type().bytes();
    Expression to = writable(place(store.address()), bytes);
    if (context.runtime.arena.isBigEndian) {
      cells.store(to, bytes, reversed(value.bits(), bytes), reversed(shadows.of(value), bytes));
    } else {
      cells.store(to, bytes, value.bits(), shadows.of(value));
    }
  }

  private Expression reversed(Expression number, int bytes) {
    if (bytes == 1 || (number instanceof Literal known && known.value() == 0)) {
      return number;
    }
    if (bytes > Long.BYTES) {
      return code.keep(JavaMembers.call(Int128.class, "reversed", number, Expression.of(bytes)));
    }
    Expression swapped =
        JavaMembers.call(Arena.class, "reversed", number.unsignedTo(CD_long), Expression.of(bytes));
    return code.keep(swapped.signedTo(Expression.carrier(Byte.SIZE * bytes)));
  }

  void copy(Instruction.Copy copy) {
    DerivedPointer target = place(copy.target());
    DerivedPointer source = place(copy.source());
    Expression size = size(copy.size());
    int bytes = inlineSize(size);
    if (bytes == 0) {
      inBulk(
          size,
          () -> {
            Expression from = bounds.checkBulk(source, size, BoundsChecks.Access.READ);
            Expression to = bounds.checkBulk(target, size, BoundsChecks.Access.WRITE);
            code.perform(RuntimeAccess.call(Arena.class, "copy", to, from, size));
          });
      return;
    }
    Expression from = readable(source, bytes);
    Expression to = writable(target, bytes);
    List<JitValue> pieces = new ArrayList<>();
    for (int at = 0; at < bytes; at += Long.BYTES) {
      pieces.add(cells.load(from.plus(at), Math.min(Long.BYTES, bytes - at)));
    }
    for (int at = 0; at < bytes; at += Long.BYTES) {
      JitValue piece = pieces.get(at / Long.BYTES);
      cells.store(to.plus(at), Math.min(Long.BYTES, bytes - at), piece.bits(), piece.shadow());
    }
  }

  void fill(Instruction.Fill fill) {
    DerivedPointer target = place(fill.target());
    JitValue value = registers.read(fill.value());
    Expression shadow = shadows.of(value);
    Expression size = size(fill.size());
    int bytes = inlineSize(size);
    if (bytes == 0) {
      inBulk(
          size,
          () -> {
            Expression to = bounds.checkBulk(target, size, BoundsChecks.Access.WRITE);
            code.perform(RuntimeAccess.call(Arena.class, "fill", to, value.bits(), shadow, size));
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
              RuntimeAccess.call(
                  AccessChecks.class, "invalid", Expression.of(-1L), context.site()));
          operation.run();
          context.meter.spend(size.shiftRight(5));
        });
  }

  private Expression readable(DerivedPointer place, int bytes) {
    return bounds.check(place, bytes, BoundsChecks.Access.READ);
  }

  private Expression writable(DerivedPointer place, int bytes) {
    return bounds.check(place, bytes, BoundsChecks.Access.WRITE);
  }

  private DerivedPointer place(Operand address) {
    JitValue value = registers.read(address);
    shadows.require(value);
    return value.asPlace();
  }

  private Expression size(Operand size) {
    return code.keep(registers.use(size).unsignedTo(CD_long));
  }

  /** The size if it is small and known, and else zero. */
  private static int inlineSize(Expression size) {
    return size instanceof Literal bytes
            && bytes.value() > 0
            && bytes.value() <= ArenaAccess.INLINE_BYTES
        ? (int) bytes.value()
        : 0;
  }

  private static Expression repeated(Expression octet) {
    return JvmArithmetic.MULTIPLY.of(
        octet.cut(8).unsignedTo(CD_long), Expression.of(0x0101010101010101L));
  }
}
