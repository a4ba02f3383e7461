package dev.cordon.proof.summary;

import dev.cordon.ir.Body;
import dev.cordon.ir.Function;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Location;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.Register;
import dev.cordon.ir.Primitive;
import dev.cordon.ir.Symbol;
import dev.cordon.ir.Type;
import dev.cordon.machine.state.Checkpoint;
import dev.cordon.machine.state.Checkpoint.Activation;
import dev.cordon.memory.ExecutionContext;
import dev.cordon.memory.object.Value;
import dev.cordon.proof.invariant.Concretizer;
import dev.cordon.proof.invariant.Invariant;
import dev.cordon.proof.shape.HeapNode;
import dev.cordon.proof.shape.HeapValue;
import dev.cordon.proof.shape.Materializer;
import dev.cordon.proof.shape.NumericCell;
import dev.cordon.term.Term;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The summary of a function for one invariant at its entry: the invariants at its return. The
 * function runs on top of a synthetic frame that stands for all its callers. That frame's registers
 * hold the cutpoints, the result, and the entry values.
 */
final class CallContext {
  private static final int MAX_ENTRY_VALUES = 24;

  /**
   * The function of the synthetic bottom frame, which tells the paths of this context from all
   * others.
   */
  final Function bottom;

  /**
   * The symbolic numbers at the entry. Their values are kept, so that a return can be related to
   * its call.
   */
  final List<NumericCell> entryValues;

  /** The inputs that mean the same in the summary as in each call that it covers. */
  final List<Term> sharedInputs;

  final Set<Invariant> returns = new LinkedHashSet<>();

  /** The calls that wait for the returns, by the invariant at the call. */
  final Map<Invariant, SuspendedCaller> callers = new LinkedHashMap<>();

  /**
   * Whether the entry's invariant has been weakened since, so that a newer context replaces this
   * one.
   */
  boolean isReplaced;

  private final Invariant entry;
  private final Footprints footprints;
  private final int cutpoints;

  CallContext(
      Invariant entry, List<NumericCell> places, long stackOfCallers, Footprints footprints) {
    this.footprints = footprints;
    this.entry = entry;
    sharedInputs = entry.originalInputs();
    cutpoints = entry.graph.frames.getFirst().registers().size();
    entryValues =
        places.stream()
            .filter(place -> place.value.isPlain() && !place.bits().isConstant())
            .limit(MAX_ENTRY_VALUES)
            .toList();
    bottom =
        new Function(
            -1,
            "callers",
            "callers",
            Function.Owner.LIBRARY,
            this::bottomBody,
            () -> OptionalLong.of(stackOfCallers));
  }

  Function function() {
    return entry.subject;
  }

  /** Whether the paths of this context know what the global holds. */
  boolean owns(Symbol global) {
    return footprints.includes(function(), global)
        || (!footprints.isLearnt()
            && entry.shape.traversal.nodes.stream()
                .anyMatch(node -> global.equals(node.object.symbol())));
  }

  static HeapNode cutpointOf(Invariant invariant, int index) {
    HeapValue held = invariant.graph.frames.getFirst().registers().get(index);
    return ((HeapValue.Pointer) Objects.requireNonNull(held)).target();
  }

  /** Whether a cutpoint holds at that return the very bytes that it held at the entry. */
  @SuppressWarnings("ReferenceEquality") // Layers can be long, and one that is unchanged is shared.
  boolean leavesAlone(Invariant exit, int cutpoint, ExecutionContext execution) {
    HeapNode before = cutpointOf(entry, cutpoint);
    HeapNode after = cutpointOf(exit, cutpoint);
    return after.rest != null
        && after.rest == before.rest
        && after.pointers.isEmpty()
        && agrees(after, before, execution)
        && agrees(before, after, execution);
  }

  private static boolean agrees(HeapNode one, HeapNode other, ExecutionContext execution) {
    return one.numbers.entrySet().stream()
        .allMatch(
            cell -> {
              Value value = cell.getValue().value;
              return value.unset() == null
                  && value.equals(other.read(execution, cell.getKey(), value.width() / Byte.SIZE));
            });
  }

  int resultRegister() {
    return cutpoints;
  }

  int entryValueRegister(int entryValue) {
    return cutpoints + 1 + entryValue;
  }

  /**
   * A path that has just entered the function, and stands for every state that the entry's
   * invariant covers.
   */
  Checkpoint start(Materializer materializer) {
    Checkpoint path = Concretizer.of(entry, materializer);
    SortedMap<Integer, Value> registers = new TreeMap<>(path.stack().getFirst().registers());
    for (int i = 0; i < entryValues.size(); i++) {
      registers.put(entryValueRegister(i), entryValues.get(i).value);
    }
    Activation callersFrame =
        new Activation(bottom, 0, 0, 0, registers, new TreeMap<>(), new TreeMap<>(), List.of());
    return new Checkpoint(
        List.of(callersFrame, path.stack().getLast()),
        path.caught(),
        path.memory(),
        path.constraints(),
        path.model(),
        path.origin());
  }

  /** The call, then an instruction that is never executed and keeps every register live. */
  private Body bottomBody() {
    Type result = entry.subject.body().result();
    List<Register> registers = new ArrayList<>();
    for (int i = 0; i < entryValueRegister(entryValues.size()); i++) {
      registers.add(new Register(i, i == cutpoints && result != null ? result : Type.LONG));
    }
    Location at = Location.NONE;
    Operand callee = new Operand.SymbolAddress(entry.subject, 0, Type.LONG);
    int unwind = Instruction.NO_HANDLER;
    List<Instruction> code =
        List.of(
            new Instruction.Call(at, registers.get(cutpoints), callee, List.of(), null, unwind),
            new Instruction.Intrinsic(at, null, Primitive.OBSERVE, List.copyOf(registers), unwind),
            new Instruction.Return(at, null));
    return new Body(
        List.of(),
        null,
        null,
        registers.stream().map(register -> new Body.Variable(register, "")).toList(),
        List.of(),
        List.of(new Body.Block(code)));
  }
}
