package dev.cordon.check.engine;

import dev.cordon.frontend.Codebase;
import dev.cordon.ir.Program;
import dev.cordon.machine.outcome.Counterexample;
import dev.cordon.machine.outcome.SearchOutcome;
import dev.cordon.proof.Verifier;
import dev.cordon.property.Doubt;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Checks one entry point on all inputs. The symbolic search begins alone, so that a small program
 * never pays for starting the fuzzer. A large fuzz target goes to the fuzzer at once.
 */
public final class CheckEngine implements Engine {
  private static final Duration SLICE = Duration.ofMillis(100);

  /**
   * The search runs alone for up to this many slices while its open paths are few or getting fewer.
   */
  private static final int MOST_SLICES_ALONE = 12;

  private static final int FEW_PATHS = 16;

  /** It runs alone for this many slices while a proof is under way, since most proofs are short. */
  private static final int SLICES_FOR_PROOF = 8;

  private final EngineContext context;
  private volatile @Nullable Verifier explorer;
  private volatile @Nullable HybridSearch hybrid;

  private final Consumer<Counterexample> announcer;

  public CheckEngine(EngineContext context) {
    this.context = context;
    announcer = context.announcer();
  }

  @Override
  public SearchOutcome drive(Program program, Instant deadline) {
    if (context.settings().specification().properties().isEmpty()) {
      return NOTHING_FOUND;
    }
    try (Verifier paths = new Verifier(program, context.settings())) {
      explorer = paths;
      if (context.covered().isPresent()) {
        paths.watch(context.covered().get()::step);
      }
      if (!context.entry().isLargeFuzzTarget()) {
        exploreAlone(paths, program, deadline);
      }
      if (isSettled(paths) || !Instant.now().isBefore(deadline) || context.listener().wantsEnd()) {
        return EmptyCommandLine.noted(paths.outcome(), context, deadline);
      }
      HybridSearch both = new HybridSearch(program, context, paths, announcer, deadline);
      hybrid = both;
      both.search();
      return EmptyCommandLine.noted(both.outcome(), context, deadline);
    }
  }

  @Override
  public boolean alwaysFails() {
    Verifier paths = explorer;
    return paths != null && paths.alwaysFails();
  }

  @Override
  public Optional<SearchOutcome> soFar() {
    return Optional.ofNullable(hybrid)
        .map(HybridSearch::outcome)
        .or(() -> Optional.ofNullable(explorer).map(Verifier::outcome));
  }

  @Override
  public SearchOutcome ofCall(long call, SearchOutcome all) {
    Verifier paths = explorer;
    if (paths == null) {
      return all;
    }
    SearchOutcome own = paths.outcome(call);
    return own.doubts().isEmpty()
        ? own
        : new SearchOutcome(
            List.of(), own.doubts(), all.assumptions(), all.executions(), OptionalInt.empty());
  }

  /**
   * Whether the symbolic search has left nothing for the fuzzer. Where it met a bound, a missing
   * function or something unsupported, so would the fuzzer.
   */
  static boolean isSettled(Verifier paths) {
    if (!paths.isFinished()) {
      return false;
    }
    for (Doubt doubt : paths.outcome().doubts()) {
      if (doubt.reason() == Doubt.Reason.MEMORY || doubt.reason() == Doubt.Reason.SOLVER) {
        return false;
      }
    }
    return true;
  }

  /** Whoever wrote a fuzz target expects the fuzzer to pay, so that one gets a single slice. */
  private void exploreAlone(Verifier paths, Program program, Instant deadline) {
    int mostSlices =
        program.entry().equals(Codebase.FUZZ_TARGET)
            ? 1
            : program.calls().isEmpty() ? MOST_SLICES_ALONE : SLICES_FOR_PROOF;
    int before = 0;
    for (int slices = 1; slices <= mostSlices && !context.listener().wantsEnd(); slices++) {
      paths.explore(Watchdog.atMost(SLICE, deadline));
      if (paths.isFinished()
          || (paths.openPaths() > Math.max(FEW_PATHS, before)
              && !(paths.isProving() && slices < SLICES_FOR_PROOF))) {
        return;
      }
      if (program.calls().isEmpty() && slices > 1) {
        paths.outcome().counterexamples().forEach(announcer);
      }
      before = paths.openPaths();
    }
  }
}
