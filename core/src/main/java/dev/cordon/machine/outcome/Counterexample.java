package dev.cordon.machine.outcome;

import dev.cordon.input.CallLabels;
import dev.cordon.input.Input;
import dev.cordon.property.Violation;

/** An input, and the violation that a concrete run on it showed. */
public record Counterexample(Violation violation, Input input) {
  /** The selector of the call in which the fault happened, if a library's driver made the run. */
  public long call() {
    return CallLabels.lastCall(input);
  }

  /** What makes two counterexamples the same: the fault, and the call that it belongs to. */
  public String identity() {
    return identity(call(), violation);
  }

  /** Whether its client may be an incorrect one. */
  public boolean isDoubtful() {
    return CallLabels.hasDoubtfulUse(input);
  }

  static String identity(long call, Violation violation) {
    return call + " " + violation.identity();
  }
}
