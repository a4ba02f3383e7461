package dev.cordon.report.baseline;

import dev.cordon.check.setup.UserFile;
import dev.cordon.json.Json;
import dev.cordon.json.JsonValue;
import dev.cordon.project.BadInputException;
import dev.cordon.report.format.Release;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The faults of an earlier report in JSON or SARIF. */
public record Baseline(Set<String> fingerprints) {
  private static final int LARGEST_FILE = 1 << 28;

  public static Baseline read(Path file) {
    return parse(file, UserFile.read(file, LARGEST_FILE, "baseline"));
  }

  static Baseline parse(Path file, byte[] content) {
    try {
      JsonValue report = JsonValue.parse(content);
      return new Baseline(report.fields().containsKey("runs") ? inSarif(report) : inJson(report));
    } catch (JsonValue.MalformedException e) {
      throw new BadInputException(
          file
              + " is damaged or no baseline: "
              + e.getMessage()
              + "\nA baseline is a report, such as 'cordon check --report baseline.json' writes.",
          e);
    }
  }

  private static Set<String> inJson(JsonValue report) {
    JsonValue version = report.field(Json.VERSION_FIELD);
    if (version.number() != Release.REPORT_VERSION) {
      throw version.isNot(Release.REPORT_VERSION + ", which this Cordon reads");
    }
    Set<String> fingerprints = new HashSet<>();
    for (JsonValue finding : report.field("findings").elements()) {
      fingerprints.add(finding.field("fingerprint").string());
    }
    return fingerprints;
  }

  private static Set<String> inSarif(JsonValue log) {
    Set<String> fingerprints = new HashSet<>();
    for (JsonValue run : log.field("runs").elements()) {
      List<JsonValue> results = new ArrayList<>(run.field("results").elements());
      if (run.has("properties") && run.field("properties").has(Fingerprints.SARIF_SUPPRESSED)) {
        results.addAll(run.field("properties").field(Fingerprints.SARIF_SUPPRESSED).elements());
      }
      for (JsonValue result : results) {
        fingerprints.add(
            result.field("partialFingerprints").field(Fingerprints.SARIF_KEY).string());
      }
    }
    return fingerprints;
  }
}
