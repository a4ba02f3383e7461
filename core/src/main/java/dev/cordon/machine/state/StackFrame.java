package dev.cordon.machine.state;

import dev.cordon.ir.Body;
import dev.cordon.ir.Function;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Liveness;
import dev.cordon.ir.Location;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Primitive;
import dev.cordon.machine.race.Site;
import dev.cordon.memory.AddressSpace;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.StackTrace;
import dev.cordon.memory.object.Value;
import dev.cordon.target.TargetMachine;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One activation of a function. Paths share a frame until one of them returns to it. */
public final class StackFrame {
  public final Function function;
  final Body body;
  public final @Nullable StackFrame caller;
  final @Nullable StackTrace callSite;
  public final int depth;

  /** Whether this or a caller is a function that no other thread interrupts. */
  final boolean isAtomic;

  /** How often the path had split when this call began. */
  public final long forksAtEntry;

  /** How often this activation's own instructions have split the path of a proof. */
  public int splits;

  /** How often its loops have turned in a proof. */
  public int turns;

  /** The loop head that it last passed in a proof, and how often the path had split by then. */
  public int lastHead = -1;

  public long forksAtHead;

  /** Null where a register is uninitialised, or a slot is not open. */
  public final @Nullable Value[] registers;

  final @Nullable MemoryObject[] slots;

  /** The objects that {@code alloca} and variable-length arrays have made. */
  @Nullable PersistentList<MemoryObject> dynamic;

  /** The stack that this frame and its callers take, apart from such objects. */
  final long stackBytes;

  /**
   * The size of those objects of this frame and its callers that are live; null if there never was
   * one.
   */
  @Nullable Term dynamicBytes;

  /** The place of the next instruction, or of the call that is running. */
  public int block;

  public int index;
  List<Instruction> code;

  /** Names this activation in a {@code jmp_buf}; zero until it calls {@code setjmp}. */
  long jumpTarget;

  Object owner;

  StackFrame(
      Function function,
      @Nullable StackFrame caller,
      long forks,
      Object owner,
      TargetMachine target) {
    this.stackBytes = (caller == null ? 0 : caller.stackBytes) + function.frameBytes(target);
    this.dynamicBytes = caller == null ? null : caller.dynamicBytes;
    this.function = function;
    this.body = function.body();
    this.caller = caller;
    this.callSite = caller == null ? null : caller.trace();
    this.depth = caller == null ? 0 : caller.depth + 1;
    this.isAtomic = function.isAtomic() || (caller != null && caller.isAtomic);
    this.forksAtEntry = forks;
    this.registers = new Value[body.registers().size()];
    this.slots = new MemoryObject[body.slots().size()];
    this.code = body.blocks().getFirst().instructions();
    this.owner = owner;
  }

  /** A copy for another owner. */
  StackFrame(StackFrame original, Object owner) {
    this.function = original.function;
    this.body = original.body;
    this.caller = original.caller;
    this.callSite = original.callSite;
    this.depth = original.depth;
    this.isAtomic = original.isAtomic;
    this.forksAtEntry = original.forksAtEntry;
    this.splits = original.splits;
    this.turns = original.turns;
    this.lastHead = original.lastHead;
    this.forksAtHead = original.forksAtHead;
    this.registers = original.registers.clone();
    this.slots = original.slots.clone();
    this.dynamic = original.dynamic;
    this.stackBytes = original.stackBytes;
    this.dynamicBytes = original.dynamicBytes;
    this.block = original.block;
    this.index = original.index;
    this.code = original.code;
    this.jumpTarget = original.jumpTarget;
    this.owner = owner;
  }

  /** This frame for a checkpoint, given the frame that is running. */
  public Checkpoint.Activation save(StackFrame top) {
    SortedMap<Integer, Value> live = new TreeMap<>();
    SortedMap<Integer, Value> holding = new TreeMap<>();
    BitSet readLater = liveRegisters(top);
    for (int i = 0; i < registers.length; i++) {
      Value value = registers[i];
      if (value != null && readLater.get(i)) {
        live.put(i, value);
      } else if (value != null
          && value.origin() != null
          && !body.registers().get(i).isTemporary()) {
        holding.put(i, value);
      }
    }
    SortedMap<Integer, MemoryObject> open = new TreeMap<>();
    for (int i = 0; i < slots.length; i++) {
      MemoryObject object = slots[i];
      if (object != null) {
        open.put(i, object);
      }
    }
    return new Checkpoint.Activation(
        function,
        block,
        index,
        jumpTarget,
        live,
        holding,
        open,
        PersistentList.oldestFirst(dynamic));
  }

  /** Makes a new frame like a saved one. */
  void resume(Checkpoint.Activation saved, Terms terms) {
    enter(saved.block());
    index = saved.index();
    jumpTarget = saved.jumpTarget();
    saved.registers().forEach((register, value) -> registers[register] = value);
    saved.holding().forEach((register, value) -> registers[register] = value);
    saved.slots().forEach((slot, object) -> slots[slot] = object);
    saved.dynamic().forEach(object -> addDynamic(object, terms));
  }

  /** Makes an object end with this frame at the latest. Those of the library take no stack. */
  public void addDynamic(MemoryObject object, Terms terms) {
    dynamic = new PersistentList<>(object, dynamic);
    if (!function.isLibrary()) {
      dynamicBytes = dynamicBytes == null ? object.size() : terms.add(dynamicBytes, object.size());
    }
  }

  /** Takes the newest such object off the frame. */
  MemoryObject removeDynamic(Terms terms) {
    PersistentList<MemoryObject> objects = Objects.requireNonNull(dynamic);
    dynamic = objects.older;
    if (!function.isLibrary()) {
      dynamicBytes = terms.sub(Objects.requireNonNull(dynamicBytes), objects.newest.size());
    }
    return objects.newest;
  }

  public Instruction instruction() {
    return code.get(index);
  }

  /** Whether another thread may take over before the next instruction. */
  public boolean isAtEvent() {
    return !function.isLibrary()
        || (instruction() instanceof Instruction.Intrinsic call
            && call.primitive() == Primitive.YIELD);
  }

  /** The site of the next instruction. The library is known by the program's call of it. */
  public Site site() {
    StackFrame own = this;
    while (own.function.isLibrary() && own.caller != null) {
      own = own.caller;
    }
    return new Site(own.instruction(), function.isLibrary());
  }

  /** What a thread that stands at {@code __cordon_yield} passes to it. */
  public @Nullable Value waitKey() {
    return instruction() instanceof Instruction.Intrinsic call
            && call.arguments().getFirst() instanceof Operand.Register key
        ? registers[key.index()]
        : null;
  }

  public void enter(int target) {
    block = target;
    index = 0;
    code = body.blocks().get(target).instructions();
  }

  public StackTrace trace() {
    return traceAt(instruction().at());
  }

  StackTrace traceAt(Location at) {
    return new StackTrace(function, at, callSite);
  }

  public AddressSpace.Series series() {
    return function.isLibrary() ? AddressSpace.Series.LIBRARY : AddressSpace.Series.PROGRAM;
  }

  /** The registers that may still be read, given the frame that is running. */
  BitSet liveRegisters(StackFrame top) {
    Liveness liveness = function.liveness();
    return top.depth == depth ? liveness.before(block, index) : liveness.across(block, index);
  }
}
