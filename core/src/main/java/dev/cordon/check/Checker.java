package dev.cordon.check;

import dev.cordon.check.engine.CheckEngine;
import dev.cordon.check.engine.CoveredLines;
import dev.cordon.check.engine.Engine;
import dev.cordon.check.engine.EngineContext;
import dev.cordon.check.engine.FuzzEngineFactory;
import dev.cordon.check.engine.RunEngine;
import dev.cordon.check.engine.SearchListener;
import dev.cordon.check.engine.Watchdog;
import dev.cordon.check.entrypoint.EntryPointResolver;
import dev.cordon.check.entrypoint.OfferedEntry;
import dev.cordon.check.incremental.EarlierWork;
import dev.cordon.check.result.CheckResult;
import dev.cordon.check.result.EntryResult;
import dev.cordon.check.setup.CheckBudget;
import dev.cordon.check.setup.CheckSetup;
import dev.cordon.check.setup.EntrySelection;
import dev.cordon.frontend.Codebase;
import dev.cordon.frontend.gcc.ToolLimits;
import dev.cordon.frontend.gcc.Toolchain;
import dev.cordon.fuzz.InputHints;
import dev.cordon.input.Input;
import dev.cordon.machine.Console;
import dev.cordon.machine.Durations;
import dev.cordon.project.BadInputException;
import dev.cordon.project.Installation;
import dev.cordon.project.Project;
import dev.cordon.project.SourceFile;
import dev.cordon.property.Doubt;
import dev.cordon.replay.Replayer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Compiles a project and drives its entry points. Mistakes of the user's are thrown as {@link
 * BadInputException}.
 */
public final class Checker {
  private static final Duration TIME_TO_COMPILE_ALL = Duration.ofMinutes(10);

  private static final Duration TIME_PER_MEGABYTE = Duration.ofMillis(200);

  private enum Aim {
    /** It speaks of the whole program, so a source that is not checked leaves a doubt. */
    VERDICT,
    /** The same; and its saved crashes are run even if compiling takes all the time. */
    RESUMED_CAMPAIGN,
    /** It shows what one input does, assuming that the sources that are left out play no part. */
    ONE_RUN
  }

  /** The chosen entry points, and a sentence on each kind of source that their program lacks. */
  private record Compiled(Workload work, List<String> omissions, Comparator<String> order) {}

  private final CheckSetup setup;
  private final Installation installation;
  private final Consumer<String> progress;
  private final Optional<CoveredLines> covered;
  private final EarlierWork earlier;

  /** {@code progress} hears, from any thread, of each step that may take long. */
  public Checker(CheckSetup setup, Installation installation, Consumer<String> progress) {
    this(setup, installation, progress, Optional.empty(), EarlierWork.NONE);
  }

  /** A checker whose searches also note the lines that they reach, and build on earlier runs. */
  public Checker(
      CheckSetup setup,
      Installation installation,
      Consumer<String> progress,
      Optional<CoveredLines> covered,
      EarlierWork earlier) {
    this.earlier = earlier;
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
        new EntrySelection.Named(List.of(entry)),
        once(timeout),
        Aim.ONE_RUN,
        SearchListener.NONE,
        (_, _, _) -> engine);
  }

  /** Runs the main program once on real streams. */
  public CheckResult run(Console console, Duration timeout) {
    Engine engine = new RunEngine(setup.settings(), console);
    return drive(
        EntrySelection.DEFAULT,
        once(timeout),
        Aim.ONE_RUN,
        SearchListener.NONE,
        (_, _, _) -> engine);
  }

  private static CheckBudget once(Duration timeout) {
    return new CheckBudget(timeout, 1, 0, CheckBudget.UNLIMITED);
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
        budget,
        aim,
        listener,
        (entry, cores, patience) ->
            engines.apply(
                new EngineContext(
                    entry,
                    setup.settings(),
                    hints,
                    budget.seed(),
                    cores,
                    listener,
                    covered,
                    patience,
                    earlier.corpus())));
  }

  private CheckResult drive(
      EntrySelection selection,
      CheckBudget budget,
      Aim aim,
      SearchListener listener,
      Engine.Factory engines) {
    EarlyEnd earlyEnd = new EarlyEnd(listener);
    Duration timeout = budget.timeout();
    Instant start = Instant.now();
    // How many entry points share the time for compiling is known only afterwards.
    boolean isAll = selection instanceof EntrySelection.All;
    boolean hasExtraTime = isAll || aim == Aim.RESUMED_CAMPAIGN;
    Instant deadline =
        Collections.min(
            List.of(
                start.plus(timeout).plus(hasExtraTime ? TIME_TO_COMPILE_ALL : Duration.ZERO),
                start.plus(budget.total())));
    // What is made once for each installation is not charged to the check that happens to be first.
    Toolchain toolchain =
        new Toolchain(
            installation,
            ToolLimits.of(aim == Aim.ONE_RUN ? Short.MAX_VALUE : budget.jobs(), timeout));
    Compiled compiled;
    try {
      compiled =
          Watchdog.guard(
              "compiling",
              () -> earlyEnd.cutting(deadline.plus(toolchain.timeOfPreparation())),
              () ->
                  compile(
                      toolchain,
                      deadline,
                      all ->
                          new Compiled(
                              Workload.of(all, selection, earlier, budget.jobs()),
                              all.omissions(),
                              all.order())));
    } catch (Watchdog.ExhaustedException e) {
      return new CheckResult(List.of(), List.of(earlyEnd.explaining(e.doubt())), since(start));
    }
    Workload work = compiled.work();
    if (!work.kept().isEmpty()) {
      progress.accept(
          "the last run's verdict still holds for %d of the entry points; --fresh checks them again"
              .formatted(work.kept().size()));
    }
    Duration spent = since(start).minus(toolchain.timeOfPreparation());
    int count =
        work.kept().size() + work.open().stream().mapToInt(entry -> entry.names().size()).sum();
    EntrySchedule schedule =
        new EntrySchedule(
            work,
            earlier.verdicts(),
            isAll
                ? timeout
                : timeout.minus(Durations.part(spent.plus(timeToSumUp(aim, timeout)), count)),
            budget.total().minus(spent),
            budget.jobs(),
            earlyEnd);
    List<EntryResult> results = new ArrayList<>(schedule.run(engines));
    results.addAll(work.kept());
    results.sort(Comparator.comparing(EntryResult::entry, compiled.order()));
    CheckResult result = new CheckResult(results, List.of(), since(start));
    if (aim == Aim.ONE_RUN) {
      return result.assuming(compiled.omissions());
    }
    List<Doubt> doubts = new ArrayList<>();
    for (String sentence : compiled.omissions()) {
      doubts.add(new Doubt(Doubt.Reason.UNSUPPORTED, sentence));
    }
    return result.doubting(doubts);
  }

  /** Keeping a verdict and listing the covered lines take time by the size of the sources. */
  private Duration timeToSumUp(Aim aim, Duration timeout) {
    long bytes = 0;
    for (SourceFile unit : aim == Aim.ONE_RUN ? List.<SourceFile>of() : setup.project().units()) {
      bytes += unit.file().toFile().length();
    }
    int tasks = (earlier.verdicts().isPresent() ? 1 : 0) + (covered.isPresent() ? 1 : 0);
    return Collections.min(
        List.of(
            Durations.part(Durations.times(TIME_PER_MEGABYTE, bytes * tasks), 1_000_000),
            Durations.part(timeout, 4)));
  }

  private <T> T compile(
      Toolchain toolchain, Instant deadline, Function<EntryPointResolver, T> query) {
    try (CompileProgress steps = CompileProgress.start(progress)) {
      Codebase codebase = Codebase.load(setup.project(), toolchain, deadline, steps);
      return query.apply(new EntryPointResolver(codebase, setup, deadline));
    } catch (BadInputException e) {
      throw setup.project().notes().stream()
          .filter(note -> note.startsWith(Project.MISSING_CRATES))
          .findFirst()
          .map(note -> new BadInputException(e.getMessage() + "\n" + note, e))
          .orElse(e);
    }
  }

  private static Duration since(Instant start) {
    return Duration.between(start, Instant.now());
  }
}
