package dev.cordon.property;

import java.util.EnumSet;
import java.util.Set;

/** The properties to check, and the rules that they are read by. */
public record Specification(Set<Property> properties, Rules rules) {
  /** The two readings of the properties. */
  public enum Rules {
    /** Array members bound their pointers, and the search goes on after a finding. */
    STRICT,
    /** Bounds are the whole object's, and the first finding ends the check. */
    SV_COMP
  }

  /** Every property but {@code valid-memcleanup}, with member bounds. */
  public static Specification strictDefault() {
    return new Specification(
        Set.copyOf(EnumSet.complementOf(EnumSet.of(Property.VALID_MEMCLEANUP))), Rules.STRICT);
  }

  public boolean checks(Property property) {
    return properties.contains(property);
  }
}
