package dev.cordon.proof.recursion;

import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand.Register;
import dev.cordon.ir.Symbol;
import dev.cordon.machine.state.Checkpoint;
import dev.cordon.machine.state.Checkpoint.Activation;
import dev.cordon.memory.Memory;
import dev.cordon.memory.contents.Translation;
import dev.cordon.memory.object.Value;
import dev.cordon.memory.rules.Halt;
import dev.cordon.proof.invariant.Arrival;
import dev.cordon.proof.invariant.Invariant;
import dev.cordon.proof.invariant.Lessons;
import dev.cordon.proof.invariant.Revival;
import dev.cordon.proof.shape.Ghosts;
import dev.cordon.proof.shape.Node;
import dev.cordon.proof.shape.Ref;
import dev.cordon.search.Stretches;
import dev.cordon.solver.constraint.Constraints;
import dev.cordon.term.Model;
import dev.cordon.term.Renaming;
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

/** A path that has called a recursive function, and goes on from each return of its summary. */
final class Caller {
  final Invariant site;
  final Context context;
  private final Checkpoint path;
  private final Division division;

  /** What this call has in the places of the context's anchors. */
  private final List<Term> arguments;

  Caller(Invariant site, Context context, Division division, Arrival arrival) {
    this.site = site;
    this.context = context;
    this.path = arrival.checkpoint;
    this.division = division;
    this.arguments = context.anchors.stream().map(arrival::valueOf).toList();
  }

  /** The path after the call has returned in this way; empty if this call cannot. */
  Optional<Checkpoint> after(
      Invariant exit, Renaming renaming, Stretches stretches, Ghosts ghosts, Lessons lessons) {
    SortedMap<Integer, Ref> bottom = exit.graph.frames.getFirst().registers();
    Term returned = condition(exit, renaming, stretches.execution().terms());
    Optional<Model> model = stretches.solve(path.constraints(), returned, path.model());
    if (model.isEmpty()) {
      return Optional.empty();
    }
    Memory memory = path.memory().successor();
    Revival inside = Revival.ofPart(memory, new Translation(renaming));
    Revival outside = Revival.ofPart(memory, new Translation(null));
    Map<Node, Term> sizes = new HashMap<>();
    for (int i = 0; i < division.cutpoints.size(); i++) {
      sizes.put(cutpointOf(exit, i), sizeOfCutpoint(i));
    }
    List<Node> nodes = new ArrayList<>(exit.outline.reach.nodes);
    nodes.removeIf(node -> isLeftToCallers(node, lessons));
    inside.restore(nodes, exit.outline.reach.gaps, sizes, ghosts);
    for (int i = 0; i < division.cutpoints.size(); i++) {
      outside.identify(division.cutpoints.get(i), inside.objectOf(cutpointOf(exit, i)));
    }
    outside.restore(division.otherNodes, division.otherGaps, Map.of(), ghosts);

    List<Activation> stack = new ArrayList<>();
    division.callers.forEach(frame -> stack.add(outside.activationOf(frame)));
    Ref result = bottom.get(context.resultRegister());
    stack.add(afterCall(stack.removeLast(), result == null ? null : inside.valueOf(result)));
    Ref caught = exit.graph.caught;
    Constraints constraints = path.constraints().and(returned);
    return Optional.of(
        new Checkpoint(
            stack,
            caught == null ? null : inside.valueOf(caught),
            memory,
            constraints,
            model.get(),
            path.origin().after(exit.origin.origin())));
  }

  /** What the return's invariant says of its own copy of the unknowns, tied to this call. */
  private Term condition(Invariant exit, Renaming renaming, Terms terms) {
    List<Term> theirs = new ArrayList<>();
    List<Term> mine = new ArrayList<>(arguments);
    for (int i = 0; i < arguments.size(); i++) {
      Ref anchor = exit.graph.frames.getFirst().registers().get(context.anchorRegister(i));
      theirs.add(((Ref.Plain) Objects.requireNonNull(anchor)).number().bits());
    }
    for (int i = 0; i < division.cutpoints.size(); i++) {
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

  /** The place may have been generalised since, as a part of the invariant at the entry. */
  private Term sizeOfCutpoint(int index) {
    return division.cutpoints.get(index).size.initial.bits();
  }

  private static Node cutpointOf(Invariant exit, int index) {
    Ref held = exit.graph.frames.getFirst().registers().get(index);
    return ((Ref.Pointer) Objects.requireNonNull(held)).target();
  }

  /** A callee may look at the address of a global that it does not access. */
  private static boolean isLeftToCallers(Node node, Lessons lessons) {
    Symbol symbol = node.object.symbol();
    return symbol != null && !lessons.isInFootprint(symbol);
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
