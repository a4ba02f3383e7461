package dev.cordon.jit.lowering;

import static java.lang.constant.ConstantDescs.CD_long;

import dev.cordon.ir.Body;
import dev.cordon.jit.RunLimits;
import dev.cordon.jit.code.Expression;
import dev.cordon.jit.code.Expression.Local;
import dev.cordon.jit.code.RoutineBuilder;
import dev.cordon.jit.runtime.Arena;
import dev.cordon.jit.runtime.LeakDetector;
import dev.cordon.jit.runtime.ObjectTable;
import java.util.ArrayList;
import java.util.List;

/**
 * The frame of a function. Every call passes a context, with the calls that may still be nested in
 * its upper half and the first free address of the stack in its lower, so returning undoes nothing.
 */
final class FrameLayout {
  private static final int ALIGNMENT = 16;

  /** No stack is this large, and sums of such sizes cannot overflow. */
  private static final long TOO_LARGE = 1L << 30;

  private final FunctionContext unit;
  private final RoutineBuilder code;
  private final ArenaAccess cells;

  private final List<Long> offsets = new ArrayList<>();

  /** For each slot, its pointer while it is open, and else zero. */
  private final List<Local> pointers = new ArrayList<>();

  private final long frameBytes;
  private final Expression context;
  private final Expression frame;

  FrameLayout(FunctionContext unit, Expression context) {
    this.unit = unit;
    cells = unit.cells;
    this.context = context;
    code = unit.code;
    long size = 0;
    long alignment = ALIGNMENT;
    for (Body.Slot slot : unit.body.slots()) {
      long own = Math.max(slot.alignment(), Long.BYTES);
      alignment = Math.max(alignment, own);
      offsets.add((size + own - 1) & -own);
      size = Math.min(TOO_LARGE, offsets.getLast() + Math.clamp(slot.size(), 1, TOO_LARGE));
      pointers.add(code.local(CD_long));
    }
    frameBytes = (size + alignment - 1) & -ALIGNMENT;
    Expression start = context.plus(alignment - ALIGNMENT);
    frame = code.keep(start.and(Arena.ADDRESS_MASK & -alignment));
  }

  static Expression outermostContext(RunLimits limits) {
    return Expression.of(((long) limits.depth() << Integer.SIZE) | Arena.STACK_START);
  }

  long frameBytes() {
    return frameBytes;
  }

  /** Stops the run if the frame does not fit on the stack. */
  void checkRoom() {
    if (frameBytes > 0) {
      Expression last = Expression.of(unit.runtime.arena.stackEnd - frameBytes);
      code.guard(List.of(last.isLessThan(context.cut(Integer.SIZE))), unit.stop("stackOverflow"));
    }
  }

  /** Stops the run if no further call may be nested. */
  void checkDepth() {
    code.guard(List.of(context.isLessThan(Expression.of(0L))), unit.stop("stackOverflow"));
  }

  Expression calleeContext() {
    return context.plus(frameBytes - (1L << Integer.SIZE));
  }

  DerivedPointer.OfSlot anchor(int slot) {
    return unit.known.openSlots.computeIfAbsent(
        slot,
        _ ->
            new DerivedPointer.OfSlot(
                slot,
                code.copy(pointers.get(slot).signedTo(unit.pointerCarrier)),
                code.keep(address(slot)),
                size(slot)));
  }

  void open(int slot) {
    code.when(
        pointers.get(slot).isZero(),
        () -> {
          Expression address = address(slot);
          Expression size = Expression.of(size(slot));
          Expression alignment =
              Expression.of(Math.max(unit.body.slots().get(slot).alignment(), 1));
          code.assign(
              pointers.get(slot),
              unit.escaping.get(slot)
                  ? code.perform(
                      RuntimeAccess.call(ObjectTable.class, "openSlot", address, size, alignment))
                  : address.or(Expression.of(1L)));
          cells.forget(address(slot), size(slot));
        });
    anchor(slot);
  }

  void close(int slot) {
    Local pointer = pointers.get(slot);
    if (unit.escaping.get(slot)) {
      code.when(
          pointer.isNotZero(),
          () -> code.perform(RuntimeAccess.call(ObjectTable.class, "closeSlot", pointer)));
    }
    code.assign(pointer, Expression.of(0L));
  }

  void closeAll() {
    unit.escaping.stream().forEach(this::close);
  }

  /** Shows what the open slots hold to the search for leaks. */
  void holdContents() {
    for (int slot = 0; slot < pointers.size(); slot++) {
      Expression address = address(slot);
      Expression scan =
          RuntimeAccess.call(LeakDetector.class, "scan", address, Expression.of(size(slot)));
      code.when(pointers.get(slot).isNotZero(), () -> code.perform(scan));
    }
  }

  private Expression address(int slot) {
    return frame.plus(offsets.get(slot));
  }

  private long size(int slot) {
    return unit.body.slots().get(slot).size();
  }
}
