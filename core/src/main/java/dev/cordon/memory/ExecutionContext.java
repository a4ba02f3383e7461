package dev.cordon.memory;

import dev.cordon.memory.contents.Layer;
import dev.cordon.memory.contents.SymbolicPath;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.property.Specification;
import dev.cordon.term.Term;

/**
 * The path that memory operations run on.
 *
 * <p>A decision may split the path, and the other half starts the current instruction again. So an
 * operation makes all of its decisions before it changes anything.
 */
public interface ExecutionContext extends SymbolicPath {
  AddressSpace memory();

  Specification specification();

  MemoryObserver observer();

  /** An unconstrained number that the path has not used before, and that is no input. */
  Term anyNumber(int width);

  /**
   * Like {@link #anyNumber}, but gives the same unknown for the same role when the instruction
   * starts again after a fork.
   */
  Term numberFor(String role, int width);

  /** Whether the path may over-approximate the program, as the paths of a proof may. */
  boolean mayApproximate();

  /** Whether the path may forget the value of a hash that it has just computed. */
  default boolean forgetsHash() {
    return false;
  }

  /** Whether the path may also forget what a long array holds. Who asks, and may, does so. */
  default boolean forgetsElements() {
    return false;
  }

  /** Whether a condition holds for all values on this path, which is not split to find out. */
  boolean isCertain(Term condition);

  /** Leaves only the paths on which the condition holds. */
  void assume(Term condition);

  /** Makes the part of an object with {@link Layer.OnDemand} contents that is being accessed. */
  void populate(MemoryObject object, Term offset, Term size);
}
