package dev.cordon.check;

import dev.cordon.check.engine.CheckEngine;
import dev.cordon.check.engine.CoveredLines;
import dev.cordon.check.engine.Engine;
import dev.cordon.check.engine.EngineContext;
import dev.cordon.check.engine.FuzzEngineFactory;
import dev.cordon.check.engine.SearchListener;
import dev.cordon.check.engine.Watchdog;
import dev.cordon.check.entrypoint.EntryPoint;
import dev.cordon.check.entrypoint.EntryPointResolver;
import dev.cordon.check.entrypoint.OfferedEntry;
import dev.cordon.check.result.CheckResult;
import dev.cordon.check.result.EntryResult;
import dev.cordon.check.setup.CheckBudget;
import dev.cordon.check.setup.CheckSetup;
import dev.cordon.check.setup.EntrySelection;
import dev.cordon.frontend.Codebase;
import dev.cordon.frontend.gcc.Toolchain;
import dev.cordon.fuzz.InputHints;
import dev.cordon.input.Input;
import dev.cordon.machine.Console;
import dev.cordon.machine.outcome.SearchOutcome;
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

  private enum Aim {
    /** It speaks of the whole program, so a source that is not checked leaves a doubt. */
    VERDICT,
    /** The same; and its saved crashes are run even if compiling takes all the time. */
    RESUMED_CAMPAIGN,
    /** It shows what one input does, assuming that the sources that are left out play no part. */
    ONE_RUN
  }

  /** The chosen entry points, and a sentence on each kind of source that their program lacks. */
  private record Compiled(List<EntryPoint> entries, List<String> omissions) {}

  private final CheckSetup setup;
  private final Installation installation;
  private final Consumer<String> progress;
  private final Optional<CoveredLines> covered;

  /** {@code progress} hears, from any thread, of each step that may take long. */
  public Checker(CheckSetup setup, Installation installation, Consumer<String> progress) {
    this(setup, installation, progress, Optional.empty());
  }

  /** A checker whose searches also note the lines that they reach. */
  public Checker(
      CheckSetup setup,
      Installation installation,
      Consumer<String> progress,
      Optional<CoveredLines> covered) {
    this.covered = covered;
    this.setup = setup;
    this.installation = installation;
    this.progress = progress;
  }

  /** Looks for violations on all inputs. */
  public CheckResult check(
      EntrySelection entries, CheckBudget budget, InputHints hints, SearchListener listener) {
    return search(entries, budget, hints, listener, CheckEngine::new, Aim.VERDICT);
  }

  /** Looks for violations with the fuzzer alone. */
  public CheckResult fuzz(
      EntrySelection entries,
      CheckBudget budget,
      InputHints hints,
      SearchListener listener,
      FuzzEngineFactory campaigns) {
    CheckResult result =
        search(
            entries,
            budget,
            hints,
            listener,
            campaigns::engine,
            campaigns.hasSavedCrashes() ? Aim.RESUMED_CAMPAIGN : Aim.VERDICT);
    campaigns.conclude();
    return result;
  }

  /** Runs an entry point once on a saved input. */
  public CheckResult replay(String entry, Input input, Duration timeout) {
    Engine engine =
        (program, deadline) ->
            Replayer.replay(program, setup.settings(), input, Watchdog.timeUntil(deadline));
    return drive(
        new EntrySelection.Named(List.of(entry)), timeout, 1, Aim.ONE_RUN, (_, _) -> engine);
  }

  /** Runs the main program once on real streams. */
  public CheckResult run(Console console, Duration timeout) {
    Engine engine =
        (program, deadline) ->
            Replayer.run(program, setup.settings(), console, Watchdog.timeUntil(deadline));
    return drive(EntrySelection.DEFAULT, timeout, 1, Aim.ONE_RUN, (_, _) -> engine);
  }

  /** Lists what can be an entry point, and why the rest cannot. */
  public List<OfferedEntry> offers() {
    Instant deadline = Instant.now().plus(CheckBudget.UNLIMITED);
    return compile(
        new Toolchain(installation),
        deadline,
        all -> {
          all.omissions().forEach(progress);
          return all.offers();
        });
  }

  private CheckResult search(
      EntrySelection entries,
      CheckBudget budget,
      InputHints hints,
      SearchListener listener,
      Function<EngineContext, Engine> engines,
      Aim aim) {
    return drive(
        entries,
        budget.timeout(),
        budget.jobs(),
        aim,
        (entry, cores) ->
            engines.apply(
                new EngineContext(
                    entry, setup.settings(), hints, budget.seed(), cores, listener, covered)));
  }

  private CheckResult drive(
      EntrySelection selection, Duration timeout, int jobs, Aim aim, Engine.Factory engines) {
    Instant start = Instant.now();
    // How many entry points share the time for compiling is known only afterwards.
    boolean isAll = selection instanceof EntrySelection.All;
    boolean hasExtraTime = isAll || aim == Aim.RESUMED_CAMPAIGN;
    Instant deadline = start.plus(timeout).plus(hasExtraTime ? TIME_TO_COMPILE_ALL : Duration.ZERO);
    // What is made once for each installation is not charged to the check that happens to be first.
    Toolchain toolchain = new Toolchain(installation);
    Compiled compiled;
    try {
      compiled =
          Watchdog.guard(
              "compiling",
              () -> deadline.plus(toolchain.timeOfPreparation()),
              () ->
                  compile(
                      toolchain,
                      deadline,
                      all -> new Compiled(all.choose(selection), all.omissions())));
    } catch (Watchdog.ExhaustedException e) {
      return new CheckResult(List.of(), List.of(e.doubt()), since(start));
    }
    List<EntryPoint> entries = compiled.entries();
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
    CheckResult result = new CheckResult(inParallel(work, jobs), List.of(), since(start));
    if (aim == Aim.ONE_RUN) {
      return result.assuming(compiled.omissions());
    }
    List<Doubt> doubts = new ArrayList<>();
    for (String sentence : compiled.omissions()) {
      doubts.add(new Doubt(Doubt.Reason.UNSUPPORTED, sentence));
    }
    return result.doubting(doubts);
  }

  private <T> T compile(
      Toolchain toolchain, Instant deadline, Function<EntryPointResolver, T> query) {
    try (CompileProgress steps = CompileProgress.start(progress)) {
      Codebase codebase = Codebase.load(setup.project(), toolchain, deadline, steps);
      return query.apply(new EntryPointResolver(codebase, setup, deadline));
    }
  }

  private static EntryResult driveOne(EntryPoint.Usable entry, Engine engine, Duration timeout) {
    Instant start = Instant.now();
    Instant deadline = start.plus(timeout);
    SearchOutcome outcome;
    try {
      outcome =
          Watchdog.guard(
              "checking " + entry.name(),
              () -> engine.lastMoment(deadline),
              () -> engine.drive(entry.link(), deadline));
    } catch (Watchdog.ExhaustedException e) {
      outcome = cutShort(engine.soFar().orElse(Engine.NOTHING_FOUND), e.doubt());
    }
    return EntryResult.of(entry, outcome, since(start));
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
