package dev.cordon.machine.state;

import dev.cordon.input.Input;
import dev.cordon.ir.CallCatalogue;
import dev.cordon.ir.Function;
import dev.cordon.ir.Program;
import dev.cordon.machine.race.AccessHistory;
import dev.cordon.machine.race.Site;
import dev.cordon.memory.AddressSpace;
import dev.cordon.memory.InitialGlobals;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.StackTrace;
import dev.cordon.memory.object.Value;
import dev.cordon.solver.constraint.PathCondition;
import dev.cordon.term.Model;
import dev.cordon.term.Terms;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One path, between two instructions: its memory, and its threads, of which one is running. */
public final class ExecutionState {
  /** The innermost call of the running thread. */
  public StackFrame frame;

  public final AddressSpace memory;
  public final World world;

  /** The path condition, and a model of it. */
  public PathCondition constraints = PathCondition.EMPTY;

  public Model model = Model.EMPTY;

  public long steps;
  public long forks;

  /** Whether the path has got as far as the call of the entry point. */
  public boolean hasEntered;

  /** The selector of the call that a library's driver is making. */
  public long call = CallCatalogue.NO_CALL;

  /** How far the calls that have ended lead from the shortest way to a wanted one. */
  public int detour;

  /** Whether the path has gone on after an overrun inside an object. */
  public boolean hasOverrun;

  /** The step at which the next leak scan is due. */
  public long nextLeakScan = LeakScan.MIN_INTERVAL;

  /** What the running thread last raised. */
  public @Nullable Value caught;

  /** Where the program's own code last returned to a library or a driver. */
  public @Nullable StackTrace lastReturn;

  public SimulatedClock clock = SimulatedClock.START;

  /** Null while there has been only one thread. */
  public @Nullable Interleaving interleaving;

  /** The names of the streams, by handle. */
  public List<String> streams = List.of();

  /** The objects that have a symbolic address, and where the next one goes by default. */
  @Nullable PersistentList<MemoryObject> placed;

  long nextAddress;

  /** Counters that make the names of new unknowns unique. */
  long unsetReads;

  long freeNumbers;
  long jumpTargets;

  /**
   * The last step that called {@code numberFor}, and the index that it got. An instruction that
   * starts again gets the same index.
   */
  long roleStep = -1;

  long roleNumber;

  /** By number. The running thread's entry gets its frame only when another takes over. */
  private List<ThreadState> threads;

  private int running;

  /** Frames with this owner belong to this path alone. It copies any other before changing it. */
  private Object owner;

  ExecutionState(Program program, InitialGlobals statics, World world) {
    this.owner = new Object();
    this.frame = new StackFrame(program.start(), null, 0, owner, program.target());
    this.memory = new AddressSpace(statics);
    this.world = world;
    this.nextAddress = program.target().addressMap().firstObject();
    this.threads = List.of(ThreadState.starting(frame, 0));
  }

  private ExecutionState(ExecutionState parent, AddressSpace memory) {
    owner = new Object();
    frame = new StackFrame(parent.frame, owner);
    this.memory = memory;
    world = parent.world.fork();
    constraints = parent.constraints;
    model = parent.model;
    steps = parent.steps;
    forks = parent.forks;
    hasEntered = parent.hasEntered;
    call = parent.call;
    detour = parent.detour;
    hasOverrun = parent.hasOverrun;
    nextLeakScan = parent.nextLeakScan;
    caught = parent.caught;
    lastReturn = parent.lastReturn;
    threads = parent.threads;
    running = parent.running;
    clock = parent.clock;
    interleaving = parent.interleaving == null ? null : parent.interleaving.fork();
    streams = parent.streams;
    placed = parent.placed;
    nextAddress = parent.nextAddress;
    unsetReads = parent.unsetReads;
    freeNumbers = parent.freeNumbers;
    jumpTargets = parent.jumpTargets;
    roleStep = parent.roleStep;
    roleNumber = parent.roleNumber;
  }

  /**
   * A state with the frames, memory and path condition of a checkpoint, and everything else from
   * {@code like}.
   */
  public ExecutionState(ExecutionState like, Checkpoint checkpoint, Terms terms) {
    this(like, checkpoint.memory());
    constraints = checkpoint.constraints();
    model = checkpoint.model();
    caught = checkpoint.caught();
    placed = null;
    steps = 0;
    roleStep = -1;
    forks = 0;
    Iterator<Checkpoint.Activation> stack = checkpoint.stack().iterator();
    List<ThreadState> resumed = new ArrayList<>();
    for (ThreadState thread : like.threads()) {
      StackFrame top = thread.frame();
      if (resumed.size() != running && !thread.hasEnded()) {
        top = framesOf(stack, top.depth + 1, terms);
      }
      resumed.add(
          thread
              .at(top, null)
              .holding(interleaving == null ? List.of() : Checkpoint.lastingLocks(thread)));
    }
    threads = resumed;
    memory.setRunningThread(running);
    frame = framesOf(stack, Integer.MAX_VALUE, terms);
    if (like.interleaving != null) {
      interleaving = new Interleaving(new AccessHistory(), Long.MAX_VALUE);
      interleaving.site = like.interleaving.site;
      interleaving.passesLoopHead = interleaving.site == null;
    }
  }

  /** The top of a stack that is made of the next activations, at most so many. */
  private StackFrame framesOf(Iterator<Checkpoint.Activation> stack, int most, Terms terms) {
    StackFrame top = null;
    for (int depth = 0; depth < most && stack.hasNext(); depth++) {
      Checkpoint.Activation activation = stack.next();
      top = new StackFrame(activation.function(), top, 0, owner, memory.target());
      top.resume(activation, terms);
    }
    return Objects.requireNonNull(top);
  }

  public ExecutionState fork() {
    owner = new Object();
    frame.owner = owner;
    return new ExecutionState(this, memory.fork());
  }

  StackFrame push(Function callee) {
    frame = new StackFrame(callee, frame, forks, owner, memory.target());
    return frame;
  }

  /** Goes back to the caller, which this path may then change. */
  StackFrame pop() {
    frame = owned(Objects.requireNonNull(frame.caller));
    return frame;
  }

  /** Every thread as it stands now, by number. */
  public List<ThreadState> threads() {
    List<ThreadState> all = new ArrayList<>(threads);
    all.set(running, threads.get(running).at(frame, caught));
    return all;
  }

  public int threadCount() {
    return threads.size();
  }

  /** One thread. For the running one, {@link #frameOf} has the present frame. */
  public ThreadState thread(int number) {
    return threads.get(number);
  }

  public StackFrame frameOf(int thread) {
    return thread == running ? frame : threads.get(thread).frame();
  }

  public void change(int thread, ThreadState changed) {
    threads = new ArrayList<>(threads);
    threads.set(thread, changed);
  }

  public void setStatus(int thread, ThreadState.Status status) {
    change(thread, threads.get(thread).with(status));
  }

  /** Whether the running thread is in a section or a function that no other interrupts. */
  public boolean isAtomic() {
    return frame.isAtomic || threads.get(running).atomicSections() > 0;
  }

  /** The input with the schedule of this path, if it has threads. */
  public Input scheduled(Input input) {
    return interleaving == null ? input : interleaving.schedule(running).appliedTo(input);
  }

  /** The number of the running thread. */
  public int running() {
    return running;
  }

  /** Adds a thread that stands at the start of a function, and gives its number. */
  public int spawn(Function start, Value argument, long stackSize) {
    if (interleaving == null) {
      interleaving = new Interleaving(new AccessHistory(), memory.clock());
      interleaving.site = Site.COMMUTING;
    }
    StackFrame bottom = new StackFrame(start, null, forks, owner, memory.target());
    bottom.registers[bottom.body.parameters().getFirst().index()] = argument;
    threads = new ArrayList<>(threads);
    threads.add(ThreadState.starting(bottom, stackSize));
    log(interleaving, threads.size() - 1);
    return threads.size() - 1;
  }

  /** Ends the turn of the running thread, and lets another take its next event. */
  public void switchTo(int thread) {
    Interleaving turns = Objects.requireNonNull(interleaving);
    turns.isGranted = true;
    if (thread == running) {
      return;
    }
    log(turns, 0);
    turns.eventsInTurn = 0;
    threads = threads();
    running = thread;
    memory.setRunningThread(thread);
    frame = owned(threads.get(thread).frame());
    caught = threads.get(thread).caught();
  }

  private void log(Interleaving turns, int started) {
    ThreadState thread = threads.get(running);
    StackTrace place = thread.hasEnded() && lastReturn != null ? lastReturn : frame.trace();
    turns.log =
        new PersistentList<>(
            new Interleaving.Entry(running, turns.eventsInTurn, thread.status(), place, started),
            turns.log);
  }

  @SuppressWarnings("ReferenceEquality")
  private StackFrame owned(StackFrame shared) {
    return shared.owner == owner ? shared : new StackFrame(shared, owner);
  }

  /** The name for a new stream: the given one, with a suffix if the run has used that. */
  public String unusedStreamName(String name) {
    int uses = 0;
    for (String used : streams) {
      uses +=
          used.equals(name) || (used.startsWith(name) && used.startsWith("#", name.length()))
              ? 1
              : 0;
    }
    return uses == 0 ? name : name + "#" + (uses + 1);
  }

  public int addStream(String name) {
    List<String> more = new ArrayList<>(streams);
    more.add(name);
    streams = more;
    return more.size() - 1;
  }
}
