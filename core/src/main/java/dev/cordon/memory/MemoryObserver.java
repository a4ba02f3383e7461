package dev.cordon.memory;

import dev.cordon.ir.AccessAttributes;
import dev.cordon.ir.Primitive.Access;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.term.Term;

/**
 * Follows what a path does to memory. It hears only of valid operations. It hears of an access
 * before that is made, so it may split the path or change the object; the instruction can then
 * start again, and is announced again.
 */
public interface MemoryObserver {
  MemoryObserver NONE = new MemoryObserver() {};

  default void accessing(
      Access access, MemoryObject object, Term offset, Term size, AccessAttributes attributes) {}

  /**
   * A search, as in {@code strlen}, is about to read from this offset for as long as the data
   * decides.
   */
  default void scanning(MemoryObject object, Term offset) {}

  /** A heap block has been made. */
  default void allocated(MemoryObject block) {}

  default void freed(MemoryObject block) {}
}
