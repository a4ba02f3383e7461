package dev.cordon.check;

import dev.cordon.check.engine.Engine;
import dev.cordon.check.engine.Watchdog;
import dev.cordon.check.entrypoint.EntryPoint;
import dev.cordon.check.incremental.KeptVerdicts;
import dev.cordon.check.result.EntryResult;
import dev.cordon.check.setup.CheckBudget;
import dev.cordon.ir.CallCatalogue;
import dev.cordon.machine.Durations;
import dev.cordon.machine.outcome.Counterexample;
import dev.cordon.machine.outcome.SearchOutcome;
import dev.cordon.property.Doubt;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/**
 * Shares time and cores among the entry points of a check. Those that one driver calls pool their
 * time. The largest start last, so that they get what the others have left of a total.
 */
final class EntrySchedule {
  /** A lone search that is shorter than this is as soon repeated as looked up. */
  private static final Duration WORTH_KEEPING = Duration.ofMillis(500);

  private static final Duration LONGEST_BRIEF_LOOK = Duration.ofSeconds(1);
  private static final Doubt BRIEF =
      new Doubt(
          Doubt.Reason.TIMEOUT,
          "entry points that reach no changed code got only a brief look, because of --changed.");

  private final List<EntryPoint> entries;
  private final Duration timeForEach;
  private final Instant end;
  private final int jobs;
  private int namesWaiting;
  private int driversWaiting;

  private final EarlyEnd earlyEnd;

  private final Set<EntryPoint> unchanged;
  private final Optional<KeptVerdicts> verdicts;

  EntrySchedule(
      Workload work,
      Optional<KeptVerdicts> verdicts,
      Duration timeForEach,
      Duration total,
      int jobs,
      EarlyEnd earlyEnd) {
    this.earlyEnd = earlyEnd;
    this.verdicts = verdicts;
    this.unchanged = work.unchanged();
    this.entries =
        work.open().stream()
            .sorted(
                Comparator.comparing((EntryPoint each) -> !work.unchanged().contains(each))
                    .thenComparingInt(each -> each.names().size()))
            .toList();
    this.timeForEach = timeForEach;
    this.end = Instant.now().plus(total);
    this.jobs = jobs;
    for (EntryPoint entry : entries) {
      if (entry instanceof EntryPoint.Usable && !unchanged.contains(entry)) {
        namesWaiting += entry.names().size();
        driversWaiting++;
      }
    }
  }

  List<EntryResult> run(Engine.Factory engines) {
    int names = namesWaiting;
    List<Callable<List<EntryResult>>> work = new ArrayList<>();
    for (EntryPoint entry : entries) {
      work.add(
          switch (entry) {
            case EntryPoint.Usable usable -> () -> drive(usable, engines, names);
            case EntryPoint.Unusable unusable -> () -> List.of(EntryResult.of(unusable));
          });
    }
    return inParallel(work).stream().flatMap(List::stream).toList();
  }

  private List<EntryResult> drive(EntryPoint.Usable entry, Engine.Factory engines, int allNames) {
    int size = entry.names().size();
    boolean isBrief = unchanged.contains(entry);
    int cores = isBrief ? 1 : Math.max(1, Math.round((float) jobs * size / allNames - 0.25f));
    Instant start = Instant.now();
    Duration share = isBrief ? briefLook() : timeFor(size);
    Instant deadline = start.plus(share);
    Engine engine = engines.make(entry, cores, size > 1 ? timeForEach : CheckBudget.UNLIMITED);
    SearchOutcome outcome;
    try {
      outcome =
          Watchdog.guard(
              "checking " + entry.name(),
              () -> earlyEnd.cutting(engine.lastMoment(deadline)),
              () ->
                  earlyEnd.hasCome()
                      ? cutShort(Engine.NOTHING_FOUND, earlyEnd.doubt())
                      : engine.drive(entry.link(), deadline));
      if (earlyEnd.hasCome()
          && outcome.doubts().stream().anyMatch(doubt -> doubt.reason() == Doubt.Reason.TIMEOUT)) {
        outcome = cutShort(outcome, earlyEnd.doubt());
      }
    } catch (Watchdog.ExhaustedException e) {
      outcome =
          cutShort(engine.soFar().orElse(Engine.NOTHING_FOUND), earlyEnd.explaining(e.doubt()));
    }
    Duration time = Duration.between(start, Instant.now());
    List<EntryResult> results = new ArrayList<>();
    Map<String, KeptVerdicts.Share> lasting = new LinkedHashMap<>();
    boolean hadItsTime =
        !isBrief && !earlyEnd.hasCome() && share.equals(Durations.times(timeForEach, size));
    for (String name : entry.names()) {
      SearchOutcome own = shareOf(entry, name, engine, outcome);
      if (isBrief && lacks(own, Doubt.Reason.TIMEOUT)) {
        own = cutShort(own, BRIEF);
      }
      results.add(EntryResult.of(entry, name, own, engine.alwaysFails(), time));
      if ((hadItsTime || !lacks(own, Doubt.Reason.TIMEOUT))
          && !earlyEnd.hasCome()
          && !lacks(own, Doubt.Reason.MEMORY)) {
        lasting.put(name, new KeptVerdicts.Share(own, engine.alwaysFails()));
      }
    }
    if (verdicts.isPresent()
        && !lasting.isEmpty()
        && (size > 1
            || entries.size() > 1
            || time.compareTo(WORTH_KEEPING) > 0
            || !verdicts.get().isEmpty())) {
      verdicts.get().keep(entry, lasting);
    }
    return results;
  }

  /** Whether the search ran out of time or of memory, as the reason says. */
  private static boolean lacks(SearchOutcome outcome, Doubt.Reason reason) {
    return outcome.doubts().stream().anyMatch(doubt -> doubt.reason() == reason);
  }

  private Duration briefLook() {
    return Collections.min(
        List.of(Durations.part(timeForEach, 10), LONGEST_BRIEF_LOOK, Watchdog.timeUntil(end)));
  }

  /** The runs of a shared driver are counted once, with its first entry point. */
  private static SearchOutcome shareOf(
      EntryPoint.Usable entry, String name, Engine engine, SearchOutcome all) {
    long call = entry.callOf(name);
    if (call == CallCatalogue.NO_CALL) {
      return all;
    }
    List<Counterexample> faults =
        all.counterexamples().stream()
            .filter(example -> entry.ownerOf(example).filter(name::equals).isPresent())
            .toList();
    SearchOutcome own = engine.ofCall(call, all);
    return new SearchOutcome(
        faults,
        own.doubts(),
        own.assumptions().stream()
            .filter(
                each ->
                    faults.isEmpty()
                        || !each.startsWith("in ")
                        || each.startsWith("in " + name + ","))
            .toList(),
        name.equals(entry.names().getFirst()) ? all.executions() : 0,
        all.exitStatus(),
        faults.isEmpty() ? own.invariants() : List.of(),
        own.stated());
  }

  private synchronized Duration timeFor(int size) {
    Duration left = Watchdog.timeUntil(end);
    double share = Math.min(1, (double) size * Math.min(jobs, driversWaiting) / namesWaiting);
    namesWaiting -= size;
    driversWaiting--;
    Duration pooled = Durations.times(timeForEach, size);
    return Collections.min(List.of(pooled, Duration.ofMillis((long) (left.toMillis() * share))));
  }

  /** An engine reports unfinished work as a timeout. This replaces that by the real cause. */
  private static SearchOutcome cutShort(SearchOutcome soFar, Doubt cause) {
    if (!soFar.invariants().isEmpty()) {
      return soFar;
    }
    List<Doubt> doubts = new ArrayList<>(soFar.doubts());
    doubts.removeIf(doubt -> doubt.reason() == Doubt.Reason.TIMEOUT);
    doubts.add(cause);
    return new SearchOutcome(
        soFar.counterexamples(),
        doubts,
        soFar.assumptions(),
        soFar.executions(),
        OptionalInt.empty());
  }

  private <T> List<T> inParallel(List<Callable<T>> work) {
    ExecutorService pool = Executors.newFixedThreadPool(jobs);
    try {
      List<Future<T>> futures = new ArrayList<>();
      for (Callable<T> piece : work) {
        futures.add(pool.submit(piece));
      }
      List<T> results = new ArrayList<>();
      for (Future<T> future : futures) {
        results.add(future.get());
      }
      return results;
    } catch (ExecutionException e) {
      throw Watchdog.unchecked(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    } finally {
      pool.shutdownNow();
    }
  }
}
