package dev.cordon.property;

import java.util.Locale;

/**
 * Why a check has no answer.
 *
 * @param explanation a sentence that names the place and what to try
 * @param function the one that is missing; empty for any other reason
 */
public record Doubt(Reason reason, String explanation, String function) {
  public Doubt(Reason reason, String explanation) {
    this(reason, explanation, "");
  }

  /** The word in {@code unknown(...)}. Where several apply, the first of them is the verdict. */
  public enum Reason {
    MEMORY,
    UNSUPPORTED,
    MISSING_FUNCTION,
    CONTRACT,
    TIMEOUT,
    SOLVER,
    BOUNDED,
    VACUOUS;

    public String id() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }
}
