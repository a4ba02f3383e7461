package dev.cordon.machine.schedule;

import dev.cordon.ir.AccessAttributes;
import dev.cordon.ir.AccessAttributes.Ordering;
import dev.cordon.ir.Function;
import dev.cordon.ir.Global;
import dev.cordon.ir.Primitive;
import dev.cordon.ir.Primitive.Access;
import dev.cordon.machine.race.Site;
import dev.cordon.machine.race.ThreadOperation;
import dev.cordon.machine.race.ThreadOperation.Exposure;
import dev.cordon.machine.race.ThreadOperation.Kind;
import dev.cordon.machine.state.ExecutionState;
import dev.cordon.machine.state.Interleaving;
import dev.cordon.machine.state.Machine;
import dev.cordon.machine.state.StackFrame;
import dev.cordon.machine.state.ThreadObserver;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.Storage;
import dev.cordon.property.Property;
import dev.cordon.term.Term;
import java.util.Objects;

/** Turns what a thread does to memory into operations that other threads may conflict with. */
public abstract class ConflictDetector implements ThreadObserver {
  private static final String ONE_ORDER =
      "Atomic operations take effect in one total order, although the program asks for weaker"
          + " orders. Races are judged by the orders that it asks for.";

  final Machine machine;

  ConflictDetector(Machine machine) {
    this.machine = machine;
  }

  /** The running thread makes an operation on some bytes of an object. */
  abstract void operate(ThreadOperation operation, MemoryObject object, Term offset, Term size);

  /** An access that is atomic orders others. */
  void order(Access access, MemoryObject object, Term offset, Ordering ordering) {}

  @Override
  public void accessing(
      Access access, MemoryObject object, Term offset, Term size, AccessAttributes attributes) {
    ExecutionState state = machine.state();
    Ordering ordering = attributes.ordering();
    if (!mayBeShared(object)
        || (attributes.isVolatile()
            && ordering == Ordering.NOT_ATOMIC
            && state.frame.function.isLibrary())) {
      return;
    }
    if (ordering == Ordering.NOT_ATOMIC && state.isAtomic()) {
      ordering = Ordering.SEQUENTIALLY_CONSISTENT;
    }
    if (ordering == Ordering.NOT_ATOMIC) {
      operate(operationOf(access, object, Exposure.PLAIN), object, offset, size);
      return;
    }
    ThreadOperation operation = operationOf(access, object, Exposure.ATOMIC);
    if (ordering != Ordering.SEQUENTIALLY_CONSISTENT && !operation.isInternal()) {
      machine.note(ONE_ORDER);
    }
    Term at = machine.concretize(offset);
    operate(operation, object, at, size);
    order(access, object, at, ordering);
  }

  @Override
  public void touched(Access access, MemoryObject object, Term offset, Term size) {
    accessing(access, object, offset, size, AccessAttributes.PLAIN);
  }

  /** The end of another object is no race: the other order shows a use after its end. */
  @Override
  public void ending(MemoryObject object) {
    if (mayBeShared(object)) {
      Exposure exposure =
          object.storage() != Storage.HEAP
              ? Exposure.INTERNAL
              : machine.state().isAtomic() ? Exposure.ATOMIC : Exposure.PLAIN;
      operate(operationOf(Access.WRITE, object, exposure), object, size(0), object.size());
    }
  }

  @Override
  public void synchronising(Primitive.Synchronisation operation, MemoryObject object, long offset) {
    Kind kind =
        switch (operation) {
          case LOCK, SHARED_LOCK, CONTEND -> Kind.LOCK;
          case UNLOCK, SHARED_UNLOCK -> Kind.UNLOCK;
          case PROBE, UNGUARDED_WRITE -> Kind.WRITE;
          case ACQUIRE, RELEASE -> null;
        };
    if (kind != null) {
      Exposure exposure =
          operation == Primitive.Synchronisation.UNGUARDED_WRITE
              ? Exposure.PLAIN
              : Exposure.INTERNAL;
      operate(new ThreadOperation(kind, exposure), object, size(offset), size(1));
    }
  }

  boolean checksRaces() {
    return machine.specification().checks(Property.NO_DATA_RACE);
  }

  Interleaving turns() {
    return Objects.requireNonNull(machine.state().interleaving);
  }

  Site site() {
    Site site = turns().site;
    return site != null ? site : machine.state().frame.site();
  }

  boolean mayBeShared(MemoryObject object) {
    return object.storage() != Storage.CONSTANT
        && !(object.symbol() instanceof Global variable
            && variable.isThreadLocal()
            && variable.isLibrary());
  }

  /** The library guards its own objects, and the tasking run time all that it touches. */
  private ThreadOperation operationOf(Access access, MemoryObject object, Exposure exposure) {
    Function function = machine.state().frame.function;
    boolean isLibrarys =
        object.symbol() instanceof Global variable
            ? variable.isLibrary()
            : object.storage() == Storage.GLOBAL;
    boolean isInternal =
        function.isLibrary() && (isLibrarys || isWithinTasking(machine.state().frame));
    return new ThreadOperation(
        access == Access.READ ? Kind.READ : Kind.WRITE, isInternal ? Exposure.INTERNAL : exposure);
  }

  private static boolean isWithinTasking(StackFrame top) {
    for (StackFrame frame = top;
        frame != null && frame.function.isLibrary();
        frame = frame.caller) {
      if (frame.function.owner() == Function.Owner.TASKING) {
        return true;
      }
    }
    return false;
  }

  private Term size(long bytes) {
    return Term.constant(machine.pointerBits(), bytes);
  }
}
