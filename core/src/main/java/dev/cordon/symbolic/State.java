package dev.cordon.symbolic;

import dev.cordon.ir.Function;
import dev.cordon.ir.Program;
import dev.cordon.memory.Memory;
import dev.cordon.memory.MemoryObject;
import dev.cordon.memory.Statics;
import dev.cordon.memory.Value;
import dev.cordon.solver.Constraints;
import dev.cordon.term.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One path, between two instructions. */
final class State {
  Frame frame;
  final Memory memory;
  final World world;

  /** What the path has assumed of its inputs, and values for them that meet it. */
  Constraints constraints = Constraints.EMPTY;

  Model model = Model.EMPTY;

  long steps;
  long forks;

  /** The step at which lost memory is next looked for. */
  long nextSweep = Sweep.MIN_INTERVAL;

  /** What was last raised. */
  @Nullable Value caught;

  /** The names of the streams, by handle. */
  List<String> streams = List.of();

  /** The objects that have a symbolic address, and where the next one goes by default. */
  @Nullable Chain<MemoryObject> placed;

  long nextAddress = Placement.FIRST_DEFAULT;

  /** Counters that keep new names apart from old ones. */
  long unsetReads;

  long freeNumbers;
  long jumpTargets;

  /** The last step that took numbers for its roles, and which of the free numbers they are. */
  long roleStep = -1;

  long roleNumber;

  private Object owner;

  State(Program program, Statics statics, World world) {
    this.owner = new Object();
    this.frame = new Frame(program.start(), null, 0, owner);
    this.memory = new Memory(statics);
    this.world = world;
  }

  private State(State parent, Memory memory) {
    owner = new Object();
    frame = new Frame(parent.frame, owner);
    this.memory = memory;
    world = parent.world.fork();
    constraints = parent.constraints;
    model = parent.model;
    steps = parent.steps;
    forks = parent.forks;
    nextSweep = parent.nextSweep;
    caught = parent.caught;
    streams = parent.streams;
    placed = parent.placed;
    nextAddress = parent.nextAddress;
    unsetReads = parent.unsetReads;
    freeNumbers = parent.freeNumbers;
    jumpTargets = parent.jumpTargets;
    roleStep = parent.roleStep;
    roleNumber = parent.roleNumber;
  }

  /** A path like another whose frames, memory and constraints are given anew. */
  State(State like, Checkpoint checkpoint) {
    this(like, checkpoint.memory());
    constraints = checkpoint.constraints();
    model = checkpoint.model();
    caught = checkpoint.caught();
    placed = null;
    steps = 0;
    roleStep = -1;
    forks = 0;
    Frame top = null;
    for (Checkpoint.Activation activation : checkpoint.stack()) {
      top = new Frame(activation.function(), top, 0, owner);
      top.resume(activation);
    }
    frame = Objects.requireNonNull(top);
  }

  State fork() {
    owner = new Object();
    frame.owner = owner;
    return new State(this, memory.fork());
  }

  Frame push(Function callee) {
    frame = new Frame(callee, frame, forks, owner);
    return frame;
  }

  /** Goes back to the caller, which this path may then change. */
  @SuppressWarnings("ReferenceEquality")
  Frame pop() {
    Frame caller = Objects.requireNonNull(frame.caller);
    frame = caller.owner == owner ? caller : new Frame(caller, owner);
    return frame;
  }

  /** The name for a new stream: the given one, with a suffix if the run has used that. */
  String unusedStreamName(String name) {
    int uses = 0;
    for (String used : streams) {
      uses +=
          used.equals(name) || (used.startsWith(name) && used.startsWith("#", name.length()))
              ? 1
              : 0;
    }
    return uses == 0 ? name : name + "#" + (uses + 1);
  }

  int addStream(String name) {
    List<String> more = new ArrayList<>(streams);
    more.add(name);
    streams = more;
    return more.size() - 1;
  }
}
