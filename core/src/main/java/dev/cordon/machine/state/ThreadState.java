package dev.cordon.machine.state;

import dev.cordon.memory.object.Value;
import org.jspecify.annotations.Nullable;

/**
 * One flow of control: a thread, an Ada task, or the handler of an interrupt or a signal.
 *
 * @param priority a thread preempts those with a lower one; ordinary threads have {@link
 *     #BASE_PRIORITY}
 * @param frame its innermost call
 * @param caught what it last raised
 */
public record ThreadState(int priority, StackFrame frame, @Nullable Value caught) {
  static final int BASE_PRIORITY = 0;
}
