package dev.cordon.proof;

import dev.cordon.ir.CallCatalogue;
import dev.cordon.ir.Program;
import dev.cordon.property.Settings;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The provers of one program, which take turns. A library has one for its sequences of calls, and
 * one for each call that can be proved from any state, so that a hard function does not hold up its
 * kin.
 */
final class ProofPortfolio implements AutoCloseable {
  private static final Duration TURN = Duration.ofMillis(50);

  /** The sequences get at least as much time as so many isolated calls. */
  private static final int LEAST_WEIGHT = 3;

  private static final int WEIGHT_WITHOUT_ALARM = 12;

  /** A prover, and the time that it has had for each unit of weight. */
  private static final class Member {
    final Prover prover;
    final int weight;
    long share;
    long time;

    Member(Prover prover, int weight) {
      this.prover = prover;
      this.weight = weight;
    }

    /** A call that has raised no alarm from any state is likely to be proved so, and sooner. */
    int weightNow() {
      return weight == 1 && prover.isPromising() ? WEIGHT_WITHOUT_ALARM : weight;
    }
  }

  private final boolean isLibrary;
  private final Member whole;
  private final Map<Long, Member> isolated = new LinkedHashMap<>();

  ProofPortfolio(Program program, Settings settings) {
    CallCatalogue catalogue = program.calls();
    isLibrary = !catalogue.isEmpty();
    for (CallCatalogue.Call call : catalogue.calls()) {
      if (call.isWanted() && call.isIsolable()) {
        Program alone = program.choosingAmong(catalogue.isolating(call.selector()));
        isolated.put(call.selector(), new Member(new Prover(alone, settings), 1));
      }
    }
    int weight = Math.max(LEAST_WEIGHT, catalogue.wanted().size() - isolated.size());
    whole = new Member(new Prover(program, settings), weight);
  }

  /** Works for about this long, or until it is finished. */
  void prove(Duration slice) {
    long end = System.nanoTime() + slice.toNanos();
    for (long now = System.nanoTime(); now - end < 0 && !isFinished(); now = System.nanoTime()) {
      Member next =
          members()
              .filter(member -> !member.prover.isFinished())
              .min(Comparator.comparingLong(member -> member.share))
              .orElseThrow();
      next.prover.prove(Duration.ofNanos(Math.min(end - now, TURN.toNanos())));
      long spent = System.nanoTime() - now;
      next.time += spent;
      next.share += spent / next.weightNow();
      isolated.keySet().stream().filter(call -> proof(call).isPresent()).forEach(this::abandon);
    }
  }

  /** Stops trying for a call that has its answer. */
  void abandon(long call) {
    whole.prover.abandon(call);
    Member own = isolated.get(call);
    if (own != null) {
      own.prover.abandon(call);
      own.prover.close();
    }
  }

  /** Whether each isolated call has its answer, or its prover has had so much time. */
  boolean hasTriedEachFor(Duration time) {
    return isolated.values().stream()
        .allMatch(
            own -> own.prover.isFinished() || Duration.ofNanos(own.time).compareTo(time) >= 0);
  }

  /**
   * Whether a proof is on its way that nothing speaks against. One of sequences does not count,
   * since it may take long to reach the calls that matter.
   */
  boolean isPromising() {
    return isLibrary
        ? isolated.values().stream().anyMatch(own -> own.prover.isPromising())
        : whole.prover.isPromising();
  }

  boolean isFinished() {
    return members().allMatch(member -> member.prover.isFinished());
  }

  /** See {@link Prover#proof}. Any thread may ask. */
  Optional<Prover.Proof> proof(long call) {
    return whole
        .prover
        .proof(call)
        .or(() -> Optional.ofNullable(isolated.get(call)).flatMap(own -> own.prover.proof(call)));
  }

  /** See {@link Prover#obstacles}. A state that no client can make explains nothing. */
  List<String> obstacles() {
    return whole.prover.obstacles();
  }

  @Override
  public void close() {
    members().forEach(member -> member.prover.close());
  }

  private Stream<Member> members() {
    return Stream.concat(Stream.of(whole), isolated.values().stream());
  }
}
