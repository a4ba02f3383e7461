package dev.cordon.machine.state;

import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.StackTrace;
import dev.cordon.memory.object.Value;
import dev.cordon.memory.rules.Reachability;
import dev.cordon.property.Violation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * Looks for lost blocks now and then. A block that is lost stays lost, so no store has to watch for
 * it: a path is swept when it ends and at intervals, and the replayer then finds the very step.
 */
public final class LeakScan {
  public static final long MIN_INTERVAL = 20_000;

  /** Steps between two sweeps for each unit of a sweep's work, which keeps their share small. */
  private static final int STEPS_PER_WORK = 16;

  private LeakScan() {}

  /** The blocks that were lost since the last sweep, which are then marked. Frees dead records. */
  public static List<MemoryObject> of(ExecutionState state) {
    Reachability reachability = reachability(state);
    state.nextSweep = state.steps + MIN_INTERVAL + STEPS_PER_WORK * reachability.work();
    List<MemoryObject> lost = reachability.lostBlocks();
    reachability.forgetDead();
    for (MemoryObject block : lost) {
      state.memory.markLost(block);
    }
    return lost;
  }

  public static Reachability reachability(ExecutionState state) {
    List<Value> roots = new ArrayList<>();
    for (ThreadState thread : state.threads()) {
      addRoots(thread, roots);
    }
    return new Reachability(state.memory, roots);
  }

  private static void addRoots(ThreadState thread, List<Value> roots) {
    if (thread.caught() != null) {
      roots.add(thread.caught());
    }
    for (StackFrame frame = thread.frame(); frame != null; frame = frame.caller) {
      BitSet live = null;
      for (int i = 0; i < frame.registers.length; i++) {
        Value value = frame.registers[i];
        if (value == null || value.origin() == null) {
          continue;
        }
        if (frame.body.registers().get(i).isTemporary()) {
          live = live != null ? live : frame.liveRegisters(thread.frame());
          if (!live.get(i)) {
            continue;
          }
        }
        roots.add(value);
      }
    }
  }

  /** Where a block was allocated; leaks from one place are one fault. */
  public static String siteOf(MemoryObject block) {
    StackTrace created = block.created();
    Optional<Violation.Place> place = created == null ? Optional.empty() : created.place();
    return place.isPresent() ? place.get().file() + ":" + place.get().line() : "";
  }
}
