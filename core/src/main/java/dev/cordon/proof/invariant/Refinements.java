package dev.cordon.proof.invariant;

import dev.cordon.ir.Function;
import dev.cordon.ir.Symbol;
import dev.cordon.machine.schedule.LocksetTable;
import dev.cordon.memory.rules.Halt;
import dev.cordon.proof.shape.BlockFamilies;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;

/**
 * What proof attempts have learnt about the program: trees, recursive functions and their
 * footprint. Invariants from before a refinement do not fit those after it, so each new one halts
 * the attempt, which then starts again.
 */
public final class Refinements {
  public final BlockFamilies families;
  public final LocksetTable conflicts = new LocksetTable();

  private final Set<Function> recursive = new HashSet<>();

  private final Set<Function> helpers = new HashSet<>();

  /** The globals that recursive calls may access. All others stay with the callers. */
  private final Set<Symbol> footprint = new HashSet<>();

  public Refinements(BlockFamilies.Grouping grouping) {
    families = new BlockFamilies(grouping);
  }

  public int count() {
    return families.trees()
        + recursive.size()
        + footprint.size()
        + helpers.size()
        + conflicts.refinements();
  }

  public boolean isRecursive(Function function) {
    return recursive.contains(function);
  }

  public void learnRecursion(Function function) {
    if (recursive.add(function)) {
      throw Halt.unsupported("recursion");
    }
  }

  public boolean isSummarised(Function function) {
    return recursive.contains(function) || helpers.contains(function);
  }

  /** How many functions have a summary only to save work. */
  public int helpers() {
    return helpers.size();
  }

  public void learnHelpers(Collection<Function> functions) {
    if (helpers.addAll(functions)) {
      throw Halt.unsupported("functions that are called from many places");
    }
  }

  public boolean isInFootprint(Symbol global) {
    return footprint.contains(global);
  }

  public void learnFootprint(Symbol global) {
    if (footprint.add(global)) {
      throw Halt.unsupported("a global in a recursion");
    }
  }
}
