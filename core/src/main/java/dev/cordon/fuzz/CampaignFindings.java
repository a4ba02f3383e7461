package dev.cordon.fuzz;

import dev.cordon.fuzz.corpus.CorpusStore;
import dev.cordon.fuzz.sample.Sample;
import dev.cordon.jit.SuspectedFault;
import dev.cordon.machine.outcome.Counterexample;
import dev.cordon.machine.outcome.SearchOutcome;
import dev.cordon.property.Doubt;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The suspected faults, confirmed faults and obstacles of all workers of a campaign. */
final class CampaignFindings {
  private static final int MOST_HANGS = 8;
  private static final int MOST_DOUBTS = 100;

  /** A suspected fault, and the wanted call that it would belong to, if any. */
  private record Sighting(SuspectedFault suspicion, long call) {}

  private final CorpusStore store;
  private final Predicate<Counterexample> isMisuse;
  private final Consumer<Counterexample> listener;
  private final Map<Sighting, AtomicLong> sightings = new ConcurrentHashMap<>();
  private final Map<String, Counterexample> counterexamples = new LinkedHashMap<>();
  private final Map<Doubt, Doubt> hangs = new LinkedHashMap<>();
  private final Set<Doubt> doubts = new LinkedHashSet<>();
  private final Set<String> assumptions = new LinkedHashSet<>();

  private volatile boolean hasSurvivor;

  CampaignFindings(
      CorpusStore store, Predicate<Counterexample> isMisuse, Consumer<Counterexample> listener) {
    this.store = store;
    this.isMisuse = isMisuse;
    this.listener = listener;
  }

  /** Counts one more occurrence of this suspected fault in this call, and returns the count. */
  long countOccurrence(SuspectedFault suspicion, long call) {
    Sighting sighting = new Sighting(suspicion, call);
    AtomicLong count = sightings.get(sighting);
    return (count == null ? sightings.computeIfAbsent(sighting, _ -> new AtomicLong()) : count)
        .incrementAndGet();
  }

  /** Notes that a run has ended without a fault. */
  void noteSurvivor() {
    hasSurvivor = true;
  }

  boolean hasSurvivor() {
    return hasSurvivor;
  }

  synchronized boolean has(Counterexample example) {
    return counterexamples.containsKey(example.identity());
  }

  /** Whether the fault is new, or was known only from an incorrect client. */
  synchronized boolean wants(Counterexample example) {
    return !has(example) || (isInDoubt(example) && !isMisuse.test(example));
  }

  /** Whether only an incorrect client is known to cause this fault. */
  synchronized boolean isInDoubt(Counterexample example) {
    return isMisuse.test(counterexamples.getOrDefault(example.identity(), example));
  }

  synchronized int count() {
    return counterexamples.size();
  }

  /** Takes the outcome of the replay of a sample. */
  synchronized void add(Sample sample, SearchOutcome replayed) {
    assumptions.addAll(replayed.assumptions());
    for (Counterexample example : replayed.counterexamples()) {
      if (wants(example)) {
        counterexamples.put(example.identity(), example);
        store.keepFault(sample);
        listener.accept(example);
      }
    }
  }

  synchronized void add(Doubt doubt) {
    if (doubts.size() < MOST_DOUBTS) {
      doubts.add(doubt);
    }
  }

  /** Takes a run that used up its steps or its memory. That is the fuzzer's bound, not a fault. */
  synchronized void addHang(Sample sample, Doubt cause) {
    if (hangs.size() < MOST_HANGS && !hangs.containsKey(cause)) {
      String saved = store.keepHang(sample).map(file -> " Input: " + file).orElse("");
      hangs.put(cause, new Doubt(Doubt.Reason.BOUNDED, cause.explanation() + saved));
    }
  }

  synchronized SearchOutcome outcome(long runs) {
    List<Doubt> all = new ArrayList<>(doubts);
    all.addAll(hangs.values());
    return new SearchOutcome(
        List.copyOf(counterexamples.values()),
        all,
        List.copyOf(assumptions),
        runs,
        OptionalInt.empty());
  }
}
