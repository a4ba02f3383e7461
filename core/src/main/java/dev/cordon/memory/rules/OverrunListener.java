package dev.cordon.memory.rules;

/**
 * Hears of an access that leaves its member, row or pool block but stays inside its object. What
 * such an access does is known, so the path can go on.
 */
public interface OverrunListener {
  OverrunListener HALTING =
      fault -> {
        throw Halt.by(fault);
      };

  /** Records the fault, or halts the path. */
  void overran(Fault fault);
}
