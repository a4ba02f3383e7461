package dev.cordon.compare.executable;

import dev.cordon.check.entrypoint.Target;
import dev.cordon.input.Input;
import dev.cordon.property.Violation;
import java.util.Optional;

/** An entry point with an input, and the fault that Cordon knows it to cause. */
public record Case(Target target, Input input, Optional<Violation> fault) {}
