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
 * Looks for leaked blocks at intervals and at the end of a path. An unreachable block stays
 * unreachable, so stores need not be watched; the replayer later finds the exact step that lost it.
 */
public final class LeakScan {
  public static final long MIN_INTERVAL = 20_000;

  /**
   * The steps until the next scan for each unit of work in this one, which keeps the scans' share
   * of the time small.
   */
  private static final int STEPS_PER_WORK = 16;

  private LeakScan() {}

  /**
   * Marks and returns the blocks that were lost since the last scan. Also drops the records of dead
   * objects.
   */
  public static List<MemoryObject> of(ExecutionState state) {
    Reachability reachability = reachability(state);
    state.nextLeakScan = state.steps + MIN_INTERVAL + STEPS_PER_WORK * reachability.work();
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
      if (!thread.hasEnded()) {
        addRoots(thread, roots);
      }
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
