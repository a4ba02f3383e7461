package dev.cordon.machine.outcome;

import dev.cordon.input.Input;
import dev.cordon.property.Violation;

/** An input, and the violation that a concrete run on it showed. */
public record Counterexample(Violation violation, Input input) {}
