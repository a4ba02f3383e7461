package dev.cordon.check.result;

import dev.cordon.check.verdict.Finding;
import dev.cordon.check.verdict.Verdict;
import dev.cordon.property.Doubt;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What was found from all entry points.
 *
 * @param commonDoubts those that concern the whole program
 */
public record CheckResult(List<EntryResult> entries, List<Doubt> commonDoubts, Duration time) {
  /** This result with further reasons why it is no proof for any entry point. */
  public CheckResult doubting(List<Doubt> further) {
    List<EntryResult> doubted = new ArrayList<>();
    for (EntryResult entry : entries) {
      doubted.add(entry.doubting(further));
    }
    return new CheckResult(doubted, commonDoubts, time);
  }

  /** This result with further assumptions for every entry point. */
  public CheckResult assuming(List<String> further) {
    List<EntryResult> qualified = new ArrayList<>();
    for (EntryResult entry : entries) {
      qualified.add(entry.assuming(further));
    }
    return new CheckResult(qualified, commonDoubts, time);
  }

  public List<Finding> findings() {
    List<Finding> all = new ArrayList<>();
    for (EntryResult entry : entries) {
      all.addAll(entry.findings());
    }
    return all;
  }

  /** Each doubt once, in the order of the entry points. */
  public List<Doubt> doubts() {
    Map<String, Doubt> byExplanation = new LinkedHashMap<>();
    List<Doubt> all = new ArrayList<>(commonDoubts);
    for (EntryResult entry : entries) {
      all.addAll(entry.doubts());
    }
    for (Doubt doubt : all) {
      byExplanation.putIfAbsent(doubt.reason().id() + doubt.explanation(), doubt);
    }
    return List.copyOf(byExplanation.values());
  }

  public List<String> assumptions() {
    Set<String> all = new LinkedHashSet<>();
    for (EntryResult entry : entries) {
      all.addAll(entry.assumptions());
    }
    return List.copyOf(all);
  }

  /** What was proved, a sentence for each loop and recursion. */
  public List<String> invariants() {
    Set<String> all = new LinkedHashSet<>();
    for (EntryResult entry : entries) {
      all.addAll(entry.invariants());
    }
    return List.copyOf(all);
  }

  public long executions() {
    long sum = 0;
    for (EntryResult entry : entries) {
      sum += entry.executions();
    }
    return sum;
  }

  /** The worst of the entry points' verdicts. */
  public Verdict verdict() {
    return Verdict.of(findings(), doubts());
  }
}
