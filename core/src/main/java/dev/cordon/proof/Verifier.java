package dev.cordon.proof;

import dev.cordon.ir.CallCatalogue;
import dev.cordon.ir.Function;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Program;
import dev.cordon.machine.Durations;
import dev.cordon.machine.outcome.SearchOutcome;
import dev.cordon.property.Doubt;
import dev.cordon.property.Settings;
import dev.cordon.property.Specification;
import dev.cordon.search.PathExplorer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;

/**
 * The two engines that can say {@code true}: the search of all paths and the prover. They take
 * turns, and the first sound answer wins.
 */
public final class Verifier implements AutoCloseable {
  /** Most programs need no invariants, so the search runs alone for this long. */
  private static final Duration HEAD_START = Duration.ofMillis(300);

  /**
   * The head start is longer while the search has not forked, since the prover would only repeat
   * that one path.
   */
  private static final Duration HEAD_START_ON_ONE_PATH = Duration.ofSeconds(2);

  private static final Duration SHORT_SEARCH = Duration.ofMillis(500);
  private static final Duration TURN = Duration.ofMillis(200);

  private final PathExplorer explorer;
  private final ProofPortfolio prover;
  private final Specification.Rules rules;

  /** What needs a verdict: some calls of a library, or else the program as a whole. */
  private final Set<Long> wanted;

  private final Set<Long> refuted = ConcurrentHashMap.newKeySet();
  private final Set<Long> made = ConcurrentHashMap.newKeySet();
  private Duration searched = Duration.ZERO;
  private Duration proved = Duration.ZERO;

  public Verifier(Program program, Settings settings) {
    explorer = new PathExplorer(program, settings);
    prover = new ProofPortfolio(program, settings);
    rules = settings.specification().rules();
    wanted = program.calls().wanted();
  }

  /** Works for about this long, or until the verdict is settled. */
  public void explore(Duration slice) {
    long start = System.nanoTime();
    Duration left = slice;
    while (!isFinished() && left.isPositive()) {
      boolean alone = !wantsProof() || explorer.isFinished();
      Duration turn = alone || left.compareTo(TURN) < 0 ? left : TURN;
      long before = System.nanoTime();
      if (wantsProof() && (explorer.isFinished() || isProversTurn())) {
        prover.prove(turn);
        proved = proved.plusNanos(System.nanoTime() - before);
      } else {
        explorer.explore(turn);
        searched = searched.plusNanos(System.nanoTime() - before);
      }
      left = slice.minusNanos(System.nanoTime() - start);
    }
  }

  public boolean isFinished() {
    return wanted.stream().allMatch(this::isProved) || (explorer.isFinished() && !wantsProof());
  }

  /** Whether each wanted call of a library has a proof or a fault. */
  public boolean hasAllAnswers() {
    return wanted.stream().allMatch(call -> isProved(call) || refuted.contains(call));
  }

  /** Whether the calls that are proved one by one have each had so much time, if they need it. */
  public boolean hasTriedEachCallFor(Duration time) {
    return !wantsProof() || prover.hasTriedEachFor(time);
  }

  /** The calls that have a proof, and lack only a run which shows that a client can make them. */
  public List<Long> callsNeverMade() {
    return wanted.stream()
        .filter(call -> call != CallCatalogue.NO_CALL && prover.proof(call).isPresent())
        .filter(call -> !isProved(call))
        .toList();
  }

  /** Tells of calls that a concrete run has made. */
  public void noteMade(Set<Long> calls) {
    made.addAll(calls);
  }

  /** Tells of a fault that another engine has found in a call of a library. */
  public void refute(long call) {
    if (call != CallCatalogue.NO_CALL) {
      refuted.add(call);
    }
  }

  private boolean isProved(long call) {
    return prover
        .proof(call)
        .filter(proof -> !proof.mayEnter() || vacuity(call).isEmpty())
        .isPresent();
  }

  public boolean alwaysFails() {
    return explorer.alwaysFails();
  }

  /** Whether a proof may still come. */
  public boolean isProving() {
    return wantsProof();
  }

  /** Whether a proof is on its way, and has met nothing that looks like a fault. */
  public boolean expectsProof() {
    return wantsProof() && prover.isPromising();
  }

  /** Calls the observer with each instruction that a path of the search is about to execute. */
  public void watch(BiConsumer<Function, Instruction> observer) {
    explorer.watch(observer);
  }

  /** How many paths of the search wait. */
  public int openPaths() {
    return explorer.openPaths();
  }

  /** What is known now. Any thread may ask, also after {@link #close}. */
  public SearchOutcome outcome() {
    return wanted.contains(CallCatalogue.NO_CALL)
        ? judged(explorer.outcome(), CallCatalogue.NO_CALL)
        : explorer.outcome();
  }

  /** The same for one call of a library. */
  public SearchOutcome outcome(long call) {
    SearchOutcome search = explorer.outcome().ofCall(call);
    List<Doubt> doubts = new ArrayList<>(search.doubts());
    if (doubts.removeIf(
        doubt -> doubt.reason() == Doubt.Reason.TIMEOUT || doubt.reason() == Doubt.Reason.MEMORY)) {
      doubts.add(
          new Doubt(
              Doubt.Reason.TIMEOUT,
              "not every sequence of calls was tried or covered by a proof."));
    }
    return judged(
        new SearchOutcome(
            search.counterexamples(),
            doubts,
            search.assumptions(),
            search.executions(),
            search.exitStatus()),
        call);
  }

  private SearchOutcome judged(SearchOutcome search, long call) {
    Optional<Prover.Proof> proof = prover.proof(call);
    List<Doubt> vacuity = vacuity(call);
    if (proof.isPresent() && search.counterexamples().isEmpty()) {
      return new SearchOutcome(
          List.of(),
          vacuity,
          proof.get().assumptions(),
          search.executions(),
          OptionalInt.empty(),
          vacuity.isEmpty() ? proof.get().loops() : List.of(),
          proof.get().stated());
    }
    List<Doubt> doubts = new ArrayList<>(search.doubts());
    if (!doubts.isEmpty() && search.counterexamples().isEmpty()) {
      // The obstacles only explain the last doubt of the search. They take over its reason, so that
      // the verdict stays the same.
      Doubt.Reason reason = doubts.getLast().reason();
      prover.obstacles().forEach(sentence -> doubts.add(new Doubt(reason, sentence)));
    } else if (search.counterexamples().isEmpty()) {
      doubts.addAll(vacuity);
    }
    return new SearchOutcome(
        search.counterexamples(),
        doubts,
        search.assumptions(),
        search.executions(),
        OptionalInt.empty());
  }

  @Override
  public void close() {
    explorer.close();
    prover.close();
  }

  /**
   * The prover gets twice the search's time, since it soon gives up where it cannot succeed, and
   * more once the search has shown that it will not end soon.
   */
  private boolean isProversTurn() {
    Duration headStart = explorer.hasSplit() ? HEAD_START : HEAD_START_ON_ONE_PATH;
    Duration shared = searched.minus(headStart);
    Duration late =
        shared.compareTo(SHORT_SEARCH) > 0
                && (wanted.contains(CallCatalogue.NO_CALL) || prover.isPromising())
            ? shared.minus(SHORT_SEARCH)
            : Duration.ZERO;
    return proved.compareTo(Durations.times(shared, 2).plus(Durations.times(late, 3))) < 0;
  }

  /**
   * Whether to run the prover. It cannot get past a fault or an unsupported construct, but it may
   * get past a limit of the search.
   */
  private boolean wantsProof() {
    SearchOutcome search = explorer.outcome();
    search.counterexamples().forEach(example -> refuted.add(example.call()));
    refuted.forEach(prover::abandon);
    return !prover.isFinished()
        && !search.doubts().isEmpty()
        && search.doubts().stream()
            .noneMatch(
                doubt ->
                    doubt.reason() == Doubt.Reason.UNSUPPORTED
                        || doubt.reason() == Doubt.Reason.MISSING_FUNCTION);
  }

  /**
   * Why the absence of a fault says nothing, if that is so. A proof also covers paths that cannot
   * happen, so it is the search that must show a real one into the entry point.
   */
  private List<Doubt> vacuity(long call) {
    if (call != CallCatalogue.NO_CALL) {
      String explanation =
          "no sequence of calls was found that gives it its handles and meets its precondition.";
      return explorer.hasMade(call) || made.contains(call)
          ? List.of()
          : List.of(new Doubt(Doubt.Reason.VACUOUS, explanation));
    }
    Optional<Prover.Proof> proof = prover.proof(call);
    boolean mayRunForever = proof.isPresent() && !proof.get().loops().isEmpty();
    if (rules == Specification.Rules.SV_COMP
        || explorer.hasValidRun()
        || (mayRunForever && explorer.hasEntered())) {
      return List.of();
    }
    String explanation =
        explorer.hasEntered()
            ? "every path through the entry point is discarded by an assumption that fails."
            : "no path reaches the entry point. Its precondition may admit no arguments, or a"
                + " constructor or an elaboration may end the program first.";
    return List.of(new Doubt(Doubt.Reason.VACUOUS, explanation));
  }
}
