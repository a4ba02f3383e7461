package dev.cordon.check;

import dev.cordon.check.engine.Assignment;
import dev.cordon.check.engine.Campaigns;
import dev.cordon.check.engine.CoveredLines;
import dev.cordon.check.engine.Engine;
import dev.cordon.check.engine.Observer;
import dev.cordon.check.engine.Search;
import dev.cordon.check.engine.Watchdog;
import dev.cordon.check.entrypoint.EntryPoint;
import dev.cordon.check.entrypoint.EntryPoints;
import dev.cordon.check.entrypoint.Offer;
import dev.cordon.check.result.EntryResult;
import dev.cordon.check.result.Result;
import dev.cordon.check.setup.Budget;
import dev.cordon.check.setup.Selection;
import dev.cordon.check.setup.Setup;
import dev.cordon.frontend.Codebase;
import dev.cordon.frontend.gcc.Toolchain;
import dev.cordon.fuzz.Hints;
import dev.cordon.input.Input;
import dev.cordon.machine.Console;
import dev.cordon.machine.outcome.Outcome;
import dev.cordon.project.Installation;
import dev.cordon.property.Doubt;
import dev.cordon.replay.Replayer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Compiles a project and drives its entry points. Mistakes of the user's are thrown as {@link
 * BadInputException}.
 */
public final class Checker {
  private static final Duration TIME_TO_COMPILE_ALL = Duration.ofMinutes(10);

  private final Setup setup;
  private final Installation installation;
  private final Consumer<String> progress;
  private final Optional<CoveredLines> covered;

  /** {@code progress} hears, from any thread, of each step that may take long. */
  public Checker(Setup setup, Installation installation, Consumer<String> progress) {
    this(setup, installation, progress, Optional.empty());
  }

  /** A checker whose searches also note the lines that they reach. */
  public Checker(
      Setup setup,
      Installation installation,
      Consumer<String> progress,
      Optional<CoveredLines> covered) {
    this.covered = covered;
    this.setup = setup;
    this.installation = installation;
    this.progress = progress;
  }

  /** Looks for violations on all inputs. */
  public Result check(Selection entries, Budget budget, Hints hints, Observer observer) {
    return search(entries, budget, hints, observer, Search::new);
  }

  /** Looks for violations with the fuzzer alone. */
  public Result fuzz(
      Selection entries, Budget budget, Hints hints, Observer observer, Campaigns campaigns) {
    Result result = search(entries, budget, hints, observer, campaigns::engine);
    campaigns.conclude();
    return result;
  }

  /** Runs an entry point once on a saved input. */
  public Result replay(String entry, Input input, Duration timeout) {
    Engine engine =
        (program, deadline) ->
            Replayer.replay(program, setup.settings(), input, Watchdog.timeUntil(deadline));
    return drive(new Selection.Named(List.of(entry)), timeout, 1, (_, _) -> engine);
  }

  /** Runs the main program once on real streams. */
  public Result run(Console console, Duration timeout) {
    Engine engine =
        (program, deadline) ->
            Replayer.run(program, setup.settings(), console, Watchdog.timeUntil(deadline));
    return drive(Selection.DEFAULT, timeout, 1, (_, _) -> engine);
  }

  /** Lists what can be an entry point, and why the rest cannot. */
  public List<Offer> offers() {
    Instant deadline = Instant.now().plus(Budget.UNLIMITED);
    return compile(new Toolchain(installation), deadline, EntryPoints::offers);
  }

  private Result search(
      Selection entries,
      Budget budget,
      Hints hints,
      Observer observer,
      Function<Assignment, Engine> engines) {
    return drive(
        entries,
        budget.timeout(),
        budget.jobs(),
        (entry, cores) ->
            engines.apply(
                new Assignment(
                    entry, setup.settings(), hints, budget.seed(), cores, observer, covered)));
  }

  private Result drive(Selection selection, Duration timeout, int jobs, Engine.Maker engines) {
    Instant start = Instant.now();
    // How many entry points share the time for compiling is known only afterwards.
    boolean isAll = selection instanceof Selection.All;
    Instant deadline = start.plus(timeout).plus(isAll ? TIME_TO_COMPILE_ALL : Duration.ZERO);
    // What is made once for each installation is not charged to the check that happens to be first.
    Toolchain toolchain = new Toolchain(installation);
    List<EntryPoint> entries;
    try {
      entries =
          Watchdog.guard(
              "compiling",
              () -> deadline.plus(toolchain.timeOfPreparation()),
              () -> compile(toolchain, deadline, all -> all.choose(selection)));
    } catch (Watchdog.ExhaustedException e) {
      return new Result(List.of(), List.of(e.doubt()), since(start));
    }
    Duration spent = since(start).minus(toolchain.timeOfPreparation());
    Duration timeForEach = isAll ? timeout : timeout.minus(spent.dividedBy(entries.size()));
    int cores = Math.max(1, jobs / entries.size());
    List<Callable<EntryResult>> work = new ArrayList<>();
    for (EntryPoint entry : entries) {
      work.add(
          switch (entry) {
            case EntryPoint.Usable usable ->
                () -> driveOne(usable, engines.make(usable, cores), timeForEach);
            case EntryPoint.Unusable unusable -> () -> EntryResult.of(unusable);
          });
    }
    return new Result(inParallel(work, jobs), List.of(), since(start));
  }

  private <T> T compile(Toolchain toolchain, Instant deadline, Function<EntryPoints, T> query) {
    try (Progress steps = Progress.start(progress)) {
      Codebase codebase = Codebase.load(setup.project(), toolchain, deadline, steps);
      return query.apply(new EntryPoints(codebase, setup, deadline));
    }
  }

  private static EntryResult driveOne(EntryPoint.Usable entry, Engine engine, Duration timeout) {
    Instant start = Instant.now();
    Instant deadline = start.plus(timeout);
    Outcome outcome;
    try {
      outcome =
          Watchdog.guard(
              "checking " + entry.name(), deadline, () -> engine.drive(entry.link(), deadline));
    } catch (Watchdog.ExhaustedException e) {
      outcome = cutShort(engine.soFar().orElse(Engine.NOTHING_FOUND), e.doubt());
    }
    return EntryResult.of(entry, outcome, since(start));
  }

  /** An engine blames the time for whatever it has not finished; the real cause replaces that. */
  private static Outcome cutShort(Outcome soFar, Doubt cause) {
    if (!soFar.invariants().isEmpty()) {
      return soFar;
    }
    List<Doubt> doubts = new ArrayList<>(soFar.doubts());
    doubts.removeIf(doubt -> doubt.reason() == Doubt.Reason.TIMEOUT);
    doubts.add(cause);
    return new Outcome(
        soFar.counterexamples(),
        doubts,
        soFar.assumptions(),
        soFar.executions(),
        OptionalInt.empty());
  }

  private static <T> List<T> inParallel(List<Callable<T>> work, int jobs) {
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

  private static Duration since(Instant start) {
    return Duration.between(start, Instant.now());
  }
}
