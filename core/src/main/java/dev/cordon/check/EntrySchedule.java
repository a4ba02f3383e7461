package dev.cordon.check;

import dev.cordon.check.engine.Engine;
import dev.cordon.check.engine.Watchdog;
import dev.cordon.check.entrypoint.EntryPoint;
import dev.cordon.check.result.EntryResult;
import dev.cordon.check.setup.CheckBudget;
import dev.cordon.ir.CallCatalogue;
import dev.cordon.machine.outcome.Counterexample;
import dev.cordon.machine.outcome.SearchOutcome;
import dev.cordon.property.Doubt;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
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
  private final List<EntryPoint> entries;
  private final Duration timeForEach;
  private final Instant end;
  private final int jobs;
  private int namesWaiting;
  private int driversWaiting;

  private final EarlyEnd earlyEnd;

  EntrySchedule(
      List<EntryPoint> entries, Duration timeForEach, Duration total, int jobs, EarlyEnd earlyEnd) {
    this.earlyEnd = earlyEnd;
    this.entries =
        entries.stream().sorted(Comparator.comparingInt(each -> each.names().size())).toList();
    this.timeForEach = timeForEach;
    this.end = Instant.now().plus(total);
    this.jobs = jobs;
    for (EntryPoint entry : entries) {
      if (entry instanceof EntryPoint.Usable) {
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
    int cores = Math.max(1, Math.round((float) jobs * size / allNames - 0.25f));
    Instant start = Instant.now();
    Instant deadline = start.plus(timeFor(size));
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
    for (String name : entry.names()) {
      results.add(
          EntryResult.of(
              entry, name, shareOf(entry, name, engine, outcome), engine.alwaysFails(), time));
    }
    return results;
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
        faults.isEmpty() ? own.invariants() : List.of());
  }

  private synchronized Duration timeFor(int size) {
    Duration left = Watchdog.timeUntil(end);
    double share = Math.min(1, (double) size * Math.min(jobs, driversWaiting) / namesWaiting);
    namesWaiting -= size;
    driversWaiting--;
    Duration pooled = timeForEach.multipliedBy(size);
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
