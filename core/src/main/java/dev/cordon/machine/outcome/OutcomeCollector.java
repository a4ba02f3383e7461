package dev.cordon.machine.outcome;

import dev.cordon.property.Doubt;
import dev.cordon.property.Violation;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What has been found so far. Another thread may read it while the search goes on. */
public final class OutcomeCollector {
  private static final int MAX_DOUBTS = 100;

  private final Map<String, Counterexample> counterexamples = new LinkedHashMap<>();
  private final Map<String, Doubt> doubts = new LinkedHashMap<>();
  private final Set<String> assumptions = new LinkedHashSet<>();
  private final Set<Doubt.Reason> reasons = EnumSet.noneOf(Doubt.Reason.class);
  private long executions;
  private OptionalInt exitStatus = OptionalInt.empty();

  public synchronized void add(Counterexample counterexample) {
    if (wants(counterexample.call(), counterexample.violation(), counterexample.isDoubtful())) {
      counterexamples.put(counterexample.identity(), counterexample);
    }
  }

  public synchronized boolean has(long call, Violation violation) {
    return counterexamples.containsKey(Counterexample.identity(call, violation));
  }

  /** Whether the fault is new, or now comes from a client that is surely correct. */
  public synchronized boolean wants(long call, Violation violation, boolean isDoubtful) {
    Counterexample known = counterexamples.get(Counterexample.identity(call, violation));
    return known == null || (known.isDoubtful() && !isDoubtful);
  }

  public synchronized boolean hasCounterexample() {
    return !counterexamples.isEmpty();
  }

  public synchronized void add(Doubt doubt) {
    if (reasons.add(doubt.reason()) || !doubt.function().isEmpty() || doubts.size() < MAX_DOUBTS) {
      doubts.putIfAbsent(doubt.explanation(), doubt);
    }
  }

  public synchronized void assume(String assumption) {
    assumptions.add(assumption);
  }

  public synchronized void countExecution() {
    executions++;
  }

  public synchronized void exited(int status) {
    exitStatus = OptionalInt.of(status);
  }

  /** What is known now, and one more doubt if the work is not done. */
  public synchronized SearchOutcome outcome(@Nullable Doubt unfinished) {
    List<Doubt> all = new ArrayList<>(doubts.values());
    if (unfinished != null) {
      all.add(unfinished);
    }
    return new SearchOutcome(
        List.copyOf(counterexamples.values()),
        all,
        List.copyOf(assumptions),
        executions,
        exitStatus);
  }
}
