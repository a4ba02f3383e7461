package dev.cordon.proof.invariant;

import dev.cordon.memory.object.Value;
import dev.cordon.proof.numeric.Fact;
import dev.cordon.proof.numeric.Guesses;
import dev.cordon.proof.shape.Graph;
import dev.cordon.proof.shape.Node;
import dev.cordon.proof.shape.Ref;
import dev.cordon.proof.shape.Scalar;
import dev.cordon.term.Operation;
import dev.cordon.term.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Decides which places get new candidate facts when a path weakens an invariant. */
final class Proposals {
  private static final int MAX_COUNTS = 12;

  private final Invariant invariant;
  private final Arrival arrival;
  private final List<Scalar> varying;

  /** The initialised numbers; and those of them that vary, with how far each has gone. */
  private final List<Scalar> numbers = new ArrayList<>();

  private final List<Scalar> counters = new ArrayList<>();
  private final Map<Scalar, Long> moves = new HashMap<>();
  private final Guesses guesses;
  private final Set<Fact> facts = new LinkedHashSet<>();

  /** The varying places are those that do not allow the path's value yet. */
  Proposals(Invariant invariant, Arrival arrival, List<Scalar> varying) {
    this.invariant = invariant;
    this.arrival = arrival;
    this.varying = varying;
    arrival.values().forEach(this::sort);
    guesses = new Guesses(invariant.subject, numbers, counters, invariant.outline.reach.nodes);
  }

  /** Bounds and relations for a place that is new, or has begun to vary. */
  void addForNumber(Scalar place) {
    if (numbers.contains(place) && !isArbitrary(place)) {
      facts.addAll(guesses.ranges(place));
      facts.addAll(guesses.relations(place, moves));
    }
  }

  /** Bounds in place of the constraints of the first path, which are being dropped. */
  void addRanges() {
    for (Scalar place : numbers) {
      if (!place.general && !place.bits().isConstant()) {
        facts.addAll(guesses.ranges(place));
      }
    }
  }

  /** How much is initialised of each object whose bytes vary; the blurred ones just began to. */
  void addPrefixes(List<Node> blurred) {
    Set<Scalar> counts = new LinkedHashSet<>(counters);
    counts.retainAll(invariant.outline.scalars);
    counts.addAll(counters);
    numbers.stream().filter(place -> !place.bits().isConstant()).forEach(counts::add);
    for (Graph.Frame frame : invariant.graph.frames) {
      for (Ref ref : frame.registers().values()) {
        if (ref instanceof Ref.Plain(Scalar place) && numbers.contains(place)) {
          counts.add(place);
        }
      }
    }
    for (Node node : invariant.outline.reach.nodes) {
      boolean isNew = blurred.contains(node);
      if (isNew) {
        Term all = Term.ones(node.size.bits().width());
        facts.add(new Fact.Initialised(node, Fact.Quantity.of(all), 1));
      }
      if (isNew && node.terminator != null) {
        facts.add(new Fact.Initialised(node, Fact.Quantity.of(node.terminator), 1));
      }
      counts.stream()
          .filter(place -> isNew || (node.anyRest != null && varying.contains(place)))
          .filter(place -> !isArbitrary(place))
          .limit(MAX_COUNTS)
          .forEach(place -> facts.addAll(Guesses.prefixes(node, place)));
    }
  }

  List<Fact> besides(List<Fact> known) {
    known.forEach(facts::remove);
    return new ArrayList<>(facts);
  }

  private void sort(Scalar place, Value value) {
    if (value.unset() != null || place.value.unset() != null || value.width() > Long.SIZE) {
      return;
    }
    numbers.add(place);
    if (place.general || varying.contains(place)) {
      counters.add(place);
      Term distance = arrival.execution().terms().sub(value.bits(), place.initial.bits());
      moves.put(place, arrival.checkpoint.model().evaluate(distance).signedValue());
    }
  }

  /** Whether the path has a value there of which it knows nothing, as for the data in a list. */
  private boolean isArbitrary(Scalar place) {
    Term bits = arrival.valueOf(place);
    return (bits.is(Operation.INPUT) || bits.is(Operation.CONCAT))
        && arrival.checkpoint.constraints().relevantTo(List.of(bits)).isEmpty();
  }
}
