package dev.cordon.entry.effects;

import dev.cordon.ir.Global;
import org.jspecify.annotations.Nullable;

/**
 * Some memory that a pointer may lead to, as one function sees it.
 *
 * @param index of the parameter, the slot or the allocation
 * @param isDeep whether it is what can be reached through the pointers in that memory
 */
record Region(Base base, int index, @Nullable Global global, boolean isDeep) {
  /**
   * In a summary, the blocks that a function returns, and all those that it hands out no other way.
   */
  static final Region RETURNED = block(0);

  static final Region OTHER_BLOCKS = block(1);

  enum Base {
    PARAMETER,
    GLOBAL,
    LOCAL,
    BLOCK,
    CODE
  }

  static Region parameter(int index) {
    return new Region(Base.PARAMETER, index, null, false);
  }

  static Region block(int index) {
    return new Region(Base.BLOCK, index, null, false);
  }

  /** In a summary, the new blocks whose addresses a function stores through a parameter. */
  static Region storedThrough(int parameter) {
    return block(2 + parameter);
  }

  Region deep() {
    return new Region(base, index, global, true);
  }

  /** Whether the function made it, and so knows all that it holds. */
  boolean isOwn() {
    return base == Base.LOCAL || base == Base.BLOCK;
  }

  boolean isParameter() {
    return base == Base.PARAMETER && !isDeep;
  }

  boolean comesFrom(int parameter) {
    return base == Base.PARAMETER && index == parameter;
  }
}
