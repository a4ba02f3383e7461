package dev.cordon.check.verdict;

import dev.cordon.property.Doubt;
import dev.cordon.property.Property;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The answer of a check. */
public sealed interface Verdict {
  /** No input violates a property. */
  record True() implements Verdict {
    @Override
    public String text() {
      return "true";
    }
  }

  /** Some input violates the property. */
  record False(Property property) implements Verdict {
    @Override
    public String text() {
      return "false(" + property.id() + ")";
    }
  }

  /** Neither was shown. */
  record Unknown(Doubt.Reason reason) implements Verdict {
    @Override
    public String text() {
      return "unknown(" + reason.id() + ")";
    }
  }

  /** The verdict as scripts read it. */
  String text();

  /** The gravest violated property, or else the foremost reason for doubt, or else true. */
  static Verdict of(List<Finding> findings, List<Doubt> doubts) {
    Set<Property> violated = EnumSet.noneOf(Property.class);
    for (Finding finding : findings) {
      violated.add(finding.violation().property());
    }
    if (!violated.isEmpty()) {
      return new False(Collections.min(violated));
    }
    Set<Doubt.Reason> reasons = EnumSet.noneOf(Doubt.Reason.class);
    for (Doubt doubt : doubts) {
      reasons.add(doubt.reason());
    }
    return reasons.isEmpty() ? new True() : new Unknown(Collections.min(reasons));
  }
}
