package dev.cordon.compare.cheri;

import dev.cordon.input.Input;
import dev.cordon.ir.Program;
import dev.cordon.machine.outcome.SearchOutcome;
import dev.cordon.property.Property;
import dev.cordon.property.Settings;
import dev.cordon.property.Specification;
import dev.cordon.replay.PolicyReplay;
import java.time.Duration;
import java.util.Set;

/** The configurations of a pure-capability system. Each adds to the one before. */
public enum CheriConfiguration {
  OBJECT_BOUNDS,
  SUBOBJECT_BOUNDS,
  REVOCATION;

  /** Runs an input until such a system would stop it. */
  public SearchOutcome replay(Program program, Settings settings, Input input, Duration limit) {
    Specification rules =
        new Specification(
            Set.of(Property.VALID_DEREF, Property.VALID_FREE, Property.NO_CRASH),
            this == OBJECT_BOUNDS ? Specification.Rules.SV_COMP : Specification.Rules.STRICT);
    return PolicyReplay.replay(
        program, settings.withSpecification(rules), input, new CapabilityPolicy(this), limit);
  }
}
