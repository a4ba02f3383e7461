package dev.cordon.proof.invariant;

import dev.cordon.ir.Function;
import dev.cordon.machine.state.Checkpoint;
import dev.cordon.memory.CanonicalParts;
import dev.cordon.memory.ExecutionContext;
import dev.cordon.memory.ObjectImage;
import dev.cordon.memory.TerminatorCandidates;
import dev.cordon.memory.contents.Layer;
import dev.cordon.memory.object.Value;
import dev.cordon.memory.rules.Halt;
import dev.cordon.proof.numeric.AnyBytes;
import dev.cordon.proof.numeric.CandidateFact;
import dev.cordon.proof.numeric.ImplicationChains;
import dev.cordon.proof.shape.CanonicalShape;
import dev.cordon.proof.shape.HeapGraph;
import dev.cordon.proof.shape.HeapNode;
import dev.cordon.proof.shape.ListSegment;
import dev.cordon.proof.shape.NumericCell;
import dev.cordon.proof.shape.SegmentSummary;
import dev.cordon.property.Property;
import dev.cordon.search.CutPointExecutor;
import dev.cordon.solver.constraint.PathCondition;
import dev.cordon.solver.constraint.Subterms;
import dev.cordon.term.InputArray;
import dev.cordon.term.InputSupport;
import dev.cordon.term.Model;
import dev.cordon.term.Operation;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What holds at a loop head, a call or a return for the paths of one heap shape: a heap graph and
 * facts about its numbers. It starts as the state of one path, and is weakened until it covers
 * every path that arrives.
 */
public final class Invariant implements CandidateFact.View {
  private static final int MAX_LAYER_PARTS = 20_000;
  private static final int FEW_CELLS = 8;

  public final HeapGraph graph;
  public final CanonicalShape shape;
  public final Checkpoint origin;
  public final Function subject;

  /** Further functions whose constants are candidates for bounds. */
  final Set<Function> related;

  private final CutPointExecutor executor;
  private final ExecutionContext execution;
  private final String name;
  private final BoundWidening widening;
  private List<CandidateFact> facts = new ArrayList<>();
  private Model model;

  /** What follows from the facts and the cells; null until it is asked for after a change. */
  private @Nullable List<List<CandidateFact>> chains;

  private @Nullable PathCondition constraints;
  private final AnyBytes anyBytes;
  private int unknowns;

  /**
   * The name prefixes this invariant's unknowns, to keep them apart from those of other invariants.
   */
  Invariant(
      String name,
      Function subject,
      Set<Function> related,
      Checkpoint origin,
      HeapGraph graph,
      CanonicalShape shape,
      CutPointExecutor executor) {
    this.name = name;
    this.subject = subject;
    this.related = related;
    this.origin = origin;
    this.graph = graph;
    this.shape = shape;
    this.executor = executor;
    this.execution = executor.execution();
    this.model = origin.model();
    anyBytes = new AnyBytes(this, holds -> executor.implies(constraints(), holds, model));
    this.widening = new BoundWidening(this, executor);
    List<Term> original = originalTerms();
    List<Term> inherited = origin.constraints().relevantTo(original);
    if (executor.hasHelpers()) {
      // What is said of numbers that no variable holds any more would only fall later.
      InputSupport live =
          original.stream().map(Term::support).reduce(InputSupport.NONE, InputSupport::union);
      inherited.removeIf(constraint -> !live.includes(constraint.support()));
    }
    inherited.forEach(constraint -> facts.add(new CandidateFact.Inherited(constraint)));
  }

  /** The terms of the first path that still stand, and that each covered path has had too. */
  private List<Term> originalTerms() {
    CanonicalParts canonical = new CanonicalParts(execution.terms(), MAX_LAYER_PARTS);
    shape.cells().filter(cell -> !cell.general).forEach(cell -> canonical.addValue(cell.value));
    for (HeapNode node : shape.traversal.nodes) {
      if (node.rest != null && node.anyRest == null) {
        canonical.addLayer(node.rest);
      }
    }
    return canonical.symbolicTerms();
  }

  /** The inputs of those terms. One whose index is not constant stands for all of its source. */
  public List<Term> originalInputs() {
    return Subterms.inputs(Subterms.of(originalTerms())).stream()
        .filter(input -> !isOwn(input))
        .toList();
  }

  PathCondition constraints() {
    if (constraints == null) {
      PathCondition all = PathCondition.EMPTY;
      for (Term condition : conditions()) {
        all = SignedOrder.isSigned(condition) ? all : all.and(condition);
      }
      for (Term condition : conditions()) {
        all = all.and(SignedOrder.simplify(condition, all.ranges(), execution.terms()));
      }
      constraints = all;
    }
    return constraints;
  }

  private List<List<CandidateFact>> chains() {
    if (chains == null) {
      chains = ImplicationChains.of(facts);
    }
    return chains;
  }

  private void noteChange() {
    chains = null;
    constraints = null;
    anyBytes.clear();
  }

  /**
   * The numeric facts as terms. Facts about initialisation are left out, since the objects'
   * contents express them.
   */
  public List<Term> conditions() {
    return chains().stream()
        .map(List::getFirst)
        .filter(fact -> !fact.isOnContents())
        .map(fact -> fact.holds(this))
        .toList();
  }

  /** Values for the unknowns that meet the constraints. */
  Model model() {
    return model;
  }

  /** How many numbers and object contents have been replaced by unknowns. */
  public int unknowns() {
    return unknowns;
  }

  /**
   * Whether it stands where branches meet, and not in a cycle. A choice between two constants is no
   * counter there.
   */
  boolean isAtMerge() {
    Checkpoint.Activation top = origin.stack().getLast();
    return executor.isMergePoint(top.function(), top.block());
  }

  /**
   * Whether it stands at the entry of a summary, in a proof with helpers. Each weakening there
   * proves the callee anew, so it gives up at once what is unlikely to last.
   */
  boolean isAtHelperEntry() {
    return executor.hasHelpers() && graph.isCalleePart;
  }

  /** Whether a join with the path would make the bytes of one more object arbitrary. */
  boolean joinWouldHavoc(StateMatch match) {
    return !executor.takesBytesForData()
        && shape.traversal.nodes.stream()
            .anyMatch(
                node ->
                    node.anyRest == null
                        && !isBlank(node)
                        && !hasSameRest(node, match.counterpart(node)));
  }

  /** Whether a block beside a list has no bytes worth keeping but its cells. */
  private boolean isBlank(HeapNode node) {
    return !shape.traversal.segments.isEmpty()
        && node.isBlock()
        && node.size.bits().isConstant()
        && (node.rest instanceof Layer.Residue || node.rest instanceof Layer.Arbitrary);
  }

  /** Weakens this invariant until it covers the path. Returns false if it already did. */
  boolean join(StateMatch match) {
    boolean changed = joinSummaries(match);
    List<HeapNode> havocked = new ArrayList<>(shape.traversal.nodes);
    havocked.removeIf(
        node ->
            node.anyRest != null
                || (hasSameRest(node, match.counterpart(node))
                    && !isPartlyFilled(node, match)
                    && !mayLoseTerminator(node, match)
                    && !mayLosePrefix(node, match)
                    && !mayLoseIndices(node, match)));
    List<NumericCell> terminators = matchTerminators(match, havocked);
    List<NumericCell> varying = new ArrayList<>();
    match
        .values()
        .forEach(
            (place, value) -> {
              if (!covers(place, value)
                  || (terminators.contains(place) && usesOwnUnknown(place.bits()))) {
                varying.add(place);
              }
            });
    Checkpoint path = match.checkpoint;
    List<CandidateFact> kept =
        Houdini.impliedOfChains(chains(), match, executor, path.constraints(), path.model());
    boolean isWeakened = kept.size() < facts.size();
    if (isWeakened && executor.widensEagerly()) {
      widening.anticipate(facts, kept, match);
    }
    if (varying.isEmpty() && havocked.isEmpty() && !isWeakened) {
      return changed;
    }
    CandidateSelection candidates = new CandidateSelection(this, match, varying, executor);
    varying.forEach(candidates::addForNumber);
    terminators.forEach(candidates::addForNumber);
    if (!varying.isEmpty()) {
      candidates.addRooms();
    }
    if (!varying.isEmpty() || !havocked.isEmpty()) {
      candidates.addCopies();
    }
    if (executor.guessesSums()) {
      candidates.addIndices(havocked);
    }
    if (isWeakened) {
      candidates.addRanges();
    }
    if (execution.specification().checks(Property.VALID_INIT)) {
      candidates.addPrefixes(havocked);
    }
    List<CandidateFact> guesses = candidates.without(facts);
    if (isAtHelperEntry()) {
      guesses.removeIf(widening::isLikelyToFall);
    }
    guesses = Houdini.satisfied(guesses, match, path.model());
    guesses = implied(guesses, this, constraints(), model);
    guesses = implied(guesses, match, path.constraints(), path.model());
    if (!executor.takesBytesForData()) {
      kept.addAll(valueSets(kept, guesses, varying, match));
    }
    kept.addAll(guesses);
    facts = CandidateFact.Initialised.withoutNeedless(kept);
    generalise(match, varying, havocked);
    noteChange();
    return true;
  }

  @Override
  public ExecutionContext execution() {
    return execution;
  }

  @Override
  public Term valueOf(NumericCell place) {
    return place.bits();
  }

  @Override
  public ObjectImage imageOf(HeapNode node) {
    return node.image();
  }

  @Override
  public Value anyByteOf(HeapNode node) {
    return anyBytes.of(node);
  }

  /**
   * Those that the path has refuted but a few more values would mend, and those for new prefixes
   * and varying characters.
   */
  private List<CandidateFact> valueSets(
      List<CandidateFact> kept,
      List<CandidateFact> added,
      List<NumericCell> varying,
      StateMatch match) {
    List<CandidateFact.ValueSet> narrow = new ArrayList<>();
    for (CandidateFact fact : facts) {
      if (fact instanceof CandidateFact.ValueSet old
          && !kept.contains(old)
          && (!(old instanceof CandidateFact.Elements some) || kept.contains(some.prefix()))) {
        narrow.add(old);
      }
    }
    List<CandidateFact.ValueSet> seeds = new ArrayList<>();
    added.forEach(fact -> ValueSets.seed(fact).ifPresent(seeds::add));
    List<NumericCell> loosened = new ArrayList<>(varying);
    if (facts.stream()
        .anyMatch(fact -> fact instanceof CandidateFact.Inherited && !kept.contains(fact))) {
      match.values().keySet().stream()
          .filter(
              place ->
                  place.value.width() == Byte.SIZE
                      && !place.bits().isConstant()
                      && !varying.contains(place))
          .filter(
              place ->
                  facts.stream()
                      .noneMatch(
                          fact -> fact instanceof CandidateFact.Member && fact.mentions(place)))
          .forEach(loosened::add);
    }
    for (NumericCell place : loosened) {
      if (place.value.width() <= Long.SIZE
          && !place.general
          && isChoice(place)
          && place.value.unset() == null
          && !match.differsInUnset(place)) {
        seeds.add(new CandidateFact.Member(place, List.of()));
      }
    }
    seeds.forEach(
        seed ->
            ValueSets.widened(seed, this, executor, constraints(), model).ifPresent(narrow::add));
    List<CandidateFact> holding = new ArrayList<>();
    narrow.forEach(
        fact ->
            ValueSets.widened(
                    fact, match, executor, match.checkpoint.constraints(), match.checkpoint.model())
                .ifPresent(holding::add));
    return holding;
  }

  private boolean isChoice(NumericCell place) {
    return shape.scalars.contains(place)
        || (place.value.width() == Byte.SIZE
            && shape.traversal.nodes.stream()
                .anyMatch(
                    node ->
                        node.numbers.size() <= FEW_CELLS
                            && node.size.bits().isConstant()
                            && node.numbers.containsValue(place)));
  }

  private boolean joinSummaries(StateMatch match) {
    boolean changed = false;
    for (int i = 0; i < shape.traversal.segments.size(); i++) {
      ListSegment segment = shape.traversal.segments.get(i);
      SegmentSummary union = segment.summary.union(match.shape.traversal.segments.get(i).summary);
      changed |= !union.equals(segment.summary);
      segment.summary = union;
    }
    return changed;
  }

  /**
   * Whether the cell covers the value. An uninitialised cell covers any value, since every use of
   * it raises an alarm.
   */
  private static boolean covers(NumericCell place, Value value) {
    return place.value.unsetMask().isOnes()
        || (place.value.unsetMask().equals(value.unsetMask())
            && (place.general || place.bits().equals(value.bits())));
  }

  private boolean hasSameRest(HeapNode kept, HeapNode arrived) {
    if (kept.rest == null || arrived.rest == null) {
      return true;
    }
    List<Object> mine = partsOf(kept.rest);
    return mine.size() <= MAX_LAYER_PARTS && mine.equals(partsOf(arrived.rest));
  }

  private List<Object> partsOf(Layer layer) {
    CanonicalParts canonical = new CanonicalParts(execution.terms(), MAX_LAYER_PARTS);
    canonical.addLayer(layer);
    return canonical.parts();
  }

  /**
   * Whether the path and the invariant differ in which bytes of an object are initialised. Numeric
   * cells cannot describe both; only a fact about an initialised prefix can.
   */
  private static boolean isPartlyFilled(HeapNode node, StateMatch match) {
    return node.rest != null
        && !(node.rest instanceof Layer.Uniform uniform && uniform.each().unset() == null)
        && node.numbers.values().stream().anyMatch(place -> match.differsInUnset(place));
  }

  /**
   * Whether an array has been filled to a place that only the counters tell, and these are about to
   * become unknowns.
   */
  private boolean mayLosePrefix(HeapNode node, StateMatch match) {
    return executor.guessesSums()
        && execution.specification().checks(Property.VALID_INIT)
        && node.rest instanceof Layer.Write
        && match.constantsChanged() > 0;
  }

  /** The elements of an array of any length get no facts of their own as they become unknowns. */
  private boolean mayLoseIndices(HeapNode node, StateMatch match) {
    return executor.guessesSums()
        && node.rest != null
        && node.size.initial.bits().is(Operation.MUL)
        && node.numbers.values().stream()
            .anyMatch(cell -> !covers(cell, Objects.requireNonNull(match.values().get(cell))));
  }

  /** Whether a cell is about to become an unknown that may be the very byte which ends a string. */
  private static boolean mayLoseTerminator(HeapNode node, StateMatch match) {
    boolean isOnTop = node.rest instanceof Layer.Write write && write.value().bits().isZero();
    return node.rest != null
        && !(node.rest instanceof Layer.OnDemand)
        && node.numbers.values().stream()
            .filter(
                place ->
                    isOnTop
                        || (place.value.width() == Byte.SIZE
                            && place.bits().isZero()
                            && !node.size.bits().isConstant()))
            .anyMatch(place -> !covers(place, Objects.requireNonNull(match.values().get(place))));
  }

  /**
   * Matches each string terminator of the invariant with that of the path, and adds a terminator
   * cell to each object whose bytes are about to become arbitrary. Returns the new cells.
   */
  private List<NumericCell> matchTerminators(StateMatch match, List<HeapNode> havocked) {
    List<NumericCell> added = new ArrayList<>();
    Checkpoint path = match.checkpoint;
    for (HeapNode node : shape.traversal.nodes) {
      NumericCell known = node.terminator;
      if (known == null && (!havocked.contains(node) || executor.takesBytesForData())) {
        continue;
      }
      Optional<Term> theirs = Optional.empty();
      for (int unit : known == null ? TerminatorCandidates.UNITS : List.of(node.terminatorSize)) {
        theirs = terminatorOf(match.counterpart(node), unit, path.constraints(), path.model());
        if (known == null && theirs.isPresent()) {
          Optional<Term> mine = terminatorOf(node, unit, constraints(), model);
          if (mine.isPresent()) {
            Term offset = mine.get();
            known =
                new NumericCell(
                    Value.of(usesOwnUnknown(offset) ? Term.constant(offset.width(), 0) : offset));
            known.value = Value.of(offset);
            node.terminator = known;
            node.terminatorSize = unit;
            facts.add(new CandidateFact.Terminated(node, CandidateFact.Quantity.of(known), unit));
            noteChange();
            added.add(known);
            break;
          }
        }
      }
      if (known != null) {
        int width = known.bits().width();
        match.values().put(known, theirs.map(Value::of).orElse(Value.unset(width, "", null)));
      }
    }
    return added;
  }

  /**
   * Whether a term mentions an unknown of this invariant. On an arriving path that unknown means
   * the value of the turn before, so such a term can be neither kept in a cell nor used in a fact.
   */
  private boolean usesOwnUnknown(Term term) {
    return Subterms.inputs(Subterms.of(List.of(term))).stream().anyMatch(this::isOwn);
  }

  /** Whether a term is made only of inputs that mean the same on each covered path. */
  boolean isFixed(Term term) {
    return originalInputs().containsAll(Subterms.inputs(Subterms.of(List.of(term))));
  }

  private boolean isOwn(Term input) {
    return input.source().name().startsWith(name + " ");
  }

  private Optional<Term> terminatorOf(
      HeapNode node, int unit, PathCondition constraints, Model start) {
    Terms terms = execution.terms();
    ObjectImage image = node.image();
    for (Term offset : TerminatorCandidates.in(image, node.size.bits(), unit, terms)) {
      Term ends = TerminatorCandidates.isAt(image, node.size.bits(), offset, unit, execution);
      if (start.satisfies(ends) && executor.solve(constraints, terms.not(ends), start).isEmpty()) {
        return Optional.of(offset);
      }
    }
    return Optional.empty();
  }

  private List<CandidateFact> implied(
      List<CandidateFact> candidates,
      CandidateFact.View view,
      PathCondition constraints,
      Model start) {
    return Houdini.implied(candidates, view, executor, constraints, start);
  }

  /**
   * Replaces whatever differs on the path by fresh unknowns, and takes a model in which these have
   * the path's values.
   */
  private void generalise(StateMatch match, List<NumericCell> varying, List<HeapNode> havocked) {
    Model at = match.checkpoint.model();
    for (NumericCell place : varying) {
      Value arrived = Objects.requireNonNull(match.values().get(place));
      int width = arrived.width();
      if (width > Long.SIZE) {
        throw Halt.unsupported("a changing number of more than 64 bits");
      }
      boolean defined = arrived.unset() == null && place.value.unset() == null;
      place.general = defined;
      place.value =
          defined
              ? Value.of(execution.terms().input(freshSource(width), 0))
              : Value.unset(width, "", null);
      facts.removeIf(fact -> !defined && fact.mentions(place));
    }
    model = at;
    match
        .values()
        .forEach(
            (place, value) -> {
              if (place.general) {
                model = model.with(place.bits().source(), 0, at.evaluate(value.bits()).value());
              }
            });
    for (HeapNode node : havocked) {
      if (node.rest instanceof Layer.OnDemand) {
        throw Halt.unsupported("a change to the program's arguments");
      }
      node.anyRest = freshSource(8);
    }
    for (HeapNode node : shape.traversal.nodes) {
      if (node.anyRest != null) {
        new Havoc(facts, this).apply(node, node.anyRest);
      }
    }
    for (CandidateFact fact : facts) {
      if (fact instanceof CandidateFact.Copied copied && copied.node().anyRest != null) {
        long index = model.evaluate(copied.index(this)).value();
        model = model.with(copied.node().anyRest, index, model.evaluate(copied.copy(this)).value());
      }
    }
  }

  private InputArray freshSource(int width) {
    return new InputArray(name + " " + unknowns++, width);
  }
}
