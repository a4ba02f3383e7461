package dev.cordon.proof;

import dev.cordon.ir.Program;
import dev.cordon.property.Settings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tries to prove a program safe for any number of loop iterations and any depth of recursion. It
 * never reports a fault: an alarm on an abstract path only makes it try a finer abstraction. It can
 * be paused and resumed.
 */
public final class Prover implements AutoCloseable {
  /**
   * A proof.
   *
   * @param loops a sentence for each loop and recursion that needed an invariant
   * @param assumptions what the paths took for granted
   * @param mayEnter false if it has shown that no path reaches the entry point
   */
  public record Proof(List<String> loops, List<String> assumptions, boolean mayEnter) {}

  private final Program program;
  private final Settings settings;
  private final Iterator<Precision> precisions;
  private @Nullable ProofAttempt attempt;
  private volatile @Nullable Proof proof;

  /** Why the first failed attempt failed, and the loop that needed the most invariants in it. */
  private volatile Optional<String> alarm = Optional.empty();

  private volatile Optional<String> hardestSubject = Optional.empty();

  /** Inputs are of any length, whatever limit the settings put on them. */
  public Prover(Program program, Settings settings) {
    this(program, settings, Precision.RISING);
  }

  Prover(Program program, Settings settings, List<Precision> precisions) {
    this.program = program;
    this.precisions = precisions.iterator();
    this.settings = settings.withMaxLength(OptionalLong.of(Settings.ANY_LENGTH));
  }

  /** Works for about this long, or until it is finished. */
  public void prove(Duration slice) {
    long start = System.nanoTime();
    while (!isFinished() && System.nanoTime() - start < slice.toNanos()) {
      step();
    }
    if (attempt != null && alarm.isEmpty()) {
      hardestSubject = attempt.explanation().hardestSubject();
    }
  }

  /** Does one piece of work, and says what ended an attempt, if anything did. */
  Optional<String> step() {
    ProofAttempt current =
        attempt != null ? attempt : new ProofAttempt(program, settings, precisions.next());
    attempt = current;
    Optional<String> failure = advance(current);
    if (failure.isPresent()) {
      close();
      attempt = current.restart().orElse(null);
      if (attempt == null && alarm.isEmpty()) {
        alarm = failure;
        hardestSubject = current.explanation().hardestSubject();
      }
    } else if (current.hasSucceeded()) {
      ProofExplanation explanation = current.explanation();
      List<String> assumptions = new ArrayList<>(current.assumptions());
      assumptions.addAll(explanation.assumptions());
      proof = new Proof(explanation.sentences(), assumptions, current.hasEntered());
      close();
    }
    return failure;
  }

  private static Optional<String> advance(ProofAttempt attempt) {
    try {
      return attempt.advance();
    } catch (OutOfMemoryError | StackOverflowError e) {
      return Optional.of("the proof ran out of memory.");
    }
  }

  /** Whether there is a proof, or every abstraction has failed. */
  public boolean isFinished() {
    return proof != null || (attempt == null && !precisions.hasNext());
  }

  /** Any thread may ask. */
  public Optional<Proof> proof() {
    return Optional.ofNullable(proof);
  }

  /** Sentences on why there is no proof yet. Any thread may ask. */
  public List<String> obstacles() {
    return Stream.concat(hardestSubject.stream(), alarm.stream()).toList();
  }

  @Override
  public void close() {
    if (attempt != null) {
      attempt.close();
      attempt = null;
    }
  }
}
