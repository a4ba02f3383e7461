package dev.cordon.frontend.firmware;

import dev.cordon.ir.Function;

/**
 * A function that may run between any two accesses of other code.
 *
 * @param number its place in the vector table of a Cortex-M, or one of the two constants
 */
record Handler(Function function, int number) {
  static final int UNNUMBERED = -1;

  /** It runs only once the program has installed it for a signal. */
  static final int SIGNAL = -2;

  static final int PEND_SV = 14;
  static final int SYSTICK = 15;
  static final int FIRST_LINE = 16;
}
