package dev.cordon.proof.invariant;

import dev.cordon.ir.Function;
import dev.cordon.machine.state.Checkpoint;
import dev.cordon.memory.Execution;
import dev.cordon.memory.Image;
import dev.cordon.memory.Shape;
import dev.cordon.memory.Terminators;
import dev.cordon.memory.contents.Layer;
import dev.cordon.memory.object.Value;
import dev.cordon.memory.object.Window;
import dev.cordon.memory.rules.Halt;
import dev.cordon.proof.numeric.Fact;
import dev.cordon.proof.shape.Gap;
import dev.cordon.proof.shape.Graph;
import dev.cordon.proof.shape.Node;
import dev.cordon.proof.shape.Outline;
import dev.cordon.proof.shape.Scalar;
import dev.cordon.proof.shape.Summary;
import dev.cordon.property.Property;
import dev.cordon.search.Stretches;
import dev.cordon.solver.constraint.Constraints;
import dev.cordon.term.Model;
import dev.cordon.term.Source;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * What holds at a loop head, a call or a return for the paths of one shape: a heap graph and facts
 * about its numbers. It starts as one path, and is weakened until every path that arrives is an
 * instance.
 */
public final class Invariant implements Fact.View {
  private static final int MAX_LAYER_PARTS = 20_000;

  public final Graph graph;
  public final Outline outline;
  public final Checkpoint origin;
  public final Function subject;

  private final Stretches stretches;
  private final Execution execution;
  private final String name;
  private List<Fact> facts = new ArrayList<>();
  private Model model;
  private int unknowns;

  /** The name keeps its unknowns apart from those of other invariants. */
  Invariant(
      String name,
      Function subject,
      Checkpoint origin,
      Graph graph,
      Outline outline,
      Stretches stretches) {
    this.name = name;
    this.subject = subject;
    this.origin = origin;
    this.graph = graph;
    this.outline = outline;
    this.stretches = stretches;
    this.execution = stretches.execution();
    this.model = origin.model();
    Shape shape = new Shape(origin.memory(), execution.terms(), MAX_LAYER_PARTS);
    outline.scalars.forEach(place -> shape.addValue(place.value));
    for (Node node : outline.reach.nodes) {
      node.numbers.values().forEach(place -> shape.addValue(place.value));
      if (node.rest != null) {
        shape.addLayer(node.rest);
      }
    }
    origin
        .constraints()
        .relevantTo(shape.symbolicTerms())
        .forEach(constraint -> facts.add(new Fact.Inherited(constraint)));
  }

  Constraints constraints() {
    Constraints constraints = Constraints.EMPTY;
    for (Term condition : conditions()) {
      constraints = constraints.and(condition);
    }
    return constraints;
  }

  /** The facts about numbers. Those about initialisation are a part of the objects' bytes. */
  public List<Term> conditions() {
    return facts.stream()
        .filter(fact -> !(fact instanceof Fact.Initialised))
        .map(fact -> fact.holds(this))
        .toList();
  }

  /** Values for the unknowns that meet the constraints. */
  Model model() {
    return model;
  }

  /** How many of its numbers and stretches of bytes have become unknowns. */
  public int unknowns() {
    return unknowns;
  }

  /** Whether absorbing the path would make it forget the bytes of one more object. */
  boolean isBlurredBy(Arrival arrival) {
    return outline.reach.nodes.stream()
        .anyMatch(node -> node.anyRest == null && !hasSameRest(node, arrival.counterpart(node)));
  }

  /** Weakens this until the path is an instance of it; false if it already was. */
  boolean absorb(Arrival arrival) {
    boolean changed = absorbSummaries(arrival);
    List<Node> blurred = new ArrayList<>(outline.reach.nodes);
    blurred.removeIf(
        node ->
            node.anyRest != null
                || (hasSameRest(node, arrival.counterpart(node))
                    && !isPartlyFilled(node, arrival)));
    List<Scalar> terminators = matchTerminators(arrival, blurred);
    List<Scalar> varying = new ArrayList<>();
    arrival
        .values()
        .forEach(
            (place, value) -> {
              if (!allows(place, value)) {
                varying.add(place);
              }
            });
    Checkpoint path = arrival.checkpoint;
    List<Fact> kept = holding(facts, arrival, path.constraints(), path.model());
    boolean isWeakened = kept.size() < facts.size();
    if (varying.isEmpty() && blurred.isEmpty() && !isWeakened) {
      return changed;
    }
    Proposals proposals = new Proposals(this, arrival, varying);
    varying.forEach(proposals::addForNumber);
    terminators.forEach(proposals::addForNumber);
    if (isWeakened) {
      proposals.addRanges();
    }
    if (execution.specification().checks(Property.VALID_INIT)) {
      proposals.addPrefixes(blurred);
    }
    List<Fact> guesses = proposals.besides(facts);
    guesses.removeIf(
        fact ->
            !(fact instanceof Fact.Initialised) && !path.model().satisfies(fact.holds(arrival)));
    guesses = holding(guesses, this, constraints(), model);
    kept.addAll(holding(guesses, arrival, path.constraints(), path.model()));
    facts = Fact.Initialised.withoutNeedless(kept);
    generalise(arrival, varying, blurred);
    return true;
  }

  @Override
  public Execution execution() {
    return execution;
  }

  @Override
  public Term valueOf(Scalar place) {
    return place.bits();
  }

  @Override
  public Image imageOf(Node node) {
    return node.image();
  }

  private boolean absorbSummaries(Arrival arrival) {
    boolean changed = false;
    for (int i = 0; i < outline.reach.gaps.size(); i++) {
      Gap gap = outline.reach.gaps.get(i);
      Summary union = gap.summary.union(arrival.outline.reach.gaps.get(i).summary);
      changed |= !union.equals(gap.summary);
      gap.summary = union;
    }
    return changed;
  }

  /** An uninitialised place allows any value: every use of it is an alarm. */
  private static boolean allows(Scalar place, Value value) {
    return place.value.unsetMask().isOnes()
        || (place.value.unsetMask().equals(value.unsetMask())
            && (place.general || place.bits().equals(value.bits())));
  }

  private boolean hasSameRest(Node kept, Node arrived) {
    if (kept.rest == null || arrived.rest == null) {
      return true;
    }
    List<Object> mine = partsOf(kept.rest);
    return mine.size() <= MAX_LAYER_PARTS && mine.equals(partsOf(arrived.rest));
  }

  private List<Object> partsOf(Layer layer) {
    Shape shape = new Shape(origin.memory(), execution.terms(), MAX_LAYER_PARTS);
    shape.addLayer(layer);
    return shape.parts();
  }

  /**
   * Whether the path has initialised other bytes of an object than this has. Only a prefix can
   * describe both, which a place for each scalar cannot.
   */
  private static boolean isPartlyFilled(Node node, Arrival arrival) {
    return node.rest != null
        && !(node.rest instanceof Layer.Uniform uniform && uniform.each().unset() == null)
        && node.numbers.values().stream().anyMatch(place -> arrival.differsInUnset(place));
  }

  /**
   * Finds the zero that a string has on the path, and gives one to each object that is about to be
   * blurred. Returns the places that are new.
   */
  private List<Scalar> matchTerminators(Arrival arrival, List<Node> blurred) {
    List<Scalar> added = new ArrayList<>();
    Checkpoint path = arrival.checkpoint;
    for (Node node : outline.reach.nodes) {
      Scalar known = node.terminator;
      if (known == null && !blurred.contains(node)) {
        continue;
      }
      Optional<Term> theirs = Optional.empty();
      for (int unit : known == null ? Terminators.UNITS : List.of(node.terminatorSize)) {
        theirs = terminatorOf(arrival.counterpart(node), unit, path.constraints(), path.model());
        if (known == null && theirs.isPresent()) {
          Optional<Term> mine = terminatorOf(node, unit, constraints(), model);
          if (mine.isPresent()) {
            known = new Scalar(Value.of(mine.get()));
            node.terminator = known;
            node.terminatorSize = unit;
            facts.add(new Fact.Terminated(node, Fact.Quantity.of(known), unit));
            added.add(known);
            break;
          }
        }
      }
      if (known != null) {
        int width = known.bits().width();
        arrival.values().put(known, theirs.map(Value::of).orElse(Value.unset(width, "", null)));
      }
    }
    return added;
  }

  private Optional<Term> terminatorOf(Node node, int unit, Constraints constraints, Model start) {
    Terms terms = execution.terms();
    Image image = node.image();
    for (Term offset : Terminators.in(image, node.size.bits(), unit, terms)) {
      Term ends = Terminators.isAt(image, node.size.bits(), offset, unit, execution);
      if (start.satisfies(ends) && stretches.solve(constraints, terms.not(ends), start).isEmpty()) {
        return Optional.of(offset);
      }
    }
    return Optional.empty();
  }

  /** Those facts that follow from the constraints. Each counterexample removes at least one. */
  private List<Fact> holding(
      List<Fact> candidates, Fact.View view, Constraints constraints, Model start) {
    Terms terms = execution.terms();
    List<Fact> result = new ArrayList<>(candidates);
    Map<Fact, Term> open = new LinkedHashMap<>();
    for (Fact fact : candidates) {
      Term holds = fact.holds(view);
      if (!constraints.contains(holds) && constraints.range(holds).low() == 0) {
        open.put(fact, holds);
      }
    }
    Optional<Model> counterexample = Optional.of(start);
    Set<Fact> refuted = new HashSet<>();
    while (counterexample.isPresent()) {
      Model example = counterexample.get();
      Term all = Term.TRUE;
      for (Map.Entry<Fact, Term> fact : open.entrySet()) {
        if (example.satisfies(fact.getValue())) {
          all = terms.and(all, fact.getValue());
        } else {
          refuted.add(fact.getKey());
        }
      }
      open.keySet().removeAll(refuted);
      counterexample =
          open.isEmpty() ? Optional.empty() : stretches.solve(constraints, terms.not(all), start);
    }
    result.removeAll(refuted);
    return result;
  }

  /** Puts unknowns where the path differs, and takes a model in which they have its values. */
  private void generalise(Arrival arrival, List<Scalar> varying, List<Node> blurred) {
    Model at = arrival.checkpoint.model();
    for (Scalar place : varying) {
      Value arrived = Objects.requireNonNull(arrival.values().get(place));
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
    arrival
        .values()
        .forEach(
            (place, value) -> {
              if (place.general) {
                model = model.with(place.bits().source(), 0, at.evaluate(value.bits()).value());
              }
            });
    for (Node node : blurred) {
      if (node.rest instanceof Layer.OnDemand) {
        throw Halt.unsupported("a change to the program's arguments");
      }
      node.anyRest = freshSource(8);
    }
    for (Node node : outline.reach.nodes) {
      if (node.anyRest != null) {
        blur(node, node.anyRest);
      }
    }
  }

  /** A place that may be uninitialised would hide what the facts say of its bytes. */
  private void blur(Node node, Source source) {
    node.numbers.values().removeIf(place -> place.value.unsetMask().isOnes());
    node.rest = anyBytes(node, source);
    Scalar terminator = node.terminator;
    if (terminator != null && terminator.value.unset() != null) {
      node.terminator = null;
    } else if (terminator != null) {
      Value zero = Value.of(node.terminatorSize * Byte.SIZE, 0);
      node.rest = new Layer.Write(terminator.bits(), zero, Window.ALL, node.rest);
    }
  }

  /** Any bytes, which count as initialised only where a fact says so. */
  private Layer anyBytes(Node node, Source source) {
    Layer any = new Layer.Arbitrary(source);
    if (!execution.specification().checks(Property.VALID_INIT)) {
      return any;
    }
    Term start = Term.constant(node.size.bits().width(), 0);
    Layer layer = new Layer.Uniform(Value.unset(8, "", null));
    for (Fact fact : facts) {
      if (fact instanceof Fact.Initialised prefix && prefix.node().equals(node)) {
        Term length = prefix.length(this);
        if (length.isOnes()) {
          return any;
        }
        layer = new Layer.Splice(start, length, any, start, Window.ALL, layer);
      }
    }
    return layer;
  }

  private Source freshSource(int width) {
    return new Source(name + " " + unknowns++, width);
  }
}
