package dev.cordon.replay;

import dev.cordon.memory.MemoryObserver;
import dev.cordon.memory.rules.Fault;

/** A protection that is weaker than Cordon's own rules. It follows one run. */
public interface ProtectionPolicy extends MemoryObserver {
  /** Whether the run ends at this fault. If not, the instruction has no effect, and reads zeros. */
  boolean stopsAt(Fault fault);
}
