package dev.cordon.machine.outcome;

import dev.cordon.property.Doubt;
import dev.cordon.property.LoopInvariant;
import java.util.List;
import java.util.OptionalInt;

/**
 * What a search or a single run found. With neither counterexamples nor doubts, every path ended
 * and was safe.
 *
 * @param counterexamples each distinct fault once, in the order found
 * @param assumptions what the paths took for granted, as sentences
 * @param invariants a sentence for each loop that a proof covered
 * @param stated as much of those invariants as a witness can say
 * @param executions how many paths ended
 * @param exitStatus of a single run that reached {@code exit} or {@code abort}
 */
public record SearchOutcome(
    List<Counterexample> counterexamples,
    List<Doubt> doubts,
    List<String> assumptions,
    long executions,
    OptionalInt exitStatus,
    List<String> invariants,
    List<LoopInvariant> stated) {

  /** An outcome that rests on no invariant. */
  public SearchOutcome(
      List<Counterexample> counterexamples,
      List<Doubt> doubts,
      List<String> assumptions,
      long executions,
      OptionalInt exitStatus) {
    this(counterexamples, doubts, assumptions, executions, exitStatus, List.of(), List.of());
  }

  /** This outcome with only the faults that belong to one call of a library. */
  public SearchOutcome ofCall(long call) {
    return with(counterexamples.stream().filter(each -> each.call() == call).toList());
  }

  public SearchOutcome with(List<Counterexample> faults) {
    return new SearchOutcome(
        faults, doubts, assumptions, executions, exitStatus, invariants, stated);
  }
}
