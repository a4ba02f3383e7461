package dev.cordon.machine.state;

import dev.cordon.ir.Body;
import dev.cordon.ir.Function;
import dev.cordon.ir.Location;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.StackTrace;
import dev.cordon.memory.rules.Fault;
import dev.cordon.memory.rules.Halt;
import dev.cordon.property.FaultKind;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Holds the frames of a thread, and what {@code alloca} adds to them, to the size of the stack. */
final class StackLimit {
  private final Machine machine;
  private final OptionalLong mainLimit;

  StackLimit(Machine machine) {
    this.machine = machine;
    this.mainLimit = machine.settings().stackLimit(machine.target());
  }

  private long limit() {
    long own = machine.state().thread(machine.state().running()).stackSize();
    return own != 0 ? own : mainLimit.getAsLong();
  }

  boolean lacksRoom(long bytes) {
    StackFrame frame = machine.state().frame;
    return mainLimit.isPresent()
        && (frame.dynamicBytes != null || limit() - frame.stackBytes < bytes);
  }

  /** Halts unless there is room to call the function. */
  void checkCall(Function callee) {
    StackFrame caller = machine.state().frame;
    if (mainLimit.isEmpty() || callee.isLibrary()) {
      return;
    }
    long bytes = callee.frameBytes(machine.target());
    long left = limit() - caller.stackBytes - bytes;
    Term dynamic = caller.dynamicBytes;
    if (left < 0
        || (dynamic != null
            && machine.decide(
                machine.terms().ult(Term.constant(dynamic.width(), left), dynamic)))) {
      String what =
          "the call of "
              + callee.name()
              + ", with a frame of "
              + bytes
              + " bytes at depth "
              + caller.depth
              + ",";
      throw overflow(what, largeObject().orElse(placeOf(callee, caller)));
    }
  }

  /** Halts unless there is room for so many more bytes in the running frame. */
  void checkGrowth(Term size) {
    StackFrame frame = machine.state().frame;
    if (mainLimit.isEmpty() || frame.function.isLibrary()) {
      return;
    }
    Terms terms = machine.terms();
    Term left = Term.constant(size.width(), limit() - frame.stackBytes);
    if (machine.decide(
        terms.ult(frame.dynamicBytes == null ? left : terms.sub(left, frame.dynamicBytes), size))) {
      long bytes = machine.state().model.evaluate(size).value();
      throw overflow(
          "an object of " + Long.toUnsignedString(bytes) + " bytes",
          isLarge(bytes) ? null : largeObject().orElse(null));
    }
  }

  /** Where an object of varying size was made that takes half of the stack. That is to blame. */
  private Optional<StackTrace> largeObject() {
    for (StackFrame frame = machine.state().frame;
        frame != null && frame.dynamicBytes != null;
        frame = frame.caller) {
      for (MemoryObject object : PersistentList.oldestFirst(frame.dynamic)) {
        if (!frame.function.isLibrary()
            && isLarge(machine.state().model.evaluate(object.size()).value())) {
          return Optional.ofNullable(object.created());
        }
      }
    }
    return Optional.empty();
  }

  private boolean isLarge(long bytes) {
    return Long.compareUnsigned(bytes, limit() / 2) >= 0;
  }

  private Halt overflow(String what, @Nullable StackTrace place) {
    String message = what + " overflows the stack of " + limit() + " bytes";
    return Halt.by(new Fault.Crash(FaultKind.STACK_OVERFLOW, message, place));
  }

  /** The variable that takes half of the stack if there is one, and else the call. */
  private @Nullable StackTrace placeOf(Function callee, StackFrame caller) {
    for (Body.Slot slot : callee.body().slots()) {
      if (isLarge(slot.size()) && slot.declared().isKnown()) {
        return new StackTrace(callee, slot.declared(), caller.trace());
      }
    }
    Location start = callee.body().blocks().getFirst().instructions().getFirst().at();
    return caller.trace().place().isPresent()
        ? null
        : new StackTrace(callee, start, caller.trace());
  }
}
