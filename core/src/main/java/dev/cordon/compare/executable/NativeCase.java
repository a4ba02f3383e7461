package dev.cordon.compare.executable;

import dev.cordon.check.entrypoint.CheckTarget;
import dev.cordon.input.Input;
import dev.cordon.property.Violation;
import java.util.Optional;

/** An entry point with an input, and the fault that Cordon knows it to cause. */
public record NativeCase(CheckTarget target, Input input, Optional<Violation> fault) {}
