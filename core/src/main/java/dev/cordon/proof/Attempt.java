package dev.cordon.proof;

import dev.cordon.ir.Instruction;
import dev.cordon.ir.Location;
import dev.cordon.ir.Program;
import dev.cordon.memory.Execution;
import dev.cordon.memory.Halt;
import dev.cordon.memory.MemoryObject;
import dev.cordon.memory.Storage;
import dev.cordon.symbolic.Checkpoint;
import dev.cordon.symbolic.Conditions;
import dev.cordon.symbolic.Stretches;
import dev.cordon.term.Term;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One search for invariants, at one precision. It succeeds when no invariant changes any more. */
final class Attempt implements Stretches.Abstraction, AutoCloseable {
  private static final int MAX_INVARIANTS = 50_000;

  /**
   * How much is remembered.
   *
   * @param variants how many paths of one shape are kept apart by their constants
   * @param blur lengths that any list of several blocks is taken to have
   */
  record Precision(int variants, Lengths blur, Families.Kinship kinship) {}

  private final Program program;
  private final Conditions conditions;
  private final int treesAtStart;
  private final Precision precision;
  private final Stretches stretches;
  private final Families families;
  private final Ghosts ghosts;
  private final Map<List<Object>, List<Invariant>> invariants = new HashMap<>();
  private final Map<Location, List<Invariant>> byLoop = new LinkedHashMap<>();
  private final Set<Invariant> changed = new LinkedHashSet<>();
  private int count;

  Attempt(Program program, Conditions conditions, Precision precision) {
    this(program, conditions, precision, new Families(precision.kinship));
  }

  private Attempt(Program program, Conditions conditions, Precision precision, Families families) {
    this.program = program;
    this.conditions = conditions;
    this.treesAtStart = families.trees();
    this.precision = precision;
    this.families = families;
    this.stretches = new Stretches(program, conditions, this);
    this.ghosts = new Ghosts(stretches.execution());
  }

  /** The same attempt from the start, if this one has learnt something that makes it worthwhile. */
  Optional<Attempt> again() {
    return families.trees() > treesAtStart
        ? Optional.of(new Attempt(program, conditions, precision, families))
        : Optional.empty();
  }

  boolean hasSucceeded() {
    return stretches.isIdle() && changed.isEmpty();
  }

  /** Works a little, and says what ends the attempt, if anything does. */
  Optional<String> advance() {
    if (stretches.isIdle()) {
      Invariant next = changed.iterator().next();
      changed.remove(next);
      ghosts.clear();
      stretches.start(Revival.of(next, ghosts));
    }
    return stretches.advance();
  }

  List<String> assumptions() {
    return stretches.assumptions();
  }

  /** A sentence for each loop that needed an invariant. */
  List<String> loops() {
    List<String> sentences = new ArrayList<>();
    byLoop.forEach((at, cases) -> sentences.add(describe(at, cases)));
    return sentences;
  }

  /** The loop that has needed the most cases. */
  Optional<Location> hardestLoop() {
    return byLoop.entrySet().stream()
        .max(Comparator.comparingInt(loop -> loop.getValue().size()))
        .map(Map.Entry::getKey);
  }

  @Override
  public void cut(Checkpoint checkpoint) {
    Execution execution = stretches.execution();
    Graph graph = Survey.of(checkpoint, execution, ghosts);
    new Folding(graph, execution, families, precision.blur).foldAll();
    Outline outline = new Outline(graph);
    List<Invariant> alike = invariants.computeIfAbsent(outline.key, shape -> new ArrayList<>());
    Invariant closest = null;
    Arrival match = null;
    for (Invariant candidate : alike.reversed()) {
      Arrival arrival = new Arrival(candidate, checkpoint, outline, execution);
      if (match == null || arrival.constantsChanged() < match.constantsChanged()) {
        closest = candidate;
        match = arrival;
      }
    }
    if (closest != null
        && match != null
        && (match.constantsChanged() == 0 || alike.size() >= precision.variants)) {
      if (closest.absorb(match)) {
        changed.add(closest);
      }
      return;
    }
    if (++count > MAX_INVARIANTS
        || outline.reach.nodes.stream().filter(Node::isBlock).count() > 64) {
      throw Halt.unsupported("a heap that does not settle into lists and trees");
    }
    Invariant invariant =
        new Invariant("invariant " + count, checkpoint, graph, outline, stretches);
    alike.add(invariant);
    changed.add(invariant);
    byLoop.computeIfAbsent(headOf(checkpoint), loop -> new ArrayList<>()).add(invariant);
  }

  @Override
  public void touch(@Nullable Instruction by, MemoryObject object, Term offset, Term size) {
    if (by != null && object.storage() == Storage.HEAP && offset.isConstant()) {
      families.noteUse(by, object, offset.value());
    }
    ghosts.unfoldAt(object, offset, size);
  }

  @Override
  public void close() {
    stretches.close();
  }

  private static Location headOf(Checkpoint checkpoint) {
    Checkpoint.Activation top = checkpoint.stack().getLast();
    Location at = top.function().body().blocks().get(top.block()).instructions().getLast().at();
    return new Location(at.file(), at.line(), 0);
  }

  private static String describe(Location at, List<Invariant> cases) {
    List<String> means = new ArrayList<>();
    if (cases.stream().anyMatch(invariant -> !invariant.outline.reach.gaps.isEmpty())) {
      means.add("linked blocks of any number");
    }
    if (cases.stream().anyMatch(invariant -> invariant.unknowns() > 0)) {
      means.add("the values that change");
    }
    return at.file()
        + ":"
        + at.line()
        + ": the loop is safe for any number of turns, by an invariant of "
        + cases.size()
        + (cases.size() == 1 ? " case" : " cases")
        + (means.isEmpty() ? "" : " over " + String.join(" and ", means))
        + ".";
  }
}
