package dev.cordon.jit.runtime;

import dev.cordon.ir.Primitive;
import dev.cordon.property.Doubt;
import dev.cordon.property.Property;
import java.util.List;

/**
 * The primitives that leave frames. They set {@link #unwinding} and return, and each caller tests
 * that after each call: a JVM exception costs more than the whole of a short run.
 */
public final class Unwinder {
  public static final int RAISING = 1;
  public static final int JUMPING = 2;
  public static final int ENDING = 3;

  private static final List<Primitive.Crash> CRASHES = List.of(Primitive.Crash.values());
  private static final List<Primitive.Obstacle> OBSTACLES = List.of(Primitive.Obstacle.values());
  private static final long FIRST_ACTIVATION = 0x6a6d_7000_0000_0000L;

  /** Zero, or why frames are being left. */
  public int unwinding;

  /** The activation that a jump goes to, which of its calls of setjmp, and with what value. */
  public long jumpActivation;

  public int jumpPoint;
  public int jumpValue;

  private final Arena arena;
  private final ObjectTable table;
  private final AccessChecks accesses;
  private final HeapPrimitives heap;
  private final RunState run;
  private long activations = FIRST_ACTIVATION;
  private long savedActivations = FIRST_ACTIVATION;
  private long exception;
  private long savedException;

  Unwinder(
      Arena arena, ObjectTable table, AccessChecks accesses, HeapPrimitives heap, RunState run) {
    this.heap = heap;
    this.arena = arena;
    this.table = table;
    this.accesses = accesses;
    this.run = run;
  }

  /** Names an activation of a function that calls setjmp. */
  public long newActivation() {
    return ++activations;
  }

  public void setjmp(long buffer, long activation, int point) {
    long address = accesses.writable(buffer, 2 * Long.BYTES);
    arena.putNumber(address, activation, Long.BYTES);
    arena.putNumber(
        address + Long.BYTES, (long) heap.frameBlockCount << Integer.SIZE | point, Long.BYTES);
  }

  public void longjmp(long buffer, int value) {
    run.spend(1);
    long address = accesses.readable(buffer, 2 * Long.BYTES);
    jumpActivation = arena.number(address, Long.BYTES);
    jumpPoint = (int) arena.number(address + Long.BYTES, Integer.BYTES);
    heap.endFrameBlocks(
        (int)
            Math.min(
                heap.frameBlockCount,
                arena.number(address + Long.BYTES + Integer.BYTES, Integer.BYTES)));
    jumpValue = value;
    unwinding = JUMPING;
  }

  public void raise(long raised) {
    exception = raised;
    unwinding = RAISING;
  }

  public long caught() {
    return exception;
  }

  public void exit(int status) {
    run.exit(status);
    unwinding = ENDING;
  }

  public void assume(int condition) {
    if (condition == 0) {
      run.discard();
      unwinding = ENDING;
    }
  }

  public void crash(int kind, long message, long origin) {
    int id = table.id(origin);
    if (table.kind(id) == ObjectTable.HEAP || table.kind(id) == ObjectTable.AUXILIARY) {
      run.reach(table.note(id));
    }
    RunAbort _ = run.suspect(CRASHES.get(kind).fault().property(), kind);
    unwinding = ENDING;
  }

  @SuppressWarnings("DoNotCallSuggester")
  public int spawn(long start, long argument, long stackSize) {
    throw run.needThread();
  }

  public void giveUp(int obstacle, long subject) {
    Doubt.Reason reason = OBSTACLES.get(obstacle).reason();
    throw run.giveUp(reason, accesses.label(subject));
  }

  /** Judges a run that has left its outermost frame without ending the program. */
  void finish() {
    if (unwinding == JUMPING) {
      throw run.suspect(Property.VALID_DEREF, JUMPING);
    }
    if (unwinding != ENDING) {
      throw run.giveUp(Doubt.Reason.UNSUPPORTED, "a way out of its outermost frame");
    }
  }

  void save() {
    savedActivations = activations;
    savedException = exception;
  }

  void restore() {
    unwinding = 0;
    activations = savedActivations;
    exception = savedException;
  }
}
