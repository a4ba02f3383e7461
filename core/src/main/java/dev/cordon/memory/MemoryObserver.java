package dev.cordon.memory;

import dev.cordon.ir.AccessAttributes;
import dev.cordon.ir.Primitive.Access;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.Value;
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

  /** A search has read these bytes, or a model has checked an access in place of making it. */
  default void touched(Access access, MemoryObject object, Term offset, Term size) {}

  /** A value that leads to an object is about to be stored. */
  default void publishing(Value pointer, AccessAttributes attributes) {}

  /** A live object is about to end. */
  default void ending(MemoryObject object) {}

  /** A heap block has been made. */
  default void allocated(MemoryObject block) {}

  default void freed(MemoryObject block) {}
}
