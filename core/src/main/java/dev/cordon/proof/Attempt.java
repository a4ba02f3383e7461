package dev.cordon.proof;

import dev.cordon.ir.Function;
import dev.cordon.ir.Global;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Program;
import dev.cordon.machine.state.Checkpoint;
import dev.cordon.memory.Execution;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.Storage;
import dev.cordon.memory.rules.Halt;
import dev.cordon.proof.invariant.Invariant;
import dev.cordon.proof.invariant.Invariants;
import dev.cordon.proof.invariant.Lessons;
import dev.cordon.proof.invariant.Revival;
import dev.cordon.proof.recursion.Summaries;
import dev.cordon.proof.shape.Folding;
import dev.cordon.proof.shape.Ghosts;
import dev.cordon.proof.shape.Graph;
import dev.cordon.proof.shape.Survey;
import dev.cordon.property.Settings;
import dev.cordon.search.Stretches;
import dev.cordon.term.Term;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.SequencedSet;
import org.jspecify.annotations.Nullable;

/** One search for invariants, at one precision. It succeeds when no invariant changes any more. */
final class Attempt implements Stretches.Abstraction, AutoCloseable {
  private final Program program;
  private final Settings settings;
  private final Precision precision;
  private final Lessons lessons;
  private final int lessonsAtStart;
  private final Stretches stretches;
  private final Ghosts ghosts;
  private final Loops heads = new Loops();
  private final Invariants loops;
  private final Summaries summaries;
  private final SequencedSet<Invariant> changed = new LinkedHashSet<>();

  /** Whether the paths that are running lack their callers, and the globals that those keep. */
  private boolean isInContext;

  Attempt(Program program, Settings settings, Precision precision) {
    this(program, settings, precision, new Lessons(precision.kinship()));
  }

  private Attempt(Program program, Settings settings, Precision precision, Lessons lessons) {
    this.program = program;
    this.settings = settings;
    this.precision = precision;
    this.lessons = lessons;
    lessonsAtStart = lessons.count();
    stretches = new Stretches(program, settings, this);
    ghosts = new Ghosts(stretches.execution());
    loops = new Invariants("loop", stretches, precision.variants());
    summaries = new Summaries(stretches, ghosts, lessons, precision.variants());
  }

  /** The same attempt from the start, if this one has learnt something that makes it worthwhile. */
  Optional<Attempt> again() {
    return lessons.count() > lessonsAtStart
        ? Optional.of(new Attempt(program, settings, precision, lessons))
        : Optional.empty();
  }

  boolean hasSucceeded() {
    return stretches.isIdle() && changed.isEmpty() && summaries.isIdle();
  }

  /** Works a little, and says what ends the attempt, if anything does. */
  Optional<String> advance() {
    if (!stretches.isIdle()) {
      return stretches.advance();
    }
    ghosts.clear();
    try {
      if (changed.isEmpty()) {
        isInContext = summaries.advance();
      } else {
        revive(changed.removeFirst());
      }
      return Optional.empty();
    } catch (Halt halt) {
      return Optional.of("the proof stopped at " + ((Halt.GaveUp) halt.ending()).subject() + ".");
    }
  }

  List<String> assumptions() {
    return stretches.assumptions();
  }

  Account account() {
    return new Account(
        heads,
        loops.all.stream().filter(invariant -> !summaries.isObsolete(invariant)).toList(),
        summaries.entries.all);
  }

  @Override
  public boolean isLoopHead(Function function, int block) {
    return heads.at(function, block).isPresent();
  }

  @Override
  public int librarySplits() {
    return precision.librarySplits();
  }

  @Override
  public Duration queryLimit() {
    return precision.queryLimit();
  }

  @Override
  public boolean skimsStrings() {
    return precision.strings() == Precision.Strings.SKIMMED;
  }

  @Override
  public void cut(Checkpoint path) {
    Invariants.Filing loop = loops.file(path, graphOf(path), path.stack().getLast().function());
    if (loop.isChanged()) {
      changed.add(loop.invariant());
    }
  }

  @Override
  public void recurs(Function function) {
    if (precision.recursion() == Precision.Recursion.SUMMARISED) {
      lessons.learnRecursion(function);
    }
  }

  @Override
  public boolean summarises(Function function) {
    return lessons.isRecursive(function);
  }

  @Override
  public void call(Checkpoint path) {
    summaries.call(path, graphOf(path));
  }

  @Override
  public void leave(Checkpoint path) {
    summaries.leave(path, graphOf(path));
  }

  @Override
  public void touch(@Nullable Instruction by, MemoryObject object, Term offset, Term size) {
    if (isInContext
        && object.storage() != Storage.CONSTANT
        && object.symbol() instanceof Global global) {
      lessons.learnFootprint(global);
    }
    if (by != null && object.storage() == Storage.HEAP && offset.isConstant()) {
      lessons.families.noteUse(by, object, offset.value());
    }
    ghosts.unfoldAt(object, offset, size);
  }

  @Override
  public void close() {
    stretches.close();
  }

  private void revive(Invariant loop) {
    if (!summaries.isObsolete(loop)) {
      isInContext = summaries.isInContext(loop);
      stretches.start(Revival.of(loop, ghosts));
    }
  }

  private Graph graphOf(Checkpoint path) {
    Execution execution = stretches.execution();
    Graph graph = Survey.of(path, execution, ghosts);
    new Folding(graph, execution, lessons.families, precision.lengths()).foldAll();
    return graph;
  }
}
