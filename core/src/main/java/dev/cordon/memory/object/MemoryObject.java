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
 * @param birth the memory's clock when the object began
 */
public record MemoryObject(
    long id,
    Storage storage,
    Term size,
    int alignment,
    String name,
    @Nullable StackTrace created,
    long birth,
    @Nullable Symbol symbol) {

  /** The name that a saved input knows the object by. */
  public String label() {
    return symbol != null ? symbol.linkName() : "#" + id;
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
