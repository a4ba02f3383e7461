package dev.cordon.property;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The properties that Cordon checks, the gravest first. */
public enum Property {
  VALID_DEREF(Checked.BY_DEFAULT),
  VALID_FREE(Checked.BY_DEFAULT),
  VALID_INIT(Checked.BY_DEFAULT),
  NO_CRASH(Checked.BY_DEFAULT),
  NO_OVERFLOW(Checked.ON_REQUEST),
  NO_DATA_RACE(Checked.BY_DEFAULT),
  VALID_MEMTRACK(Checked.BY_DEFAULT),
  VALID_MEMCLEANUP(Checked.ON_REQUEST),
  UNREACH_CALL(Checked.ON_REQUEST);

  private enum Checked {
    BY_DEFAULT,
    ON_REQUEST
  }

  private final Checked checked;

  Property(Checked checked) {
    this.checked = checked;
  }

  /** Whether it is checked where neither {@code --checks} nor {@code --property} is given. */
  public boolean isDefault() {
    return checked == Checked.BY_DEFAULT;
  }

  public static List<String> ids() {
    List<String> ids = new ArrayList<>();
    for (Property property : values()) {
      ids.add(property.id());
    }
    return ids;
  }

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
