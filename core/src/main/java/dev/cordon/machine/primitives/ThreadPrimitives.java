package dev.cordon.machine.primitives;

import dev.cordon.input.Schedule;
import dev.cordon.ir.Function;
import dev.cordon.ir.Global;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Primitive;
import dev.cordon.ir.Primitive.Synchronisation;
import dev.cordon.machine.race.HeldLock;
import dev.cordon.machine.state.CallStack;
import dev.cordon.machine.state.ExecutionState;
import dev.cordon.machine.state.Machine;
import dev.cordon.machine.state.OperandAccess;
import dev.cordon.machine.state.ThreadState;
import dev.cordon.machine.state.ThreadState.Status;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.Origin.Provenance;
import dev.cordon.memory.object.ProtectedRange;
import dev.cordon.memory.object.Value;
import dev.cordon.memory.rules.Halt;
import dev.cordon.memory.rules.SafetyRules;
import dev.cordon.property.Doubt;
import dev.cordon.term.Term;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The primitives that start, suspend, wake and end threads. */
final class ThreadPrimitives {
  private static final int ALL = -1;

  private final Machine machine;
  private final OperandAccess operands;
  private final CallStack callStack;
  private final SafetyRules rules;

  ThreadPrimitives(Machine machine, OperandAccess operands, CallStack callStack) {
    this.machine = machine;
    this.operands = operands;
    this.callStack = callStack;
    this.rules = new SafetyRules(machine);
  }

  Value spawn(List<Operand> arguments) {
    Function start = rules.checkCall(operands.pointer(arguments.get(0)));
    long stackSize = machine.concretize(operands.size(arguments.get(2))).value();
    if (machine.state().threadCount() == Schedule.MOST_THREADS) {
      throw new Halt(
          new Halt.GaveUp(Doubt.Reason.BOUNDED, "more than " + Schedule.MOST_THREADS + " threads"));
    }
    machine.branching().spawning(machine.state());
    Value argument = operands.pointer(arguments.get(1));
    int thread = machine.state().spawn(start, argument, stackSize);
    machine.threadObserver().spawned(argument);
    return Value.of(Integer.SIZE, thread);
  }

  /**
   * A thread-local variable of the program's may still be pointed to, so it becomes inaccessible.
   */
  void endThread() {
    ExecutionState state = machine.state();
    callStack.unwindThread();
    Set<MemoryObject> copies = new HashSet<>(machine.statics().copiesOf(state.running()));
    state.memory.retainIf(allocation -> !copies.contains(allocation.object));
    for (MemoryObject copy : machine.statics().copiesOf(state.running())) {
      if (copy.symbol() instanceof Global variable && !variable.isLibrary()) {
        machine.observer().ending(copy);
        state.memory.protect(
            copy, List.of(new ProtectedRange(0, ProtectedRange.TO_THE_END, false)));
      }
    }
    state.caught = null;
    state.change(state.running(), running().with(Status.ENDED).holding(List.of()));
  }

  @Nullable Value join(List<Operand> arguments) {
    int thread = operands.option(arguments.getFirst());
    machine.threadObserver().joining(thread);
    if (machine.state().running() == 0) {
      machine.state().setStatus(thread, Status.JOINED);
    }
    return null;
  }

  @Nullable Value suspend(List<Operand> arguments) {
    long limit = machine.concretize(operands.number(arguments.getFirst(), "limits a wait")).value();
    ExecutionState state = machine.state();
    state.change(
        state.running(),
        limit < 0
            ? running().with(Status.WAITING)
            : running().sleepingUntil(state.clock.after(limit)));
    return null;
  }

  Value resume() {
    ExecutionState state = machine.state();
    ThreadState thread = running();
    state.clock = state.clock.notBefore(thread.wakeTime());
    state.setStatus(state.running(), Status.READY);
    return Value.of(Integer.SIZE, thread.isRunnable() ? 1 : 0);
  }

  Value waiters(List<Operand> arguments) {
    return Value.of(Integer.SIZE, waitingOn(operands.pointer(arguments.getFirst())).size());
  }

  @Nullable Value wake(List<Operand> arguments) {
    int which = operands.option(arguments.get(1));
    List<Integer> waiting = waitingOn(operands.pointer(arguments.get(0)));
    for (int i = 0; i < waiting.size(); i++) {
      if (which == ALL || which == i) {
        machine.state().setStatus(waiting.get(i), Status.READY);
      }
    }
    return null;
  }

  @Nullable Value synchronise(List<Operand> arguments) {
    Synchronisation operation = operands.option(arguments.get(1), Synchronisation.values());
    Term one = Term.constant(machine.pointerBits(), 1);
    Value pointer =
        Objects.requireNonNull(
            rules.checkAccess(operands.pointer(arguments.get(0)), one, Primitive.Access.WRITE));
    MemoryObject object = ((Provenance) Objects.requireNonNull(pointer.origin())).object();
    long offset = machine.concretize(pointer.bits()).value();
    machine.threadObserver().synchronising(operation, object, offset);
    ExecutionState state = machine.state();
    List<HeldLock> locks = new ArrayList<>(running().locks());
    switch (operation) {
      case LOCK, SHARED_LOCK ->
          locks.add(
              new HeldLock(
                  object, offset, operation == Synchronisation.SHARED_LOCK, state.frame.trace()));
      case UNLOCK, SHARED_UNLOCK ->
          locks.removeIf(lock -> lock.object().equals(object) && lock.offset() == offset);
      case CONTEND, PROBE, ACQUIRE, RELEASE, UNGUARDED_WRITE -> {
        return null;
      }
    }
    state.change(state.running(), running().holding(locks));
    return null;
  }

  @Nullable Value commutes(List<Operand> arguments) {
    machine.threadObserver().commuting(operands.option(arguments.getFirst()) != 0);
    return null;
  }

  @Nullable Value fence(List<Operand> arguments) {
    machine.threadObserver().fencing(operands.option(arguments.getFirst()));
    return null;
  }

  @Nullable Value atomicSection(List<Operand> arguments) {
    int count = Math.max(0, running().atomicSections() + operands.option(arguments.getFirst()));
    machine.state().change(machine.state().running(), running().inAtomicSections(count));
    return null;
  }

  Value now() {
    ExecutionState state = machine.state();
    state.clock = state.clock.ticked();
    return Value.of(Long.SIZE, state.clock.now());
  }

  private ThreadState running() {
    return machine.state().thread(machine.state().running());
  }

  private List<Integer> waitingOn(Value key) {
    ExecutionState state = machine.state();
    List<Integer> waiting = new ArrayList<>();
    for (int number = 0; number < state.threadCount(); number++) {
      ThreadState thread = state.thread(number);
      if (thread.status() == Status.WAITING || thread.status() == Status.SLEEPING) {
        Value own = state.frameOf(number).waitKey();
        if (own != null
            && own.origin() instanceof Provenance waited
            && key.origin() instanceof Provenance woken
            && waited.object().equals(woken.object())
            && machine.decide(machine.terms().eq(own.bits(), key.bits()))) {
          waiting.add(number);
        }
      }
    }
    return waiting;
  }
}
