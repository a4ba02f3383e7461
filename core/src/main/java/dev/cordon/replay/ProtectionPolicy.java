package dev.cordon.replay;

import dev.cordon.memory.MemoryObserver;
import dev.cordon.memory.rules.Fault;

/**
 * A model of a protection, such as CHERI, that stops at fewer faults than Cordon does. An instance
 * follows one run.
 */
public interface ProtectionPolicy extends MemoryObserver {
  /** Whether the run ends at this fault. If not, the instruction has no effect, and reads zeros. */
  boolean stopsAt(Fault fault);
}
