package dev.cordon.machine.state;

import dev.cordon.ir.Primitive;
import dev.cordon.memory.MemoryObserver;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.Value;

/** Also hears how the threads of a path order their accesses. */
public interface ThreadObserver extends MemoryObserver {
  ThreadObserver DEAF = new ThreadObserver() {};

  /** The running thread has started the newest one. */
  default void spawned(Value argument) {}

  default void joining(int thread) {}

  default void synchronising(
      Primitive.Synchronisation operation, MemoryObject object, long offset) {}

  default void fencing(int order) {}

  default void commuting(boolean isClaimed) {}
}
