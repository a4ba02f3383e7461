package dev.cordon.memory.object;

import dev.cordon.ir.Symbol;
import dev.cordon.term.Term;
import org.jspecify.annotations.Nullable;

/**
 * What never changes about an object. One instance stands for it on every path that has it.
 *
 * @param id unique on a path
 * @param name the variable's name, or empty
 * @param created the allocation or declaration; null for a symbol
 * @param creator the number of the thread that made it
 * @param birth the memory's clock when the object began
 */
public record MemoryObject(
    long id,
    Storage storage,
    Term size,
    int alignment,
    String name,
    @Nullable StackTrace created,
    int creator,
    long birth,
    @Nullable Symbol symbol) {

  /**
   * Other threads' copies of a thread-local variable have their thread above this bit of the id.
   */
  public static final int THREAD_SHIFT = 28;

  /** The name that a saved input knows the object by. */
  public String label() {
    if (symbol == null) {
      return "#" + id;
    }
    return id >> THREAD_SHIFT == 0
        ? symbol.linkName()
        : symbol.linkName() + "#" + (id >> THREAD_SHIFT);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MemoryObject object && id == object.id;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(id);
  }
}
