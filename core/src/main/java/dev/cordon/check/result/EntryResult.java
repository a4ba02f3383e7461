package dev.cordon.check.result;

import dev.cordon.check.entrypoint.EntryPoint;
import dev.cordon.check.verdict.Finding;
import dev.cordon.check.verdict.Verdict;
import dev.cordon.machine.outcome.Counterexample;
import dev.cordon.machine.outcome.SearchOutcome;
import dev.cordon.property.Doubt;
import dev.cordon.property.LoopInvariant;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * What was found from one entry point.
 *
 * @param invariants a sentence for each loop and recursion that a proof covered
 * @param stated as much of those invariants as a witness can say
 * @param exitStatus of a single run that ended by itself
 * @param alwaysFails whether every path ends at a fault, so that the code behind is not checked
 * @param isKept whether it is the result of an earlier run on the same code
 */
public record EntryResult(
    String entry,
    List<Finding> findings,
    List<Doubt> doubts,
    List<String> assumptions,
    List<String> invariants,
    List<LoopInvariant> stated,
    long executions,
    OptionalInt exitStatus,
    boolean alwaysFails,
    Duration time,
    boolean isKept) {
  /** {@code outcome} holds only the faults that belong to this one of the entry point's names. */
  public static EntryResult of(
      EntryPoint.Usable entry,
      String name,
      SearchOutcome outcome,
      boolean alwaysFails,
      Duration time) {
    List<Finding> findings = new ArrayList<>();
    List<Doubt> doubts = new ArrayList<>();
    for (Counterexample example : outcome.counterexamples()) {
      entry
          .breach(example)
          .ifPresentOrElse(doubts::add, () -> findings.add(entry.finding(example)));
    }
    doubts.addAll(outcome.doubts());
    return new EntryResult(
        name,
        entry.distinct(findings),
        doubts,
        outcome.assumptions(),
        outcome.invariants(),
        outcome.stated(),
        outcome.executions(),
        outcome.exitStatus(),
        alwaysFails,
        time,
        false);
  }

  public static EntryResult of(EntryPoint.Unusable entry) {
    return new EntryResult(
        entry.name(),
        List.of(),
        List.of(entry.doubt()),
        List.of(),
        List.of(),
        List.of(),
        0,
        OptionalInt.empty(),
        false,
        Duration.ZERO,
        false);
  }

  public EntryResult asKept() {
    return new EntryResult(
        entry,
        findings,
        doubts,
        assumptions,
        invariants,
        stated,
        executions,
        exitStatus,
        alwaysFails,
        time,
        true);
  }

  /** This result with further reasons why it is no proof. */
  EntryResult doubting(List<Doubt> further) {
    List<Doubt> all = new ArrayList<>(doubts);
    all.addAll(further);
    return new EntryResult(
        entry,
        findings,
        all,
        assumptions,
        invariants,
        stated,
        executions,
        exitStatus,
        alwaysFails,
        time,
        isKept);
  }

  EntryResult assuming(List<String> further) {
    List<String> all = new ArrayList<>(assumptions);
    all.addAll(further);
    return new EntryResult(
        entry,
        findings,
        doubts,
        all,
        invariants,
        stated,
        executions,
        exitStatus,
        alwaysFails,
        time,
        isKept);
  }

  public Verdict verdict() {
    return Verdict.of(findings, doubts);
  }
}
