package dev.cordon.report.baseline;

import dev.cordon.check.result.CheckResult;
import dev.cordon.check.result.EntryResult;
import dev.cordon.check.verdict.Finding;
import dev.cordon.check.verdict.Verdict;
import dev.cordon.json.Json;
import dev.cordon.property.Doubt;
import dev.cordon.property.Violation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The result of a search, with each finding's fingerprint and whether it is known or suppressed.
 */
public record FilteredResult(
    CheckResult result, long seed, BaselineFilter filter, List<Item> items) {
  /** How much attention a finding asks for, the most first. */
  public enum Priority {
    FIRM,
    /** It rests on an assumption about made-up arguments. */
    ASSUMING,
    KNOWN,
    SUPPRESSED;

    public String afterNumber() {
      return this == ASSUMING ? "on an assumption" : Json.word(this);
    }
  }

  /**
   * One finding.
   *
   * @param isKnown whether the baseline has it
   */
  public record Item(
      Finding finding,
      String fingerprint,
      Optional<Path> saved,
      boolean isKnown,
      Optional<Suppression> suppression) {

    public Violation violation() {
      return finding.violation();
    }

    boolean isSetAside() {
      return isKnown || suppression.isPresent();
    }

    public Priority priority() {
      if (isSetAside()) {
        return suppression.isPresent() ? Priority.SUPPRESSED : Priority.KNOWN;
      }
      return !premises(finding).isEmpty() ? Priority.ASSUMING : Priority.FIRM;
    }
  }

  public static List<String> premises(Finding finding) {
    return finding.premises();
  }

  /**
   * What the exit code follows: the verdict without the findings that were set aside. Against a
   * baseline an incomplete search passes too, provided that something ran.
   */
  public Verdict forExitCode() {
    List<Finding> open = new ArrayList<>();
    for (Item item : items) {
      if (!item.isSetAside()) {
        open.add(item.finding());
      }
    }
    boolean forgivesDoubts = filter.baseline().isPresent() && result.executions() > 0;
    if (open.isEmpty() && !blockedEntries().isEmpty()) {
      return new Verdict.Unknown(Doubt.Reason.VACUOUS);
    }
    return Verdict.of(open, forgivesDoubts ? List.of() : result.doubts());
  }

  /** The entry points of which nothing but suppressed faults is known, as these end every path. */
  public List<String> blockedEntries() {
    List<Finding> suppressed =
        items.stream().filter(item -> item.suppression().isPresent()).map(Item::finding).toList();
    return result.entries().stream()
        .filter(EntryResult::alwaysFails)
        .filter(entry -> !entry.findings().isEmpty() && suppressed.containsAll(entry.findings()))
        .map(EntryResult::entry)
        .toList();
  }

  /** Each fault with its findings from all entry points, both in the order of priority. */
  public List<List<Item>> faults() {
    Map<String, List<Item>> byFingerprint = new LinkedHashMap<>();
    for (Priority priority : Priority.values()) {
      for (Item item : items) {
        if (item.priority() == priority) {
          byFingerprint.computeIfAbsent(item.fingerprint(), _ -> new ArrayList<>()).add(item);
        }
      }
    }
    return List.copyOf(byFingerprint.values());
  }

  /** The faults whose first finding has this priority. */
  public List<List<Item>> faults(Priority priority) {
    List<List<Item>> faults = new ArrayList<>();
    for (List<Item> fault : faults()) {
      if (fault.getFirst().priority() == priority) {
        faults.add(fault);
      }
    }
    return faults;
  }
}
