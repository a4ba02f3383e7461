package dev.cordon.machine.primitives;

import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Primitive;
import dev.cordon.ir.Primitive.Access;
import dev.cordon.machine.state.CallStack;
import dev.cordon.machine.state.Machine;
import dev.cordon.machine.state.OperandAccess;
import dev.cordon.machine.state.StackFrame;
import dev.cordon.memory.AddressSpace;
import dev.cordon.memory.contents.Layer;
import dev.cordon.memory.object.Lifetime;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.Origin.Provenance;
import dev.cordon.memory.object.ProtectedRange;
import dev.cordon.memory.object.StackTrace;
import dev.cordon.memory.object.Storage;
import dev.cordon.memory.object.Value;
import dev.cordon.memory.rules.CheckedAccesses;
import dev.cordon.memory.rules.Fault;
import dev.cordon.memory.rules.Halt;
import dev.cordon.memory.rules.Pools;
import dev.cordon.memory.rules.SafetyRules;
import dev.cordon.property.Doubt;
import dev.cordon.property.FaultKind;
import dev.cordon.property.Property;
import dev.cordon.property.Specification;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Executes the primitives that {@code runtime/cordon.h} specifies. */
public final class Primitives {
  private static final int BLOCK_ALIGNMENT = 16;
  private static final int PAGE_ALIGNMENT = 4096;

  private final Machine machine;
  private final OperandAccess operands;
  private final CallStack callStack;
  private final SafetyRules rules;
  private final Pools pools;
  private final InputPrimitives input;
  private final TextPrimitives text;
  private final FloatPrimitives floats;
  private final SequencePrimitives sequences;
  private final ThreadPrimitives threads;
  private final DevicePrimitives devices;

  public Primitives(Machine machine, OperandAccess operands, CallStack callStack) {
    this.machine = machine;
    this.operands = operands;
    this.callStack = callStack;
    this.rules = new SafetyRules(machine);
    this.pools = new Pools(machine);
    this.input = new InputPrimitives(machine, operands);
    this.text = new TextPrimitives(machine, operands);
    this.floats = new FloatPrimitives(machine, operands);
    this.sequences = new SequencePrimitives(machine, operands);
    this.devices = new DevicePrimitives(machine, operands);
    this.threads = new ThreadPrimitives(machine, operands, callStack);
  }

  public void execute(Instruction.Intrinsic intrinsic) {
    List<Operand> arguments = intrinsic.arguments();
    if (intrinsic.primitive() == Primitive.RAISE) {
      callStack.raise(operands.value(arguments.get(0)));
    } else if (intrinsic.primitive() == Primitive.BETWEEN_CALLS) {
      sequences.betweenCalls();
    } else if (intrinsic.primitive() == Primitive.END_THREAD) {
      threads.endThread();
    } else if (intrinsic.primitive() == Primitive.LONGJMP) {
      Value status = operands.value(arguments.get(1));
      finish(callStack.jumpBack(operands.pointer(arguments.get(0))), status);
      machine.branching().afterLongJump(machine.state());
    } else {
      finish(intrinsic, evaluate(intrinsic.primitive(), arguments));
    }
  }

  private void finish(Instruction.Intrinsic intrinsic, @Nullable Value value) {
    StackFrame frame = machine.state().frame;
    Operand.Register result = intrinsic.result();
    if (result != null) {
      frame.registers[result.index()] = value == null ? null : operands.fitted(value, result);
    }
    frame.index++;
  }

  private @Nullable Value evaluate(Primitive primitive, List<Operand> arguments) {
    return switch (primitive) {
      case ALLOCATE ->
          allocate(
              operands.size(arguments.get(0)),
              operands.option(arguments.get(1), Primitive.Storage.values()),
              BLOCK_ALIGNMENT);
      case ALLOCATE_ALIGNED ->
          allocate(
              operands.size(arguments.get(0)),
              Primitive.Storage.HEAP,
              operands.option(arguments.get(1)));
      case ALLOCATE_ON_STACK ->
          allocateOnStack(operands.size(arguments.get(0)), operands.option(arguments.get(1)));
      case POOL_BLOCK ->
          pools.block(
              operands.pointer(arguments.get(0)), operands.size(arguments.get(1)), poolCall());
      case POOL_POINTER -> pools.withoutBlocks(operands.pointer(arguments.get(0)));
      case POOL_RELEASE -> pools.release(operands.pointer(arguments.get(0)), poolCall());
      case POISON -> poison(arguments);
      case ALLOCATE_PAGES ->
          allocate(operands.size(arguments.get(0)), Primitive.Storage.LIBRARY, PAGE_ALIGNMENT);
      case RELEASE -> release(operands.pointer(arguments.get(0)));
      case SUPERSEDE ->
          supersede(operands.pointer(arguments.get(0)), operands.pointer(arguments.get(1)));
      case BLOCK_SIZE -> blockSize(operands.pointer(arguments.get(0)));
      case END_LIFETIME -> endLifetime(operands.value(arguments.get(0)));
      case CHECK_ACCESS -> checkAccess(arguments);
      case CHECK_APART -> checkApart(arguments);
      case PROTECT -> Value.of(Term.of(protect(arguments)));
      case STRING_LENGTH -> text.length(arguments);
      case FIND -> text.find(arguments);
      case COMPARE -> text.compare(arguments);
      case PARSE_INTEGER -> text.parseInteger(arguments);
      case OBSERVE -> text.observe(arguments);
      case OBSERVE_BYTES -> text.observeBytes(arguments);
      case OBSERVE_RESULT -> observeResult(operands.value(arguments.get(0)));
      case UNSET_BITS -> Value.of(operands.value(arguments.get(0)).unsetMask());
      case WRITE -> text.write(arguments);
      case GARBAGE -> operands.garbage(arguments.get(0));
      case CHOOSE -> input.choose(arguments);
      case ASSUME -> input.assume(arguments);
      case OPEN_STREAM -> input.openStream(arguments);
      case READ -> input.read(arguments);
      case INPUT_OBJECT -> input.object(arguments);
      case ARGUMENTS -> input.arguments(arguments);
      case ENVIRONMENT -> input.environment();
      case SETTING -> input.setting(arguments);
      case NOTE -> input.note(arguments);
      case IS_SYMBOLIC -> Value.of(Term.of(isSymbolic(operands.value(arguments.get(0)))));
      case SPLITS -> Value.of(Integer.SIZE, machine.state().forks);
      case APPROXIMATE -> input.approximate(arguments);
      case SCAN_NUMBER -> input.scanNumber(arguments);
      case FORMAT_FLOAT -> floats.format(arguments);
      case PARSE_FLOAT -> floats.parse(arguments);
      case MATH -> floats.math(arguments);
      case ENTER -> enter();
      case ASK_FUZZER -> Value.of(Long.SIZE, 0);
      case HAS_STATE -> sequences.hasState();
      case BEGIN_CALL -> sequences.beginCall(arguments);
      case RECORD -> sequences.record(arguments);
      case INSPECT -> sequences.inspect(arguments);
      case PARK -> sequences.park(arguments);
      case RECALL -> sequences.recall(arguments);
      case SETJMP -> setjmp(operands.pointer(arguments.get(0)));
      case CAUGHT -> machine.state().caught;
      case EXIT -> throw exit(operands.value(arguments.get(0)));
      case CRASH -> throw crash(arguments);
      case GIVE_UP -> throw giveUp(arguments);
      case END_CALL -> sequences.endCall(arguments);
      case SPAWN -> threads.spawn(arguments);
      case THREAD -> Value.of(Integer.SIZE, machine.state().running());
      case JOIN_THREAD -> threads.join(arguments);
      case SUSPEND -> threads.suspend(arguments);
      case YIELD -> threads.resume();
      case WAITERS -> threads.waiters(arguments);
      case WAKE -> threads.wake(arguments);
      case SYNCHRONISE -> threads.synchronise(arguments);
      case COMMUTES -> threads.commutes(arguments);
      case FENCE -> threads.fence(arguments);
      case ATOMIC_SECTION -> threads.atomicSection(arguments);
      case NOW -> threads.now();
      case BACKING -> devices.backing(arguments);
      case CHECK_INTERRUPTED -> devices.checkInterrupted(arguments);
      case IS_STACK_SHORT ->
          Value.of(Term.of(callStack.lacksRoom(operands.option(arguments.get(0)))));
      case RAISE, LONGJMP, BETWEEN_CALLS, END_THREAD ->
          throw new IllegalArgumentException(primitive + " has no result");
    };
  }

  private Value allocate(Term size, Primitive.Storage kind, int alignment) {
    StackFrame frame = machine.state().frame;
    Storage storage =
        switch (kind) {
          case HEAP, HEAP_ZEROED -> Storage.HEAP;
          case LIBRARY -> Storage.GLOBAL;
          case FRAME, SCOPED -> Storage.STACK;
        };
    AddressSpace.Series series =
        storage == Storage.HEAP ? AddressSpace.Series.PROGRAM : frame.series();
    AddressSpace.Request request =
        new AddressSpace.Request(series, storage, size, alignment, "", frame.trace());
    MemoryObject object =
        kind == Primitive.Storage.HEAP_ZEROED || kind == Primitive.Storage.LIBRARY
            ? machine.memory().create(request, Layer.ZERO)
            : machine.memory().createUninitialised(request, machine.specification());
    if (kind == Primitive.Storage.FRAME) {
      frame.addDynamic(object, machine.terms());
    } else if (storage == Storage.HEAP) {
      machine.observer().allocated(object);
    }
    return Value.pointer(object, 0);
  }

  private Value allocateOnStack(Term size, int alignment) {
    callStack.checkRoom(size);
    return allocate(size, Primitive.Storage.FRAME, alignment);
  }

  /** Where the program called the running function of a pool. */
  private StackTrace poolCall() {
    StackTrace here = machine.state().frame.trace();
    return Objects.requireNonNullElse(here.caller(), here);
  }

  private @Nullable Value poison(List<Operand> arguments) {
    pools.poison(
        operands.pointer(arguments.get(0)),
        operands.size(arguments.get(1)),
        operands.option(arguments.get(2)) != 0);
    return null;
  }

  /** An invalid free changes nothing, so the path goes on where that is not checked. */
  private @Nullable Value release(Value pointer) {
    try {
      MemoryObject block = rules.checkFree(pointer);
      if (block != null) {
        callStack.end(block, Lifetime.FREED, machine.state().frame.trace());
        machine.observer().freed(block);
      }
    } catch (Halt halt) {
      if (machine.specification().checks(Property.VALID_FREE)
          || !(halt.ending() instanceof Halt.Faulted(Fault.BadFree _))) {
        throw halt;
      }
    }
    return null;
  }

  private @Nullable Value supersede(Value pointer, Value successor) {
    MemoryObject old = Objects.requireNonNull(rules.checkFree(pointer));
    MemoryObject next = Objects.requireNonNull(rules.checkFree(successor));
    release(pointer);
    machine.memory().handOverAddress(old, next);
    return null;
  }

  private Value blockSize(Value pointer) {
    MemoryObject block = rules.checkFree(pointer);
    return block == null ? Value.of(machine.pointerBits(), 0) : Value.of(block.size());
  }

  private @Nullable Value endLifetime(Value pointer) {
    if (pointer.origin() instanceof Provenance provenance) {
      MemoryObject object = provenance.object();
      if (object.storage() != Storage.HEAP && object.symbol() == null) {
        Lifetime how = object.storage() == Storage.STACK ? Lifetime.OUT_OF_SCOPE : Lifetime.FREED;
        callStack.end(object, how, machine.state().frame.trace());
        callStack.trimDynamic();
      }
    }
    return null;
  }

  private @Nullable Value checkAccess(List<Operand> arguments) {
    Access access = operands.option(arguments.get(2), Access.values());
    new CheckedAccesses(machine)
        .touch(operands.pointer(arguments.get(0)), operands.size(arguments.get(1)), access);
    return null;
  }

  private @Nullable Value checkApart(List<Operand> arguments) {
    if (machine.specification().rules() == Specification.Rules.STRICT) {
      rules.checkApart(
          operands.pointer(arguments.get(0)),
          operands.size(arguments.get(1)),
          operands.pointer(arguments.get(2)),
          operands.size(arguments.get(3)),
          operands.option(arguments.get(4), Primitive.Overlap.values()));
    }
    return null;
  }

  private boolean protect(List<Operand> arguments) {
    Value pointer = operands.pointer(arguments.get(0));
    if (!(pointer.origin() instanceof Provenance provenance)
        || machine.memory().lifetimeOf(provenance.object()) != Lifetime.LIVE) {
      return false;
    }
    MemoryObject object = provenance.object();
    Term offset = machine.concretize(pointer.bits());
    Term size = machine.concretize(operands.size(arguments.get(1)));
    long start = offset.value();
    long end = size.isOnes() ? ProtectedRange.TO_THE_END : start + size.value();
    Terms terms = machine.terms();
    Term isBeyond =
        terms.ult(terms.resize(object.size(), Long.SIZE), Term.constant(Long.SIZE, end));
    if (!size.isOnes() && (start < 0 || end < start || machine.decide(isBeyond))) {
      return false;
    }
    Primitive.Protection protection =
        operands.option(arguments.get(2), Primitive.Protection.values());
    List<ProtectedRange> ranges =
        ProtectedRange.outside(machine.memory().protectedRanges(object), start, end);
    if (protection != Primitive.Protection.READ_WRITE) {
      ranges.add(new ProtectedRange(start, end, protection == Primitive.Protection.READ_ONLY));
    }
    machine.memory().protect(object, ranges);
    return true;
  }

  private @Nullable Value observeResult(Value value) {
    rules.checkInitialised(value, "is passed back to the caller");
    return null;
  }

  /** On a symbolic path an address is symbolic, even if its offset is concrete. */
  private boolean isSymbolic(Value value) {
    return !value.bits().isConstant()
        || (value.origin() != null && machine.state().world.shortCuts() != null);
  }

  private Value setjmp(Value buffer) {
    callStack.markJumpTarget(buffer);
    return Value.of(Integer.SIZE, 0);
  }

  private @Nullable Value enter() {
    machine.state().hasEntered = true;
    machine.branching().atEntryPoint(machine.state());
    return null;
  }

  private Halt exit(Value status) {
    Value.Unset unset = status.unset();
    if (unset != null) {
      Term lowByte = machine.terms().and(unset.mask(), Term.constant(status.width(), 0xff));
      rules.checkInitialised(status.withUnset(unset.with(lowByte)), "is the exit status");
    }
    return new Halt(new Halt.Exited((int) machine.state().model.evaluate(status.bits()).value()));
  }

  private Halt crash(List<Operand> arguments) {
    FaultKind kind = operands.option(arguments.get(0), Primitive.Crash.values()).fault();
    StackTrace origin =
        operands.value(arguments.get(2)).origin() instanceof Provenance provenance
            ? provenance.object().created()
            : null;
    return Halt.by(new Fault.Crash(kind, operands.message(arguments.get(1)), origin));
  }

  private Halt giveUp(List<Operand> arguments) {
    Doubt.Reason reason = operands.option(arguments.get(0), Primitive.Obstacle.values()).reason();
    return new Halt(new Halt.GaveUp(reason, operands.message(arguments.get(1))));
  }
}
