package dev.cordon.ir;

import dev.cordon.property.Doubt;
import dev.cordon.property.FaultKind;
import dev.cordon.property.Property;
import dev.cordon.property.Settings;
import dev.cordon.property.Specification;

/**
 * What the machine does for the library models. This is the one table of primitives: {@code
 * runtime/cordon.h} declares and specifies each as {@code __cordon_} and its name in lower case,
 * and each enumeration here as {@code enum cordon_} and its name. A test holds the header to the
 * table. Copying, filling and selecting are declared there too, but are instructions.
 */
public enum Primitive {
  ALLOCATE(2),
  ALLOCATE_ALIGNED(2),
  ALLOCATE_ON_STACK(2),
  ALLOCATE_PAGES(1),
  RELEASE(1, Effect.ENDS_OBJECT),
  SUPERSEDE(2, Effect.ENDS_OBJECT),
  BLOCK_SIZE(1),
  END_LIFETIME(1, Effect.ENDS_OBJECT),
  POOL_BLOCK(2),
  POOL_POINTER(1),
  POOL_RELEASE(1, Effect.ENDS_OBJECT),
  POISON(3, Effect.INTERPRETER_ONLY),
  CHECK_ACCESS(3),
  CHECK_APART(5),
  PROTECT(3, Effect.ENDS_OBJECT),
  STRING_LENGTH(3),
  FIND(5),
  COMPARE(5),
  OBSERVE(1),
  OBSERVE_BYTES(2),
  OBSERVE_RESULT(1),
  UNSET_BITS(1),
  GARBAGE(1),
  CHOOSE(4),
  ASSUME(1, Effect.LEAVES_FRAME),
  OPEN_STREAM(1),
  READ(4),
  INPUT_OBJECT(3),
  ARGUMENTS(1),
  ENVIRONMENT(0),
  WRITE(3),
  SETTING(1),
  NOTE(1, Effect.INTERPRETER_ONLY),
  IS_SYMBOLIC(1, Effect.INTERPRETER_ONLY),
  SPLITS(0, Effect.INTERPRETER_ONLY),
  APPROXIMATE(2),
  SCAN_NUMBER(3, Effect.INTERPRETER_ONLY),
  PARSE_INTEGER(2, Effect.INTERPRETER_ONLY),
  FORMAT_FLOAT(7),
  PARSE_FLOAT(4),
  MATH(3),
  ENTER(0, Effect.INTERPRETER_ONLY),
  ASK_FUZZER(4),
  HAS_STATE(0),
  BEGIN_CALL(1, Effect.INTERPRETER_ONLY),
  END_CALL(1, Effect.INTERPRETER_ONLY),
  BETWEEN_CALLS(0, Effect.INTERPRETER_ONLY),
  RECORD(2, Effect.INTERPRETER_ONLY),
  INSPECT(2),
  PARK(2, Effect.INTERPRETER_ONLY),
  RECALL(1, Effect.INTERPRETER_ONLY),
  SPAWN(3),
  THREAD(0, Effect.INTERPRETER_ONLY),
  END_THREAD(0, Effect.INTERPRETER_ONLY),
  JOIN_THREAD(1, Effect.INTERPRETER_ONLY),
  SUSPEND(1, Effect.INTERPRETER_ONLY),
  YIELD(1, Effect.INTERPRETER_ONLY),
  WAITERS(1, Effect.INTERPRETER_ONLY),
  WAKE(2, Effect.INTERPRETER_ONLY),
  SYNCHRONISE(2, Effect.INTERPRETER_ONLY),
  COMMUTES(1, Effect.INTERPRETER_ONLY),
  FENCE(1, Effect.INTERPRETER_ONLY),
  ATOMIC_SECTION(1, Effect.INTERPRETER_ONLY),
  NOW(0, Effect.INTERPRETER_ONLY),
  BACKING(2),
  CHECK_INTERRUPTED(6, Effect.INTERPRETER_ONLY),
  IS_STACK_SHORT(1, Effect.INTERPRETER_ONLY),
  SETJMP(1),
  LONGJMP(2, Effect.LEAVES_FRAME),
  RAISE(1, Effect.LEAVES_FRAME),
  CAUGHT(0),
  EXIT(1, Effect.LEAVES_FRAME),
  CRASH(3, Effect.LEAVES_FRAME),
  GIVE_UP(2);

  /** What the compiled executor must know of a primitive to call it. */
  public enum Effect {
    ORDINARY,
    /** Pointers that were valid before it may not be valid after it. */
    ENDS_OBJECT,
    /** The calling function may not go on. */
    LEAVES_FRAME,
    /** Compiled code leaves it out, and takes its result for zero. */
    INTERPRETER_ONLY
  }

  /** A Java enumeration whose constants are those of a C enumeration, in the same order. */
  public interface Enumerator {
    int ordinal();

    /** The value of the constant in C. */
    default int code() {
      return ordinal();
    }

    default Operand.Constant operand() {
      return Operand.Constant.of(Type.INT, code());
    }
  }

  /** Where {@link #ALLOCATE} puts an object. */
  public enum Storage implements Enumerator {
    HEAP,
    HEAP_ZEROED,
    LIBRARY,
    FRAME,
    SCOPED
  }

  /** What an access does. */
  public enum Access implements Enumerator {
    READ,
    WRITE
  }

  /** What {@link #CHECK_APART} allows. */
  public enum Overlap implements Enumerator {
    DISJOINT,
    DISJOINT_OR_SAME
  }

  /** What {@link #ASK_FUZZER} asks for. */
  public enum Request implements Enumerator {
    REJECT,
    SEED,
    LIMIT,
    MUTATE,
    DELIVER
  }

  /** What {@link #PROTECT} allows. */
  public enum Protection implements Enumerator {
    NO_ACCESS,
    READ_ONLY,
    READ_WRITE
  }

  /** Whether some bytes end at their first zero. */
  public enum Content implements Enumerator {
    BYTES,
    TEXT
  }

  /** What {@link #INSPECT} answers. */
  public enum Pointers implements Enumerator {
    LIVE_POINTERS,
    NO_POINTERS,
    DANGLING_POINTERS
  }

  /** What {@link #SYNCHRONISE} does with an object. */
  public enum Synchronisation implements Enumerator {
    LOCK,
    UNLOCK,
    SHARED_LOCK,
    SHARED_UNLOCK,
    CONTEND,
    PROBE,
    ACQUIRE,
    RELEASE,
    UNGUARDED_WRITE
  }

  /** What {@link #BACKING} answers. */
  public enum Backing implements Enumerator {
    MEMORY,
    FIXED_REGISTER,
    DEVICE_OBJECT
  }

  /** What {@link #CRASH} reports. */
  public enum Crash implements Enumerator {
    ASSERTION(FaultKind.ASSERTION_FAILURE),
    DIVISION(FaultKind.DIVISION_BY_ZERO),
    RUNTIME_CHECK(FaultKind.RUNTIME_CHECK),
    UNHANDLED_EXCEPTION(FaultKind.UNHANDLED_EXCEPTION),
    ABORT(FaultKind.ABORT),
    DEADLOCK(FaultKind.DEADLOCK);

    private final FaultKind fault;

    Crash(FaultKind fault) {
      this.fault = fault;
    }

    public FaultKind fault() {
      return fault;
    }
  }

  /** Why {@link #GIVE_UP} does. */
  public enum Obstacle implements Enumerator {
    UNSUPPORTED(Doubt.Reason.UNSUPPORTED),
    BOUNDED(Doubt.Reason.BOUNDED);

    private final Doubt.Reason reason;

    Obstacle(Doubt.Reason reason) {
      this.reason = reason;
    }

    public Doubt.Reason reason() {
      return reason;
    }
  }

  /** What a model can ask through {@link #SETTING}. */
  public enum Setting implements Enumerator {
    OUTPUT_IS_REAL,
    ALLOCATION_MAY_FAIL,
    SV_COMP_RULES,
    CRASH_IS_CHECKED,
    CLEANUP_IS_CHECKED,
    MAX_LENGTH,
    IS_COARSE,
    CALL_IS_ISOLATED;

    /** The answer that both executors give. */
    public long valueIn(Settings settings, boolean isOutputReal) {
      return switch (this) {
        case OUTPUT_IS_REAL -> isOutputReal ? 1 : 0;
        case ALLOCATION_MAY_FAIL -> settings.allocation() == Settings.Allocation.MAY_FAIL ? 1 : 0;
        case SV_COMP_RULES ->
            settings.specification().rules() == Specification.Rules.SV_COMP ? 1 : 0;
        case CRASH_IS_CHECKED -> settings.specification().checks(Property.NO_CRASH) ? 1 : 0;
        case CLEANUP_IS_CHECKED ->
            settings.specification().checks(Property.VALID_MEMCLEANUP) ? 1 : 0;
        case MAX_LENGTH -> settings.maxLength().orElse(-1);
        case IS_COARSE, CALL_IS_ISOLATED -> 0;
      };
    }
  }

  private final int arity;
  private final Effect effect;

  Primitive(int arity) {
    this(arity, Effect.ORDINARY);
  }

  Primitive(int arity, Effect effect) {
    this.arity = arity;
    this.effect = effect;
  }

  public int arity() {
    return arity;
  }

  public Effect effect() {
    return effect;
  }
}
