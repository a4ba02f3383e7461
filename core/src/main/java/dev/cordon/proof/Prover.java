package dev.cordon.proof;

import dev.cordon.ir.CallCatalogue;
import dev.cordon.ir.Program;
import dev.cordon.property.LoopInvariant;
import dev.cordon.property.Settings;
import dev.cordon.search.CutPointExecutor.Alarm;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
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
   * @param stated as much of those invariants as a witness can say
   * @param assumptions what the paths took for granted
   * @param mayEnter false if it has shown that no path reaches the entry point
   */
  public record Proof(
      List<String> loops, List<LoopInvariant> stated, List<String> assumptions, boolean mayEnter) {}

  private final Program program;
  private final Settings settings;
  private final Deque<Precision> precisions;

  /** Attempts to repeat without shortcuts, once those with them are used up. */
  private final Deque<Precision> repeats = new ArrayDeque<>();

  private @Nullable ProofAttempt attempt;
  private boolean hasLists;

  /** The second precision only repeats the first, unless that has forgotten something. */
  private boolean repeatsFirst;

  private final Map<Long, Proof> proofs = new ConcurrentHashMap<>();

  /** The calls that still need a proof, and those of them that this attempt cannot give one. */
  private final Set<Long> open;

  private final Set<Long> alarmed = new HashSet<>();

  /** Why the first failed attempt failed, and the loop that needed the most invariants in it. */
  private volatile Optional<String> alarm = Optional.empty();

  private volatile Optional<String> hardestSubject = Optional.empty();

  /** Of the running attempt. */
  private Optional<String> firstAlarm = Optional.empty();

  /** Inputs are of any length, whatever limit the settings put on them. */
  public Prover(Program program, Settings settings) {
    this(program, settings, Precision.RISING);
  }

  Prover(Program program, Settings settings, List<Precision> precisions) {
    this.program = program;
    this.open = new HashSet<>(program.calls().wanted());
    this.precisions = new ArrayDeque<>(precisions);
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
        attempt != null ? attempt : new ProofAttempt(program, settings, nextPrecision());
    attempt = current;
    Optional<String> failure = Optional.empty();
    for (Alarm raised : advance(current)) {
      boolean isGeneral = raised.call() == CallCatalogue.NO_CALL;
      if (isGeneral || open.contains(raised.call())) {
        alarmed.addAll(isGeneral ? open : Set.of(raised.call()));
        failure = Optional.of(raised.sentence());
        firstAlarm = firstAlarm.or(() -> Optional.of(raised.sentence()));
      }
    }
    if (alarmed.containsAll(open) || current.hasSucceeded()) {
      conclude(current);
    }
    return failure;
  }

  private Precision nextPrecision() {
    if (repeatsFirst && precisions.size() > 1) {
      precisions.remove();
    }
    Precision next = precisions.peek();
    if (!repeats.isEmpty() && (next == null || next.shortcuts() == Precision.Shortcuts.AVOIDED)) {
      return repeats.remove();
    }
    next = precisions.remove();
    return next.needsLists() && !hasLists && !precisions.isEmpty() ? precisions.remove() : next;
  }

  /** Ends an attempt. An alarm in one call of a library does not spoil the proof of the others. */
  private void conclude(ProofAttempt ended) {
    ProofExplanation explanation = ended.explanation();
    List<String> assumptions = new ArrayList<>(ended.assumptions());
    assumptions.addAll(explanation.assumptions());
    for (long call : open) {
      if (!alarmed.contains(call)) {
        proofs.put(
            call,
            new Proof(
                explanation.sentences(),
                ended.statedInvariants(),
                assumptions,
                ended.hasEntered(call)));
      }
    }
    hasLists |= ended.hasLists();
    repeatsFirst = ended.isFirst() && !ended.hasForgotten();
    open.retainAll(alarmed);
    alarmed.clear();
    close();
    attempt = open.isEmpty() ? null : ended.restart().orElse(null);
    if (attempt == null && ended.withoutShortcuts().isPresent()) {
      repeats.add(ended.withoutShortcuts().get());
    } else if (attempt == null && alarm.isEmpty() && !ended.hasForgotten()) {
      alarm = firstAlarm;
      hardestSubject = explanation.hardestSubject();
    }
    firstAlarm = Optional.empty();
  }

  private static List<Alarm> advance(ProofAttempt attempt) {
    try {
      return attempt.advance();
    } catch (OutOfMemoryError | StackOverflowError e) {
      return List.of(new Alarm(CallCatalogue.NO_CALL, "the proof ran out of memory."));
    }
  }

  /** Whether it is at work, and only its coarsest abstractions have raised alarms. */
  boolean isPromising() {
    return !isFinished() && alarm.isEmpty() && firstAlarm.isEmpty();
  }

  /** Stops trying for a call in which a fault has been found. */
  public void abandon(long call) {
    open.remove(call);
  }

  /** Whether nothing is left to prove, or every abstraction has failed. */
  public boolean isFinished() {
    return open.isEmpty() || (attempt == null && precisions.isEmpty() && repeats.isEmpty());
  }

  /**
   * The proof for a call of a library, or for {@link CallCatalogue#NO_CALL}. Any thread may ask.
   */
  public Optional<Proof> proof(long call) {
    return Optional.ofNullable(proofs.get(call));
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
