package dev.cordon.report.baseline;

import dev.cordon.check.verdict.Finding;
import dev.cordon.property.Violation;
import dev.cordon.property.Violation.Place;
import dev.cordon.report.source.SourceLines;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/**
 * Names each fault in a way that outlasts edits elsewhere: by its kind, its file's name without the
 * folder, its function, and the text of its line without white space. Baselines hold these names,
 * so the method must not change.
 */
public final class Fingerprints {
  /** The key under which SARIF's {@code partialFingerprints} holds these names. */
  public static final String SARIF_KEY = "cordon/v1";

  /** The property of a SARIF run that holds its suppressed results. */
  public static final String SARIF_SUPPRESSED = "suppressedResults";

  private static final long FNV_OFFSET_BASIS = 0xcbf29ce484222325L;
  private static final long FNV_PRIME = 0x100000001b3L;

  private Fingerprints() {}

  /** By {@link Violation#identity}. Faults that agree in all four are numbered in source order. */
  static Map<String, String> of(List<Finding> findings, SourceLines sources) {
    List<Violation> violations = new ArrayList<>();
    for (Finding finding : findings) {
      violations.add(finding.violation());
    }
    violations.sort(
        Comparator.comparing((Violation each) -> blamed(each).file())
            .thenComparingInt(each -> blamed(each).line())
            .thenComparing(each -> blamed(each).function()));
    Map<String, Integer> counts = new HashMap<>();
    Map<String, String> fingerprints = new HashMap<>();
    for (Violation violation : violations) {
      if (!fingerprints.containsKey(violation.identity())) {
        String hash = hash(violation, sources);
        fingerprints.put(violation.identity(), hash + ":" + counts.merge(hash, 1, Integer::sum));
      }
    }
    return fingerprints;
  }

  /** The place that identifies a fault. A block may be lost anywhere, but has one allocation. */
  static Place blamed(Violation violation) {
    boolean isLeak =
        switch (violation.property()) {
          case VALID_MEMTRACK, VALID_MEMCLEANUP -> !violation.history().isEmpty();
          default -> false;
        };
    return isLeak ? violation.history().getFirst().place() : violation.place();
  }

  private static String hash(Violation violation, SourceLines sources) {
    Place place = blamed(violation);
    String text =
        String.join(
            "\0",
            violation.storedKind().id(),
            place.file().substring(place.file().lastIndexOf('/') + 1),
            place.function(),
            sources.at(place).orElse(""));
    long hash = FNV_OFFSET_BASIS;
    for (int i = 0; i < text.length(); i++) {
      if (!Character.isWhitespace(text.charAt(i))) {
        hash = (hash ^ text.charAt(i)) * FNV_PRIME;
      }
    }
    return HexFormat.of().toHexDigits(hash);
  }
}
