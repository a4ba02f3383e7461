package dev.cordon.proof.summary;

import static dev.cordon.proof.summary.CallContext.cutpointOf;

import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand.Register;
import dev.cordon.ir.Symbol;
import dev.cordon.machine.state.Checkpoint;
import dev.cordon.machine.state.Checkpoint.Activation;
import dev.cordon.memory.AddressSpace;
import dev.cordon.memory.ObjectImage;
import dev.cordon.memory.contents.ValueTranslation;
import dev.cordon.memory.object.Value;
import dev.cordon.memory.rules.Halt;
import dev.cordon.proof.invariant.Concretizer;
import dev.cordon.proof.invariant.Invariant;
import dev.cordon.proof.invariant.StateMatch;
import dev.cordon.proof.shape.HeapNode;
import dev.cordon.proof.shape.HeapValue;
import dev.cordon.proof.shape.Materializer;
import dev.cordon.search.CutPointExecutor;
import dev.cordon.solver.constraint.PathCondition;
import dev.cordon.term.InputRenaming;
import dev.cordon.term.Model;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * A path that has called a recursive function, and continues from each return invariant of its
 * summary.
 */
final class SuspendedCaller {
  final Invariant site;
  final CallContext context;
  private final Checkpoint path;
  private final FrameSplit split;

  /** This call's value for each of the context's entry values. */
  private final List<Term> arguments;

  SuspendedCaller(Invariant site, CallContext context, FrameSplit split, StateMatch match) {
    this.site = site;
    this.context = context;
    this.path = match.checkpoint;
    this.split = split;
    this.arguments = context.entryValues.stream().map(match::valueOf).toList();
  }

  /**
   * The path after a return that this invariant describes; empty if this call cannot return in that
   * way.
   */
  Optional<Checkpoint> after(
      Invariant exit,
      InputRenaming renaming,
      CutPointExecutor executor,
      Materializer materializer) {
    SortedMap<Integer, HeapValue> bottom = exit.graph.frames.getFirst().registers();
    Term returned = condition(exit, renaming, executor.execution().terms());
    Optional<Model> model = executor.solve(path.constraints(), returned, path.model());
    if (model.isEmpty()) {
      return Optional.empty();
    }
    AddressSpace memory = path.memory().successor();
    Concretizer inside = Concretizer.ofPart(memory, new ValueTranslation(renaming));
    Concretizer outside = Concretizer.ofPart(memory, new ValueTranslation(null));
    Map<HeapNode, Term> sizes = new HashMap<>();
    List<HeapNode> nodes = new ArrayList<>(exit.shape.traversal.nodes);
    nodes.removeIf(this::isLeftToCallers);
    for (int i = 0; i < split.cutpoints.size(); i++) {
      HeapNode cutpoint = cutpointOf(exit, i);
      sizes.put(cutpoint, sizeOfCutpoint(i));
      ObjectImage atCall = split.buffers.get(split.cutpoints.get(i));
      if (atCall != null && context.leavesAlone(exit, i, executor.execution())) {
        inside.restoreAs(cutpoint, sizeOfCutpoint(i), atCall);
        nodes.remove(cutpoint);
      }
    }
    inside.restore(nodes, exit.shape.traversal.segments, sizes, materializer);
    for (int i = 0; i < split.cutpoints.size(); i++) {
      outside.identify(split.cutpoints.get(i), inside.objectOf(cutpointOf(exit, i)));
    }
    outside.restore(split.otherNodes, split.otherSegments, Map.of(), materializer);

    List<Activation> stack = new ArrayList<>();
    split.callers.forEach(frame -> stack.add(outside.activationOf(frame)));
    HeapValue result = bottom.get(context.resultRegister());
    stack.add(afterCall(stack.removeLast(), result == null ? null : inside.valueOf(result)));
    HeapValue caught = exit.graph.caught;
    PathCondition constraints = path.constraints().and(returned);
    return Optional.of(
        new Checkpoint(
            stack,
            caught == null ? null : inside.valueOf(caught),
            memory,
            constraints,
            model.get(),
            path.origin().after(exit.origin.origin())));
  }

  /**
   * The facts of the return invariant over fresh copies of its unknowns, with its entry values
   * equal to this call's.
   */
  private Term condition(Invariant exit, InputRenaming renaming, Terms terms) {
    context.sharedInputs.forEach(renaming::share);
    List<Term> theirs = new ArrayList<>();
    List<Term> mine = new ArrayList<>(arguments);
    for (int i = 0; i < arguments.size(); i++) {
      HeapValue entryValue =
          exit.graph.frames.getFirst().registers().get(context.entryValueRegister(i));
      theirs.add(((HeapValue.Plain) Objects.requireNonNull(entryValue)).number().bits());
    }
    for (int i = 0; i < split.cutpoints.size(); i++) {
      theirs.add(cutpointOf(exit, i).size.bits());
      mine.add(sizeOfCutpoint(i));
    }
    for (int i = 0; i < theirs.size(); i++) {
      renaming.bind(theirs.get(i), mine.get(i));
    }
    Term all = Term.TRUE;
    for (int i = 0; i < theirs.size(); i++) {
      all = terms.and(all, terms.eq(renaming.of(theirs.get(i)), mine.get(i)));
    }
    for (Term constraint : exit.conditions()) {
      all = terms.and(all, renaming.of(constraint));
    }
    return all;
  }

  /**
   * The size at the time of the call. The cell itself may have been generalised since, as a part of
   * the entry invariant.
   */
  private Term sizeOfCutpoint(int index) {
    return split.cutpoints.get(index).size.initial.bits();
  }

  /**
   * Whether the node is a global outside the footprint. A callee may use the address of a global
   * that it never accesses.
   */
  private boolean isLeftToCallers(HeapNode node) {
    Symbol symbol = node.object.symbol();
    return symbol != null && !context.owns(symbol);
  }

  private static Activation afterCall(Activation caller, @Nullable Value value) {
    List<Instruction> code = caller.function().body().blocks().get(caller.block()).instructions();
    Register result = ((Instruction.Call) code.get(caller.index())).result();
    if (result != null && value == null) {
      caller.registers().remove(result.index());
    } else if (result != null && value != null) {
      if (value.width() != result.type().bits()) {
        throw Halt.unsupported("a recursive call that disagrees with its function's type");
      }
      caller.registers().put(result.index(), value);
    }
    return new Activation(
        caller.function(),
        caller.block(),
        caller.index() + 1,
        caller.jumpTarget(),
        caller.registers(),
        caller.holding(),
        caller.slots(),
        caller.dynamic());
  }
}
