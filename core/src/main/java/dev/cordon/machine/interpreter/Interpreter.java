package dev.cordon.machine.interpreter;

import dev.cordon.ir.CheckKind;
import dev.cordon.ir.Function;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand.Register;
import dev.cordon.ir.Operator;
import dev.cordon.machine.primitives.Primitives;
import dev.cordon.machine.schedule.Scheduler;
import dev.cordon.machine.state.CallStack;
import dev.cordon.machine.state.ExecutionState;
import dev.cordon.machine.state.Interleaving;
import dev.cordon.machine.state.Machine;
import dev.cordon.machine.state.OperandAccess;
import dev.cordon.machine.state.StackFrame;
import dev.cordon.machine.state.ThreadState;
import dev.cordon.memory.object.Value;
import dev.cordon.memory.rules.CheckedAccesses;
import dev.cordon.memory.rules.Fault;
import dev.cordon.memory.rules.Halt;
import dev.cordon.memory.rules.HashAbstraction;
import dev.cordon.memory.rules.MemberBounds;
import dev.cordon.memory.rules.SafetyRules;
import dev.cordon.memory.rules.ValueArithmetic;
import dev.cordon.property.Doubt;
import dev.cordon.property.FaultKind;
import dev.cordon.property.Property;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Executes instructions. A path that ends does so by a {@link Halt}. */
public final class Interpreter {
  private static final String BRANCH = "decides a branch";

  private final Machine machine;
  private final OperandAccess operands;
  private final ValueArithmetic arithmetic;
  private final CheckedAccesses accesses;
  private final SafetyRules rules;
  private final MemberBounds memberBounds;
  private final CallStack callStack;
  private final Primitives primitives;
  private final Scheduler scheduler;
  private long stopAt;
  private @Nullable BiConsumer<Function, Instruction> observer;

  /** The scheduler is asked only on a path that has started a thread. */
  public Interpreter(Machine machine, Scheduler scheduler) {
    this.scheduler = scheduler;
    this.machine = machine;
    this.operands = new OperandAccess(machine);
    this.arithmetic = new ValueArithmetic(machine);
    this.accesses = new CheckedAccesses(machine);
    this.rules = new SafetyRules(machine);
    this.memberBounds = new MemberBounds(machine);
    this.callStack = new CallStack(machine, operands);
    this.primitives = new Primitives(machine, operands, callStack);
  }

  /** Runs a path until it has made so many steps in all, and says how it ended if it did. */
  public Halt.@Nullable Ending run(ExecutionState state, long steps) {
    machine.enter(state);
    stopAt = steps;
    try {
      for (; state.steps < stopAt; state.steps++) {
        if (state.interleaving == null || keepsTurn(state, state.interleaving)) {
          step(state.frame);
        }
      }
      return null;
    } catch (Halt halt) {
      return halt.ending();
    }
  }

  /** Asks the scheduler before each event. A switch of threads takes a step of its own. */
  private boolean keepsTurn(ExecutionState state, Interleaving turns) {
    ThreadState thread = state.thread(state.running());
    boolean isEvent = state.frame.isAtEvent() && !(state.isAtomic() && thread.isRunnable());
    if (turns.admittedStep == state.steps || !(isEvent || turns.isGranted || thread.hasEnded())) {
      return true;
    }
    if (!turns.isGranted) {
      int next = scheduler.next(state, turns);
      if (next != state.running()) {
        state.switchTo(next);
        return false;
      }
    }
    if (thread.status() == ThreadState.Status.PAUSED) {
      state.setStatus(state.running(), ThreadState.Status.READY);
      turns.passesLoopHead = false;
    }
    turns.isGranted = false;
    turns.admittedStep = state.steps;
    turns.site = state.frame.site();
    turns.eventsInTurn++;
    turns.eventsSinceChoice++;
    return true;
  }

  public void watch(BiConsumer<Function, Instruction> observer) {
    this.observer = observer;
  }

  /** Makes {@link #run} return after the current instruction. */
  public void pause() {
    stopAt = 0;
  }

  /**
   * Tests by class, the commonest first: a pattern switch costs more here, above all at start-up.
   */
  private void step(StackFrame frame) {
    Instruction instruction = frame.instruction();
    if (observer != null) {
      observer.accept(frame.function, instruction);
    }
    if (instruction instanceof Instruction.Binary binary) {
      Value left = operands.value(binary.left());
      Value right = operands.value(binary.right());
      Value result = arithmetic.binary(binary.operator(), left, right);
      give(
          frame,
          binary.result(),
          binary.operator() == Operator.XOR ? HashAbstraction.of(result, machine) : result);
    } else if (instruction instanceof Instruction.Move move) {
      give(frame, move.result(), operands.value(move.value()));
    } else if (instruction instanceof Instruction.Convert convert) {
      Value value = operands.value(convert.value());
      int width = convert.result().type().bits();
      give(frame, convert.result(), arithmetic.convert(convert.conversion(), value, width));
    } else if (instruction instanceof Instruction.Load load) {
      Value address = operands.value(load.address());
      Value loaded = accesses.load(address, load.result().type().bytes(), load.attributes());
      give(
          frame,
          load.result(),
          loaded.bits().isConstant() ? loaded : accesses.perhapsForgotten(address, loaded));
    } else if (instruction instanceof Instruction.Terminator terminator) {
      leave(frame, terminator);
    } else if (instruction instanceof Instruction.Store store) {
      accesses.store(
          operands.value(store.address()), operands.value(store.value()), store.attributes());
      frame.index++;
    } else if (instruction instanceof Instruction.Call call) {
      callStack.call(call);
    } else if (instruction instanceof Instruction.Intrinsic intrinsic) {
      primitives.execute(intrinsic);
    } else {
      stepRare(frame, instruction);
    }
  }

  private void stepRare(StackFrame frame, Instruction instruction) {
    if (instruction instanceof Instruction.Select select) {
      Value condition = operands.value(select.condition());
      Value ifTrue = operands.value(select.ifTrue());
      Value ifFalse = operands.value(select.ifFalse());
      give(frame, select.result(), arithmetic.select(condition, ifTrue, ifFalse));
      return;
    } else if (instruction instanceof Instruction.Narrow narrow) {
      Value pointer = operands.value(narrow.pointer());
      Term size = operands.value(narrow.size()).bits();
      give(frame, narrow.result(), memberBounds.narrow(pointer, size, narrow));
      return;
    } else if (instruction instanceof Instruction.Widen widen) {
      give(
          frame,
          widen.result(),
          memberBounds.widen(operands.value(widen.pointer()), widen.arrays()));
      return;
    }
    if (instruction instanceof Instruction.Check check) {
      check(check);
    } else if (instruction instanceof Instruction.OpenSlot open) {
      callStack.open(open.slot());
    } else if (instruction instanceof Instruction.EndScope end) {
      callStack.endScope(end);
    } else if (instruction instanceof Instruction.Copy copy) {
      Term size = operands.size(copy.size());
      accesses.copy(operands.value(copy.target()), operands.value(copy.source()), size);
    } else {
      Instruction.Fill fill = (Instruction.Fill) instruction;
      Term size = operands.size(fill.size());
      accesses.fill(operands.value(fill.target()), operands.value(fill.value()), size);
    }
    frame.index++;
  }

  private void check(Instruction.Check check) {
    CheckKind kind = check.kind();
    if (kind.fault().property() == Property.VALID_DEREF) {
      rules.checkNoGarbage(operands.value(check.condition()), FaultKind.INVALID_POINTER);
    }
    Term condition = operands.number(check.condition(), kind.use());
    Term fails = machine.terms().eq(condition, Term.constant(condition.width(), 0));
    if (kind == CheckKind.SIGNED_INDEX && !fails.isZero()) {
      fails = machine.terms().and(fails, rules.lacksHugeObjects());
    }
    if (machine.decide(fails)) {
      throw Halt.by(new Fault.Crash(kind.fault(), kind.message(), null));
    }
  }

  private void leave(StackFrame frame, Instruction.Terminator terminator) {
    if (terminator instanceof Instruction.Branch branch) {
      boolean holds = machine.decide(operands.number(branch.condition(), BRANCH));
      jump(frame, holds ? branch.ifTrue() : branch.ifFalse());
    } else if (terminator instanceof Instruction.Jump jump) {
      jump(frame, jump.target());
    } else if (terminator instanceof Instruction.Return exit) {
      callStack.leave(exit);
    } else if (terminator instanceof Instruction.Switch choice) {
      jump(frame, targetOf(choice));
    } else {
      Instruction.Stop stop = (Instruction.Stop) terminator;
      boolean missing = stop.obstacle() == Instruction.Obstacle.MISSING_FUNCTION;
      Doubt.Reason reason = missing ? Doubt.Reason.MISSING_FUNCTION : Doubt.Reason.UNSUPPORTED;
      throw new Halt(new Halt.GaveUp(reason, stop.subject()));
    }
  }

  /** Forks once for each target, however many cases lead to it. */
  private int targetOf(Instruction.Switch choice) {
    Terms terms = machine.terms();
    Term value = operands.number(choice.value(), BRANCH);
    long given = machine.state().model.evaluate(value).value();
    long mask = -1L >>> -value.width();
    int target = choice.otherwise();
    for (Instruction.Case option : choice.cases()) {
      if (Long.compareUnsigned((given - option.low()) & mask, option.span()) <= 0) {
        target = option.target();
        break;
      }
    }
    if (!value.isConstant()) {
      boolean byDefault = target == choice.otherwise();
      Term matches = Term.FALSE;
      for (Instruction.Case option : choice.cases()) {
        if (byDefault != (option.target() == target)) {
          Term low = Term.constant(value.width(), option.low());
          Term span = Term.constant(value.width(), option.span());
          Term match =
              span.isZero() ? terms.eq(value, low) : terms.ule(terms.sub(value, low), span);
          matches = terms.or(matches, match);
        }
      }
      machine.decide(matches);
    }
    return target;
  }

  private void jump(StackFrame frame, int target) {
    boolean backward = target <= frame.block;
    frame.enter(target);
    if (backward && (!frame.function.isLibrary() || frame.splits > 0)) {
      machine.branching().atLoopHead(machine.state());
    } else if (frame.splits > 0) {
      machine.branching().afterJump(machine.state());
    }
  }

  private static void give(StackFrame frame, Register result, Value value) {
    frame.registers[result.index()] = value;
    frame.index++;
  }
}
