package dev.cordon.proof;

import dev.cordon.ir.Program;
import dev.cordon.proof.Attempt.Precision;
import dev.cordon.symbolic.Conditions;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Tries to prove a program safe for any number of turns of its loops. It never finds a fault: an
 * alarm on an abstract path only sends it to a finer abstraction. It can be paused and resumed.
 */
public final class Prover implements AutoCloseable {
  private static final List<Precision> PRECISIONS =
      List.of(
          new Precision(3, Lengths.ANY, Families.Kinship.BY_USE),
          new Precision(8, Lengths.NONE, Families.Kinship.BY_USE),
          new Precision(40, Lengths.NONE, Families.Kinship.NEVER));

  /**
   * A proof.
   *
   * @param loops a sentence for each loop that needed an invariant
   * @param assumptions what the paths took for granted
   */
  public record Proof(List<String> loops, List<String> assumptions) {}

  private final Program program;
  private final Conditions conditions;
  private final Iterator<Precision> precisions = PRECISIONS.iterator();
  private @Nullable Attempt attempt;
  private volatile @Nullable Proof proof;
  private volatile String obstacle = "";

  /** Inputs are of any length, whatever limit the conditions put on them. */
  public Prover(Program program, Conditions conditions) {
    this.program = program;
    this.conditions =
        new Conditions(conditions.specification(), conditions.allocation(), OptionalLong.empty());
  }

  /** Works for about this long, or until it is finished. */
  public void prove(Duration slice) {
    long start = System.nanoTime();
    while (!isFinished() && System.nanoTime() - start < slice.toNanos()) {
      Attempt current =
          attempt != null ? attempt : new Attempt(program, conditions, precisions.next());
      attempt = current;
      Optional<String> failure = advance(current);
      if (failure.isPresent()) {
        obstacle = failure.get();
        close();
        attempt = current.again().orElse(null);
      } else if (current.hasSucceeded()) {
        proof = new Proof(current.loops(), current.assumptions());
        close();
      }
    }
    if (attempt != null) {
      attempt
          .hardestLoop()
          .ifPresent(
              at ->
                  obstacle =
                      at.file()
                          + ":"
                          + at.line()
                          + ": no invariant was found for this loop in time.");
    }
  }

  private static Optional<String> advance(Attempt attempt) {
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

  /** A sentence on why there is no proof yet, or nothing. Any thread may ask. */
  public String obstacle() {
    return obstacle;
  }

  @Override
  public void close() {
    if (attempt != null) {
      attempt.close();
      attempt = null;
    }
  }
}
