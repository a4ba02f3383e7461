package dev.cordon.jit.lowering;

import dev.cordon.ir.Dataflow;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand.Register;
import dev.cordon.ir.Primitive;
import dev.cordon.jit.code.Expression;
import dev.cordon.jit.code.Expression.Local;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** What holds at a point of a function on every path to it. */
final class Knowledge {
  /** Old facts about pointers are forgotten beyond this many, so that copying stays cheap. */
  private static final int MOST_FACTS = 64;

  /**
   * The offsets from an anchor that have passed their checks since anything could have ended.
   *
   * @param start none from here on lies before the object
   * @param end none before this lies beyond it
   * @param writtenStart from here up to {@code writtenEnd}, a write needs no card marked
   */
  record Extent(long start, long end, long writtenStart, long writtenEnd) {
    static final Extent NONE = new Extent(Long.MAX_VALUE, Long.MIN_VALUE, 0, 0);

    Extent meet(Extent other) {
      return new Extent(
          Math.max(start, other.start),
          Math.min(end, other.end),
          Math.max(writtenStart, other.writtenStart),
          Math.min(writtenEnd, other.writtenEnd));
    }

    Extent covering(long from, long to) {
      return new Extent(Math.min(start, from), Math.max(end, to), writtenStart, writtenEnd);
    }
  }

  /** A pointer, viewed as one to a struct with these arrays. */
  record Widening(Expression pointer, int layout) {}

  final Map<Integer, Value> registers = new HashMap<>();

  /** The registers that are initialised, although paths disagree on their value. */
  final BitSet initialisedRegisters = new BitSet();

  /** The variables that hold a shadow which is zero. */
  final BitSet clearShadows = new BitSet();

  final Map<Integer, Place.OfSlot> openSlots = new HashMap<>();
  final Map<Expression, Extent> extents = new HashMap<>();
  final Map<Widening, Expression> widenings = new HashMap<>();

  /** A copy that knows only about the live registers. */
  Knowledge carriedOver(BitSet live) {
    Knowledge copy = new Knowledge();
    registers.forEach(
        (index, value) -> {
          if (live.get(index)) {
            copy.registers.put(index, value);
            copy.initialisedRegisters.set(index, isClear(value.shadow()));
          }
        });
    copy.clearShadows.or(clearShadows);
    copy.openSlots.putAll(openSlots);
    copy.extents.putAll(extents.size() < MOST_FACTS ? extents : Map.of());
    copy.widenings.putAll(widenings.size() < MOST_FACTS ? widenings : Map.of());
    return copy;
  }

  boolean isClear(Expression shadow) {
    return shadow.is(0) || (shadow instanceof Local local && clearShadows.get(local.index()));
  }

  /** Keeps what the other knows too. */
  void meet(Knowledge other) {
    registers.entrySet().retainAll(other.registers.entrySet());
    initialisedRegisters.and(other.initialisedRegisters);
    clearShadows.and(other.clearShadows);
    openSlots.entrySet().retainAll(other.openSlots.entrySet());
    widenings.entrySet().retainAll(other.widenings.entrySet());
    extents.keySet().retainAll(other.extents.keySet());
    extents.replaceAll((anchor, extent) -> extent.meet(other.extents.getOrDefault(anchor, extent)));
  }

  /** Forgets what an instruction may change. */
  void forget(Instruction instruction) {
    Register result = Dataflow.result(instruction);
    if (result != null) {
      forget(result);
    }
    switch (instruction) {
      case Instruction.EndScope end -> {
        end.registers().forEach(this::forget);
        end.slots().forEach(openSlots::remove);
        if (!end.slots().isEmpty()) {
          extents.clear();
        }
      }
      case Instruction.Call _ -> extents.clear();
      case Instruction.Intrinsic call
          when call.primitive() == Primitive.RELEASE
              || call.primitive() == Primitive.END_LIFETIME ->
          extents.clear();
      default -> {}
    }
  }

  private void forget(Register register) {
    registers.remove(register.index());
    initialisedRegisters.clear(register.index());
  }
}
