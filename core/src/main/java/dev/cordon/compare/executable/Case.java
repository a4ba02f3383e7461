package dev.cordon.compare.executable;

import dev.cordon.check.Target;
import dev.cordon.input.Input;

/** An entry point with an input. */
public record Case(Target target, Input input) {}
