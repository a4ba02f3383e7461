package dev.cordon.memory.rules;

import dev.cordon.ir.Primitive.Access;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.Origin;
import dev.cordon.memory.object.StackTrace;
import dev.cordon.memory.object.Value;
import dev.cordon.property.FaultKind;
import dev.cordon.term.Term;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A breach of the rules, as the machine saw it. {@link FaultWording} puts it into words. */
public sealed interface Fault {
  FaultKind kind();

  /** An access through a pointer that belongs to no object. */
  record WildAccess(FaultKind kind, Access access, Term address, Term size) implements Fault {}

  /** An access that its object, or the given member of it, does not allow. */
  record BadAccess(
      FaultKind kind,
      Access access,
      MemoryObject object,
      Term offset,
      Term size,
      Origin.@Nullable Member member)
      implements Fault {}

  /** A copy whose target and source, at these offsets of one object, share bytes. */
  record Overlap(MemoryObject object, Term target, Term source) implements Fault {
    @Override
    public FaultKind kind() {
      return FaultKind.OVERLAPPING_COPY;
    }
  }

  /** A free of something that is not the start of a live heap block. */
  record BadFree(FaultKind kind, @Nullable MemoryObject object, Term offset) implements Fault {}

  /** A use of uninitialised bits, as in "decides a branch". */
  record Uninitialised(String use, Value.Unset unset) implements Fault {
    @Override
    public FaultKind kind() {
      return FaultKind.UNINITIALISED_VALUE;
    }
  }

  /** A heap block that was lost or never released, with how many others only it kept. */
  record Leak(FaultKind kind, MemoryObject block, int dependants) implements Fault {}

  /** Two accesses of different threads that nothing orders (C17 5.1.2.4). */
  record Race(MemoryObject object, Participant earlier, Participant later) implements Fault {
    /**
     * One of the accesses.
     *
     * @param action a noun: "read", "write"
     * @param locks where its thread took each lock that it held
     */
    public record Participant(
        int thread, String action, StackTrace place, List<StackTrace> locks) {}

    @Override
    public FaultKind kind() {
      return FaultKind.DATA_RACE;
    }
  }

  /** A handler's access, which comes right after one of the code that it interrupts. */
  record InterruptedAccess(MemoryObject object, Access access, Access interrupted, StackTrace place)
      implements Fault {
    @Override
    public FaultKind kind() {
      return FaultKind.DATA_RACE;
    }
  }

  /** A fault that concerns no object. It is placed at {@code origin}, if that is given. */
  record Crash(FaultKind kind, String message, @Nullable StackTrace origin) implements Fault {}
}
