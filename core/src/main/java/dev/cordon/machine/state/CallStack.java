package dev.cordon.machine.state;

import dev.cordon.ir.Body;
import dev.cordon.ir.CallAdapter;
import dev.cordon.ir.Dataflow;
import dev.cordon.ir.Function;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.Register;
import dev.cordon.ir.Primitive;
import dev.cordon.memory.AddressSpace;
import dev.cordon.memory.object.Lifetime;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.StackTrace;
import dev.cordon.memory.object.Storage;
import dev.cordon.memory.object.Value;
import dev.cordon.memory.rules.CheckedAccesses;
import dev.cordon.memory.rules.Fault;
import dev.cordon.memory.rules.Halt;
import dev.cordon.memory.rules.SafetyRules;
import dev.cordon.property.Doubt;
import dev.cordon.property.FaultKind;
import dev.cordon.term.Term;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Begins and ends calls and scopes, with the objects that live in them. */
public final class CallStack {
  /** Deeper than any program gets on a native stack of 8 MiB. */
  private static final int MAX_DEPTH = 600_000;

  private final Machine machine;
  private final OperandAccess operands;
  private final SafetyRules rules;
  private final CheckedAccesses accesses;
  private final StackLimit stackLimit;

  public CallStack(Machine machine, OperandAccess operands) {
    this.machine = machine;
    this.operands = operands;
    this.rules = new SafetyRules(machine);
    this.accesses = new CheckedAccesses(machine);
    this.stackLimit = new StackLimit(machine);
  }

  public void call(Instruction.Call call) {
    ExecutionState state = machine.state();
    Function callee =
        call.callee() instanceof Operand.SymbolAddress direct
                && direct.offset() == 0
                && direct.symbol() instanceof Function function
            ? function
            : rules.checkCall(operands.value(call.callee()));
    CallAdapter adapter = call.adapter();
    if (adapter != null) {
      callee = adapter.entryTo(callee);
    }
    if (machine.specification().forbids(callee.name())) {
      throw Halt.by(new Fault.Crash(FaultKind.ERROR_CALL, callee.name() + " is called", null));
    }
    if (state.frame.depth == MAX_DEPTH) {
      String subject = "calls nested more than " + MAX_DEPTH + " deep";
      throw new Halt(new Halt.GaveUp(Doubt.Reason.MEMORY, subject));
    }
    stackLimit.checkCall(callee);
    List<Register> parameters = callee.body().parameters();
    Value[] arguments = new Value[Math.min(parameters.size(), call.arguments().size())];
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = operands.fitted(operands.value(call.arguments().get(i)), parameters.get(i));
    }
    Value chain = call.chain() == null ? null : operands.value(call.chain());
    StackFrame frame = state.push(callee);
    for (int i = 0; i < arguments.length; i++) {
      frame.registers[parameters.get(i).index()] = arguments[i];
    }
    Register link = frame.body.chain();
    if (link != null) {
      frame.registers[link.index()] = chain;
    }
    machine.branching().entered(state);
  }

  public void leave(Instruction.Return exit) {
    ExecutionState state = machine.state();
    StackFrame callee = state.frame;
    Register result =
        ((Instruction.Call) Objects.requireNonNull(callee.caller).instruction()).result();
    Value value =
        result == null || exit.value() == null
            ? null
            : operands.fitted(operands.value(exit.value()), result);
    StackFrame caller = pop();
    if (result != null) {
      caller.registers[result.index()] = value;
    }
    if (caller.function.isLibrary() && !callee.function.isLibrary()) {
      state.lastReturn = callee.trace();
    }
    caller.index++;
    if (caller.depth == 0 && state.running() == 0) {
      machine.branching().backAtBottom(state);
    }
    if (state.forks != callee.forksAtEntry && !caller.function.isLibrary()) {
      machine.branching().afterSplitCall(state);
    }
  }

  public void open(int slot) {
    StackFrame frame = machine.state().frame;
    if (frame.slots[slot] == null) {
      Body.Slot local = frame.body.slots().get(slot);
      Term size = Term.constant(machine.pointerBits(), local.size());
      StackTrace declared =
          local.declared().isKnown() ? frame.traceAt(local.declared()) : frame.trace();
      AddressSpace.Request request =
          new AddressSpace.Request(
              frame.series(), Storage.STACK, size, local.alignment(), local.name(), declared);
      frame.slots[slot] = machine.memory().createUninitialised(request, machine.specification());
    }
  }

  public void endScope(Instruction.EndScope end) {
    StackFrame frame = machine.state().frame;
    for (int slot : end.slots()) {
      MemoryObject object = frame.slots[slot];
      if (object != null) {
        end(object, Lifetime.OUT_OF_SCOPE, frame.trace());
        frame.slots[slot] = null;
      }
    }
    for (Register register : end.registers()) {
      frame.registers[register.index()] = null;
    }
  }

  /** Halts unless the stack has room for an object of {@code alloca}. */
  public void checkRoom(Term size) {
    stackLimit.checkGrowth(size);
  }

  /** Whether a call that takes so much would overflow the stack. */
  public boolean lacksRoom(long bytes) {
    return stackLimit.lacksRoom(bytes);
  }

  /** Gives back the room of the variable-length arrays that have ended. */
  public void trimDynamic() {
    ExecutionState state = machine.state();
    while (state.frame.dynamic != null
        && state.memory.lifetimeOf(state.frame.dynamic.newest) != Lifetime.LIVE) {
      state.frame.removeDynamic(machine.terms());
    }
  }

  /** Ends frames up to the nearest call that has a handler, and enters that. */
  public void raise(Value exception) {
    ExecutionState state = machine.state();
    StackFrame handling = state.frame;
    while (handling != null && Dataflow.targets(handling.instruction()).isEmpty()) {
      handling = handling.caller;
    }
    if (handling == null) {
      throw Halt.unsupported("an exception that no frame handles");
    }
    state.caught = exception;
    StackFrame frame = unwindTo(handling);
    frame.enter(Dataflow.targets(frame.instruction()).getFirst());
  }

  /**
   * Writes into a {@code jmp_buf} which activation this is, where in it, and how many objects of
   * {@code alloca} it has.
   */
  public void markJumpTarget(Value buffer) {
    ExecutionState state = machine.state();
    StackFrame frame = state.frame;
    long target = frame.jumpTarget != 0 ? frame.jumpTarget : state.jumpTargets + 1;
    Term place = Term.constant(Long.SIZE, (long) frame.block << 32 | frame.index);
    Term activation = Term.constant(Long.SIZE, liveDynamic(frame) << 32 | target);
    accesses.store(buffer, Value.of(machine.terms().concat(place, activation)));
    state.jumpTargets = Math.max(state.jumpTargets, target);
    frame.jumpTarget = target;
  }

  /**
   * Goes back to the {@code setjmp} that wrote the buffer, which is then the current instruction.
   */
  public Instruction.Intrinsic jumpBack(Value buffer) {
    Value saved = accesses.load(buffer, 2 * Long.BYTES);
    rules.checkInitialised(saved, "is used as a jmp_buf");
    BigInteger bits = machine.concretize(saved.bits()).unsigned();
    long target = Integer.toUnsignedLong(bits.intValue());
    int objects = bits.shiftRight(32).intValue();
    int index = bits.shiftRight(64).intValue();
    int block = bits.shiftRight(96).intValue();
    for (StackFrame frame = machine.state().frame;
        frame != null && target != 0;
        frame = frame.caller) {
      if (frame.jumpTarget == target
          && instructionAt(frame.body, block, index) instanceof Instruction.Intrinsic setjmp
          && setjmp.primitive() == Primitive.SETJMP) {
        StackFrame resumed = unwindTo(frame);
        for (long surplus = liveDynamic(resumed) - objects; surplus > 0; surplus--) {
          trimDynamic();
          end(resumed.removeDynamic(machine.terms()), Lifetime.OUT_OF_SCOPE, resumed.trace());
        }
        resumed.enter(block);
        resumed.index = index;
        return setjmp;
      }
    }
    String message = "longjmp through a jmp_buf that no running function has set";
    throw Halt.by(new Fault.Crash(FaultKind.USE_AFTER_RETURN, message, null));
  }

  private long liveDynamic(StackFrame frame) {
    long count = 0;
    for (MemoryObject object : PersistentList.oldestFirst(frame.dynamic)) {
      count += machine.memory().lifetimeOf(object) == Lifetime.LIVE ? 1 : 0;
    }
    return count;
  }

  private static @Nullable Instruction instructionAt(Body body, int block, int index) {
    if (block < 0 || block >= body.blocks().size()) {
      return null;
    }
    List<Instruction> code = body.blocks().get(block).instructions();
    return index >= 0 && index < code.size() ? code.get(index) : null;
  }

  private StackFrame unwindTo(StackFrame target) {
    ExecutionState state = machine.state();
    while (state.frame.depth > target.depth) {
      pop();
    }
    return state.frame;
  }

  private StackFrame pop() {
    ExecutionState state = machine.state();
    StackFrame frame = state.frame;
    if (frame.slots.length > 0 || frame.dynamic != null) {
      StackTrace where = frame.trace();
      for (MemoryObject object : frame.slots) {
        if (object != null) {
          end(object, Lifetime.RETURNED, where);
        }
      }
      for (MemoryObject object : PersistentList.oldestFirst(frame.dynamic)) {
        end(object, Lifetime.RETURNED, where);
      }
    }
    return state.pop();
  }

  /** Ends all frames of the running thread but the outermost. */
  public void unwindThread() {
    while (machine.state().frame.depth > 0) {
      pop();
    }
  }

  /** Ends an object, unless it has ended already. */
  public void end(MemoryObject object, Lifetime how, StackTrace where) {
    if (machine.state().interleaving != null
        && machine.memory().lifetimeOf(object) == Lifetime.LIVE) {
      machine.observer().ending(object);
    }
    machine.memory().end(object, how, where);
  }
}
