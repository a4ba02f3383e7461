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
final class KnownFacts {
  /** Old facts about pointers are forgotten beyond this many, so that copying stays cheap. */
  private static final int MOST_FACTS = 64;

  /** A pointer, viewed as one to a struct with these arrays. */
  record Widening(Expression pointer, int layout) {}

  final Map<Integer, JitValue> registers = new HashMap<>();

  /** The registers that are initialised, although paths disagree on their value. */
  final BitSet initialisedRegisters = new BitSet();

  /** The variables that hold a shadow which is zero. */
  final BitSet clearShadows = new BitSet();

  final Map<Integer, DerivedPointer.OfSlot> openSlots = new HashMap<>();
  final Map<Expression, BoundsChecks.Room> rooms = new HashMap<>();

  /** The offsets that need no further check, nor their cards marked. */
  final Map<BoundsChecks.Use, BoundsChecks.Span> passed = new HashMap<>();

  final Map<Widening, Expression> widenings = new HashMap<>();

  /** A copy that knows only about the live registers. */
  KnownFacts carriedOver(BitSet live) {
    KnownFacts copy = new KnownFacts();
    registers.forEach(
        (index, value) -> {
          if (live.get(index)) {
            copy.registers.put(index, value);
            copy.initialisedRegisters.set(index, isClear(value.shadow()));
          }
        });
    copy.clearShadows.or(clearShadows);
    copy.openSlots.putAll(openSlots);
    copy.rooms.putAll(rooms.size() < MOST_FACTS ? rooms : Map.of());
    copy.passed.putAll(passed.size() < MOST_FACTS ? passed : Map.of());
    copy.widenings.putAll(widenings.size() < MOST_FACTS ? widenings : Map.of());
    return copy;
  }

  boolean isClear(Expression shadow) {
    return shadow.is(0) || (shadow instanceof Local local && clearShadows.get(local.index()));
  }

  /** Keeps what the other knows too. */
  void meet(KnownFacts other) {
    registers.entrySet().retainAll(other.registers.entrySet());
    initialisedRegisters.and(other.initialisedRegisters);
    clearShadows.and(other.clearShadows);
    openSlots.entrySet().retainAll(other.openSlots.entrySet());
    widenings.entrySet().retainAll(other.widenings.entrySet());
    rooms.entrySet().retainAll(other.rooms.entrySet());
    passed.keySet().retainAll(other.passed.keySet());
    passed.replaceAll((use, span) -> span.overlap(other.passed.getOrDefault(use, span)));
  }

  /** Any object may have ended. */
  void forgetBounds() {
    rooms.clear();
    passed.clear();
  }

  /** Forgets what an instruction may change, given the slots that have entries in the table. */
  void forget(Instruction instruction, BitSet escaping) {
    Register result = Dataflow.result(instruction);
    if (result != null) {
      forget(result);
    }
    boolean endsObjects =
        switch (instruction) {
          case Instruction.EndScope end -> {
            end.registers().forEach(this::forget);
            end.slots().forEach(openSlots::remove);
            yield end.slots().stream().anyMatch(escaping::get);
          }
          case Instruction.Call _ -> true;
          case Instruction.Intrinsic call ->
              call.primitive().effect() == Primitive.Effect.ENDS_OBJECT;
          default -> false;
        };
    if (endsObjects) {
      forgetBounds();
    }
  }

  private void forget(Register register) {
    registers.remove(register.index());
    initialisedRegisters.clear(register.index());
  }
}
