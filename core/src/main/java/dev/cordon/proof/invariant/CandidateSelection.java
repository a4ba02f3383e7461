package dev.cordon.proof.invariant;

import dev.cordon.ir.Function;
import dev.cordon.machine.state.Checkpoint;
import dev.cordon.memory.contents.Layer;
import dev.cordon.memory.object.Value;
import dev.cordon.proof.numeric.CandidateFact;
import dev.cordon.proof.numeric.CandidateFact.Addend;
import dev.cordon.proof.numeric.FactTemplates;
import dev.cordon.proof.numeric.IndexTemplates;
import dev.cordon.proof.shape.HeapGraph;
import dev.cordon.proof.shape.HeapNode;
import dev.cordon.proof.shape.HeapValue;
import dev.cordon.proof.shape.NumericCell;
import dev.cordon.search.CutPointExecutor;
import dev.cordon.term.Operation;
import dev.cordon.term.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Decides which numeric cells get new candidate facts when a path weakens an invariant. */
final class CandidateSelection {
  private static final int MAX_COUNTS = 12;

  /** More numbers than this that nothing constrains are data, such as a key. */
  private static final int MAX_ARBITRARY = 7;

  private final Invariant invariant;
  private final StateMatch match;
  private final List<NumericCell> varying;

  /**
   * The initialised cells; those of them that vary; and how far each of those is from its first
   * value.
   */
  private final List<NumericCell> numbers = new ArrayList<>();

  private final List<NumericCell> counters = new ArrayList<>();
  private final Map<NumericCell, Long> moves = new HashMap<>();
  private final boolean guessesSums;
  private final boolean takesBytesForData;
  private final List<Function> code;
  private final FactTemplates templates;
  private final Map<Function, FactTemplates> ofCallers = new HashMap<>();
  private final Set<CandidateFact> facts = new LinkedHashSet<>();

  /**
   * The varying cells are those whose value in the invariant does not cover the path's value yet.
   */
  CandidateSelection(
      Invariant invariant, StateMatch match, List<NumericCell> varying, CutPointExecutor executor) {
    this.guessesSums = executor.guessesSums();
    this.takesBytesForData = executor.takesBytesForData();
    this.invariant = invariant;
    this.match = match;
    this.varying = varying;
    match.values().forEach(this::classify);
    code = new ArrayList<>(invariant.related);
    code.add(invariant.subject);
    invariant.origin.stack().reversed().stream()
        .map(Checkpoint.Activation::function)
        .filter(caller -> !caller.isLibrary() && !code.contains(caller))
        .forEach(code::add);
    List<NumericCell> arbitrary = numbers.stream().filter(this::isArbitrary).toList();
    if (arbitrary.size() > MAX_ARBITRARY) {
      numbers.removeAll(arbitrary);
      counters.removeAll(arbitrary);
    }
    templates = new FactTemplates(code, numbers, counters, invariant.shape.traversal.nodes);
  }

  /** Proposes bounds and relations for a cell that is new, or has begun to vary. */
  void addForNumber(NumericCell place) {
    if (numbers.contains(place) && !isArbitrary(place)) {
      facts.addAll(ranges(place));
      if (!invariant.isAtMerge()
          || !place.initial.bits().isConstant()
          || !match.valueOf(place).isConstant()) {
        facts.addAll(templates.relations(place, moves));
        facts.addAll(
            FactTemplates.guards(
                place, moves.getOrDefault(place, 0L), lastCompared(), match.execution().terms()));
      }
      if (guessesSums) {
        facts.addAll(templates.sums(place, moves, this::valueNow));
      }
    }
  }

  /**
   * Proposes constant bounds to replace the first path's constraints, some of which are being
   * dropped.
   */
  void addRanges() {
    for (NumericCell place :
        invariant.isAtMerge()
            ? numbers.stream().filter(each -> !isArbitrary(each)).toList()
            : numbers) {
      if (!place.general && !place.bits().isConstant()) {
        facts.addAll(ranges(place));
      }
    }
  }

  /** The bounds of a caller's variable come from that caller's code before any other. */
  private List<CandidateFact> ranges(NumericCell place) {
    for (HeapGraph.Frame frame : invariant.graph.frames) {
      Function owner = frame.place().function();
      if (code.indexOf(owner) > 0
          && invariant.related.isEmpty()
          && frame.registers().containsValue(new HeapValue.Plain(place))) {
        return ofCallers
            .computeIfAbsent(
                owner,
                _ ->
                    new FactTemplates(
                        Stream.concat(Stream.of(owner), code.stream()).toList(),
                        numbers,
                        counters,
                        invariant.shape.traversal.nodes))
            .ranges(place);
      }
    }
    return templates.ranges(place);
  }

  /** What the path has compared last, which at a loop head includes the loop's limit. */
  private List<Term> lastCompared() {
    Term test = match.checkpoint.constraints().latest();
    test = test.is(Operation.NOT) ? test.operand(0) : test;
    return test.is(Operation.SLT) || test.is(Operation.ULT)
        ? test.operands().stream()
            .filter(side -> !side.isConstant() && invariant.isFixed(side))
            .toList()
        : List.of();
  }

  /**
   * Proposes, for each object whose bytes are arbitrary, that a prefix of it is initialised. The
   * objects in {@code havocked} become arbitrary in this step.
   */
  void addPrefixes(List<HeapNode> havocked) {
    Set<NumericCell> counts = new LinkedHashSet<>(counters);
    counts.retainAll(invariant.shape.scalars);
    counts.addAll(counters);
    numbers.stream().filter(place -> !place.bits().isConstant()).forEach(counts::add);
    for (HeapGraph.Frame frame : invariant.graph.frames) {
      for (HeapValue ref : frame.registers().values()) {
        if (ref instanceof HeapValue.Plain(NumericCell place) && numbers.contains(place)) {
          counts.add(place);
        }
      }
    }
    for (HeapNode node : invariant.shape.traversal.nodes) {
      boolean isNew = havocked.contains(node);
      if (isNew) {
        Term all = Term.ones(node.size.bits().width());
        facts.add(new CandidateFact.Initialised(node, CandidateFact.Quantity.of(all), 1));
      }
      if ((!isNew && node.anyRest == null) || isSetThroughout(node)) {
        continue;
      }
      if (isNew && node.terminator != null) {
        facts.add(
            new CandidateFact.Initialised(node, CandidateFact.Quantity.of(node.terminator), 1));
      }
      counts.stream()
          .filter(place -> isNew || (node.anyRest != null && varying.contains(place)))
          .filter(place -> !isArbitrary(place))
          .limit(MAX_COUNTS)
          .forEach(
              place ->
                  facts.addAll(
                      FactTemplates.prefixes(
                          node,
                          place,
                          moves.getOrDefault(place, 0L) < 0,
                          guessesSums
                              ? counts.stream()
                                  .filter(invariant.shape.scalars::contains)
                                  .filter(
                                      other ->
                                          invariant.shape.traversal.nodes.stream()
                                              .noneMatch(each -> each.size.equals(other)))
                                  .toList()
                              : List.of())));
    }
  }

  private boolean isSetThroughout(HeapNode node) {
    return match.anyByteOf(node).unsetMask().isZero()
        && invariant.anyByteOf(node).unsetMask().isZero();
  }

  /**
   * Proposes that each number of the innermost function is a length which fits behind each of its
   * pointers.
   */
  void addRooms() {
    for (HeapValue one : registers()) {
      if (one instanceof HeapValue.Pointer(HeapNode target, NumericCell offset, _)) {
        Stream.of(offset, target.terminator)
            .filter(counters::contains)
            .forEach(start -> addRooms(start, target));
      }
    }
  }

  /** A string needs room for its terminator too. */
  private void addRooms(NumericCell start, HeapNode target) {
    for (NumericCell length : numbersInRegisters()) {
      if (length.value.width() >= Integer.SIZE) {
        List<Addend> parts = List.of(new Addend(start, 0), new Addend(length, 0));
        facts.add(new CandidateFact.Sum(parts, false, new Addend(target.size, 0), 0));
        if (target.terminator != null) {
          facts.add(new CandidateFact.Sum(parts, false, new Addend(target.size, 0), -1));
        }
      }
    }
  }

  /**
   * Proposes that a number of the innermost function stays the character that it was read from: at
   * or just before one of the function's pointers, or at one of its indices.
   */
  void addCopies() {
    List<NumericCell> held = numbersInRegisters();
    List<NumericCell> characters = new ArrayList<>(held);
    characters.removeIf(
        cell -> cell.general || cell.bits().isConstant() || cell.value.width() < Byte.SIZE);
    for (HeapValue one : characters.isEmpty() ? List.<HeapValue>of() : registers()) {
      if (one instanceof HeapValue.Pointer(HeapNode target, NumericCell offset, _)
          && target.rest != null
          && !(target.rest instanceof Layer.OnDemand)
          && target.pointers.isEmpty()) {
        List<NumericCell> places = new ArrayList<>(List.of(offset));
        places.addAll(offset.bits().isZero() ? held : List.of());
        characters.forEach(character -> addCopies(character, target, places));
      }
    }
  }

  private void addCopies(NumericCell character, HeapNode target, List<NumericCell> places) {
    for (NumericCell place : places) {
      for (int step = -1; step <= 0 && !place.equals(character); step++) {
        CandidateFact.Copied copied = new CandidateFact.Copied(character, target, place, step);
        Value original = target.image().read(match.execution(), copied.index(invariant), 1);
        if (original.bits().equals(copied.copy(invariant))) {
          facts.add(copied);
        }
      }
    }
  }

  /** Proposes that arrays hold indices: those that become arbitrary now, or have a new counter. */
  void addIndices(List<HeapNode> havocked) {
    List<NumericCell> variables = new ArrayList<>(numbersInRegisters());
    variables.removeIf(cell -> cell.bits().isConstant() && !varying.contains(cell));
    variables.removeIf(cell -> cell.value.width() < Short.SIZE);
    boolean hasNewCounter = variables.stream().anyMatch(varying::contains);
    IndexTemplates indices = new IndexTemplates(variables, code);
    for (HeapNode node : invariant.shape.traversal.nodes) {
      if ((havocked.contains(node) || (hasNewCounter && node.anyRest != null))
          && node.pointers.isEmpty()) {
        List<Layer> written = List.of(match.imageOf(node).rest(), node.image().rest());
        facts.addAll(indices.of(node, written, match.execution().terms()));
      }
    }
  }

  private List<HeapValue> registers() {
    return List.copyOf(invariant.graph.frames.getLast().registers().values());
  }

  private List<NumericCell> numbersInRegisters() {
    List<NumericCell> held = new ArrayList<>();
    for (HeapValue value : registers()) {
      if (value instanceof HeapValue.Plain(NumericCell number) && numbers.contains(number)) {
        held.add(number);
      }
    }
    return held;
  }

  List<CandidateFact> without(List<CandidateFact> known) {
    known.forEach(facts::remove);
    return new ArrayList<>(facts);
  }

  private long valueNow(NumericCell place) {
    return match.checkpoint.model().evaluate(match.valueOf(place)).value();
  }

  /**
   * An element of an array of any length says nothing of the others. A size that is a sum may be
   * that of a header and an array.
   */
  private boolean isElement(NumericCell place) {
    return invariant.shape.traversal.nodes.stream()
        .anyMatch(
            node ->
                node.numbers.containsValue(place)
                    && !node.size.bits().isConstant()
                    && (place.value.width() == Byte.SIZE
                        || node.size.initial.bits().is(Operation.MUL)));
  }

  private void classify(NumericCell place, Value value) {
    if (isElement(place)
        || isHash(value.bits())
        || (takesBytesForData && isByteOfArray(place))
        || value.unset() != null
        || place.value.unset() != null
        || value.width() > Long.SIZE) {
      return;
    }
    numbers.add(place);
    if (place.general || varying.contains(place)) {
      counters.add(place);
      Term distance = match.execution().terms().sub(value.bits(), place.initial.bits());
      moves.put(place, match.checkpoint.model().evaluate(distance).signedValue());
    }
  }

  private boolean isByteOfArray(NumericCell place) {
    return place.value.width() == Byte.SIZE
        && invariant.shape.traversal.nodes.stream()
            .anyMatch(node -> node.pointers.isEmpty() && node.numbers.containsValue(place));
  }

  /** A hash that has been cut to a few bits, or tested, may be an index. */
  private boolean isHash(Term bits) {
    return bits.isHash()
        && bits.isNarrow()
        && bits.range().high() == Term.ones(bits.width()).value()
        && match.checkpoint.constraints().relevantTo(List.of(bits)).isEmpty();
  }

  /** Whether the path has an unconstrained input in this cell, as it has for the data in a list. */
  private boolean isArbitrary(NumericCell place) {
    Term bits = match.valueOf(place);
    return (bits.is(Operation.INPUT) || bits.is(Operation.CONCAT))
        && match.checkpoint.constraints().relevantTo(List.of(bits)).isEmpty();
  }
}
