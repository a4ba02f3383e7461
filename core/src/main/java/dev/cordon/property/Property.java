package dev.cordon.property;

import java.util.Locale;
import java.util.Optional;

/** The properties that Cordon checks, the gravest first. */
public enum Property {
  VALID_DEREF,
  VALID_FREE,
  VALID_INIT,
  NO_CRASH,
  VALID_MEMTRACK,
  VALID_MEMCLEANUP,
  UNREACH_CALL;

  /** The name in verdicts and property files, such as {@code valid-deref}. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public static Optional<Property> withId(String id) {
    for (Property property : values()) {
      if (property.id().equalsIgnoreCase(id)) {
        return Optional.of(property);
      }
    }
    return Optional.empty();
  }
}
