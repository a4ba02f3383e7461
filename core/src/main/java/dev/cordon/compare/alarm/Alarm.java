package dev.cordon.compare.alarm;

import dev.cordon.property.Property;
import dev.cordon.property.Violation;
import java.util.Optional;
import java.util.Set;

/**
 * One report of a native detector.
 *
 * @param headline in the detector's words
 * @param properties those whose violation can cause such a report
 * @param place the innermost line of the user's program; for a leak, that of the allocation
 */
public record Alarm(String headline, Set<Property> properties, Optional<SourceLine> place) {
  /** Whether it is of the fault's kind and at its line. Only Ada's own checks may have no place. */
  public boolean isAbout(Violation fault) {
    boolean isLeak = properties.contains(Property.VALID_MEMTRACK) && !fault.history().isEmpty();
    Violation.Place wanted = isLeak ? fault.history().getFirst().place() : fault.place();
    boolean isAtRival =
        fault.property() == Property.NO_DATA_RACE
            && !fault.history().isEmpty()
            && place.filter(line -> line.isAt(fault.history().getFirst().place())).isPresent();
    return properties.contains(fault.property())
        && place
            .map(line -> isAtRival || line.isAt(wanted))
            .orElse(headline.startsWith(AlarmPatterns.RAISED));
  }

  public String text() {
    return headline
        + place.map(at -> " (" + at.file().getFileName() + ":" + at.line() + ")").orElse("");
  }
}
