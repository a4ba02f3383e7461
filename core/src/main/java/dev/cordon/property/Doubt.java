package dev.cordon.property;

import java.util.Locale;

/**
 * Why a check has no answer.
 *
 * @param explanation a sentence that names the place and what to try
 */
public record Doubt(Reason reason, String explanation) {
  /** The word in {@code unknown(...)}. Where several apply, the first of them is the verdict. */
  public enum Reason {
    MEMORY,
    UNSUPPORTED,
    MISSING_FUNCTION,
    TIMEOUT,
    SOLVER,
    BOUNDED;

    public String id() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }
}
