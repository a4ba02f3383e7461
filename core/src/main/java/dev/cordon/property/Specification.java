package dev.cordon.property;

import java.util.EnumSet;
import java.util.Set;

/**
 * The properties to check, and the rules that they are read by.
 *
 * @param errorFunction the function that {@code unreach-call} forbids to call
 */
public record Specification(Set<Property> properties, Rules rules, String errorFunction) {
  public static final String USUAL_ERROR_FUNCTION = "reach_error";

  public Specification(Set<Property> properties, Rules rules) {
    this(properties, rules, USUAL_ERROR_FUNCTION);
  }

  /** The two readings of the properties. */
  public enum Rules {
    /** Array members bound their pointers, and the search goes on after a finding. */
    STRICT,
    /** Bounds are the whole object's, and the first finding ends the check. */
    SV_COMP
  }

  /** The default properties, with member bounds. */
  public static Specification strictDefault() {
    Set<Property> properties = EnumSet.noneOf(Property.class);
    for (Property property : Property.values()) {
      if (property.isDefault()) {
        properties.add(property);
      }
    }
    return new Specification(Set.copyOf(properties), Rules.STRICT);
  }

  /** Whether a call to the function of this name violates {@code unreach-call}. */
  public boolean forbids(String function) {
    return function.equals(errorFunction) && checks(Property.UNREACH_CALL);
  }

  public boolean checks(Property property) {
    return properties.contains(property);
  }
}
