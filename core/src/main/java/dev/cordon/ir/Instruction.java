package dev.cordon.ir;

import dev.cordon.ir.Operand.Register;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One step of a function. Jump targets are indices into {@link Body#blocks}. */
public sealed interface Instruction {
  /** The unwind target of a call that lets an exception pass. */
  int NO_HANDLER = -1;

  Location at();

  record Move(Location at, Register result, Operand value) implements Instruction {}

  record Binary(Location at, Register result, Operator operator, Operand left, Operand right)
      implements Instruction {}

  record Convert(Location at, Register result, Conversion conversion, Operand value)
      implements Instruction {}

  /** Picks a value by a one-bit condition. */
  record Select(Location at, Register result, Operand condition, Operand ifTrue, Operand ifFalse)
      implements Instruction {}

  /**
   * A fault of the given kind unless the condition, an integer of any width, is initialised and not
   * zero.
   */
  record Check(Location at, Operand condition, CheckKind kind) implements Instruction {}

  /**
   * Bounds a pointer by the member or row of {@code size} bytes that starts where it points.
   *
   * @param member its name, or {@link #ROW}
   * @param padding for a last member that may be longer than it is declared, how many bytes of its
   *     struct follow it; otherwise {@link #FIXED}. It bounds nothing in a block with extra room.
   */
  record Narrow(
      Location at, Register result, Operand pointer, Operand size, String member, long padding)
      implements Instruction {
    public static final String ROW = "[]";
    public static final long FIXED = -1;

    public Narrow(Location at, Register result, Operand pointer, Operand size, String member) {
      this(at, result, pointer, size, member, FIXED);
    }

    public boolean mayBeFlexible() {
      return padding != FIXED;
    }
  }

  /**
   * Views a pointer as one to a struct with these arrays: member bounds that coincide with one of
   * them are lifted.
   */
  record Widen(Location at, Register result, Operand pointer, List<ArrayMember> arrays)
      implements Instruction {}

  /** Reads the result's type, whose width is a whole number of bytes. */
  record Load(Location at, Register result, Operand address, AccessAttributes attributes)
      implements Instruction {}

  /** Writes a value whose width is a whole number of bytes. */
  record Store(Location at, Operand address, Operand value, AccessAttributes attributes)
      implements Instruction {}

  /** Copies bytes with their origins and initialisation. The ranges may overlap. */
  record Copy(Location at, Operand target, Operand source, Operand size) implements Instruction {}

  /** Sets {@code size} bytes to an eight-bit value. */
  record Fill(Location at, Operand target, Operand value, Operand size) implements Instruction {}

  /** Gives a slot a new, uninitialised object, unless it is open already. */
  record OpenSlot(Location at, int slot) implements Instruction {}

  /** Ends the objects of those slots that are open, and makes the registers uninitialised. */
  record EndScope(Location at, List<Integer> slots, List<Register> registers)
      implements Instruction {}

  /**
   * Calls a function. The front end sees to it that caller and callee agree, except for stubs and
   * drivers. There, arguments and the result are sign-extended or cut, surplus arguments are
   * dropped, and missing ones are uninitialised.
   *
   * @param chain the static chain, for a nested subprogram
   * @param unwind the block that an exception out of this call enters, or {@link #NO_HANDLER}
   * @param adapter for a call through a pointer, finds what it enters
   */
  record Call(
      Location at,
      @Nullable Register result,
      Operand callee,
      List<Operand> arguments,
      @Nullable Operand chain,
      int unwind,
      @Nullable CallAdapter adapter)
      implements Instruction {
    /** A call that is known to agree with its callee. */
    public Call(
        Location at,
        @Nullable Register result,
        Operand callee,
        List<Operand> arguments,
        @Nullable Operand chain,
        int unwind) {
      this(at, result, callee, arguments, chain, unwind, null);
    }
  }

  /** Calls a primitive of the machine; {@code unwind} matters to {@link Primitive#RAISE} alone. */
  record Intrinsic(
      Location at,
      @Nullable Register result,
      Primitive primitive,
      List<Operand> arguments,
      int unwind)
      implements Instruction {}

  /** The last instruction of a block. */
  sealed interface Terminator extends Instruction {}

  record Jump(Location at, int target) implements Terminator {}

  /** Jumps by a one-bit condition. */
  record Branch(Location at, Operand condition, int ifTrue, int ifFalse) implements Terminator {}

  /** Jumps by a value of at most 64 bits. The cases do not overlap. */
  record Switch(Location at, Operand value, List<Case> cases, int otherwise)
      implements Terminator {}

  /** Matches when {@code value - low <= span}, unsigned, in the width of the value. */
  record Case(long low, long span, int target) {}

  /** Ends the activation and all of its objects. */
  record Return(Location at, @Nullable Operand value) implements Terminator {}

  /** Ends the path without an answer. */
  record Stop(Location at, Obstacle obstacle, String subject) implements Terminator {}

  /** Why a path cannot go on. */
  enum Obstacle {
    /** The subject is a construct, as in "inline assembly". */
    UNSUPPORTED,
    /** The subject is the name of a function with neither a body nor a model. */
    MISSING_FUNCTION
  }
}
