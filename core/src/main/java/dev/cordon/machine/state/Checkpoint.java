package dev.cordon.machine.state;

import dev.cordon.ir.Function;
import dev.cordon.machine.race.HeldLock;
import dev.cordon.memory.AddressSpace;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.Value;
import dev.cordon.solver.constraint.PathCondition;
import dev.cordon.term.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * The state of a path at a loop head or a call, in a form that a proof can abstract and later
 * continue from.
 *
 * @param stack the frames, outermost first: those of the other threads, and then the running one's
 * @param caught the exception that was last raised
 * @param origin the rest of the state, such as which names of inputs are taken
 */
public record Checkpoint(
    List<Activation> stack,
    @Nullable Value caught,
    AddressSpace memory,
    PathCondition constraints,
    Model model,
    OpaqueState origin) {

  /**
   * A frame.
   *
   * @param registers those that may still be read, by index
   * @param holding variables that are not read again, but may keep a block reachable
   */
  public record Activation(
      Function function,
      int block,
      int index,
      long jumpTarget,
      SortedMap<Integer, Value> registers,
      SortedMap<Integer, Value> holding,
      SortedMap<Integer, MemoryObject> slots,
      List<MemoryObject> dynamic) {}

  /** The part of a state that a proof carries along without looking at it. */
  public static final class OpaqueState {
    public final ExecutionState state;

    OpaqueState(ExecutionState state) {
      this.state = state;
    }

    /** This state after a call, with the streams and jump targets that the callee has added. */
    public OpaqueState after(OpaqueState callee) {
      ExecutionState joined = state.fork();
      if (callee.state.streams.size() > joined.streams.size()) {
        joined.streams = callee.state.streams;
      }
      joined.jumpTargets = Math.max(joined.jumpTargets, callee.state.jumpTargets);
      return new OpaqueState(joined);
    }
  }

  public static Checkpoint of(ExecutionState state) {
    List<Activation> stack = new ArrayList<>();
    addFrames(state.frame, stack);
    for (int thread = state.threadCount() - 1; thread >= 0; thread--) {
      if (thread != state.running() && !state.thread(thread).hasEnded()) {
        addFrames(state.frameOf(thread), stack);
      }
    }
    return new Checkpoint(
        stack.reversed(),
        state.caught,
        state.memory,
        state.constraints,
        state.model,
        new OpaqueState(state));
  }

  public boolean hasThreads() {
    return origin.state.interleaving != null;
  }

  /** All that tells the threads of two checkpoints apart, beyond their frames. */
  public List<Object> threadLayout() {
    ExecutionState state = origin.state;
    List<Object> layout = new ArrayList<>();
    if (state.interleaving != null) {
      layout.add(state.running());
      layout.add(Optional.ofNullable(state.interleaving.site));
      for (ThreadState thread : state.threads()) {
        layout.add(
            List.of(
                thread.status(),
                thread.frame().depth,
                thread.atomicSections(),
                thread.stackSize()));
        lastingLocks(thread)
            .forEach(lock -> layout.add(List.of(lock.object(), lock.offset(), lock.isShared())));
      }
    }
    return layout;
  }

  /** A proof numbers other objects anew, and so forgets that their locks are held. */
  static List<HeldLock> lastingLocks(ThreadState thread) {
    return thread.locks().stream().filter(lock -> lock.object().symbol() != null).toList();
  }

  private static void addFrames(StackFrame top, List<Activation> stack) {
    for (StackFrame frame = top; frame != null; frame = frame.caller) {
      stack.add(frame.save(top));
    }
  }
}
