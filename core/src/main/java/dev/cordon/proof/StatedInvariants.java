package dev.cordon.proof;

import dev.cordon.ir.Body;
import dev.cordon.ir.Location;
import dev.cordon.ir.Type;
import dev.cordon.machine.state.StackFrame;
import dev.cordon.memory.ExecutionContext;
import dev.cordon.memory.object.UnsignedRange;
import dev.cordon.memory.object.Value;
import dev.cordon.property.LoopInvariant;
import dev.cordon.property.Violation;
import dev.cordon.search.CutPointExecutor;
import dev.cordon.term.Term;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Collects what the paths of a proof agree on at the start of each turn of a loop, as far as C can
 * say it. The IR does not know which integers are signed, so it speaks only of those that are never
 * negative.
 */
final class StatedInvariants {
  private static final int MOST_VARIABLES = 8;

  /** After so many questions to the solver, only what ranges show is kept. */
  private static final int MOST_QUESTIONS = 400;

  private record Order(Body.Variable low, boolean isStrict, Body.Variable high) {}

  private static final class Loop {
    final Violation.Place place;
    final Map<Body.Variable, UnsignedRange> ranges = new LinkedHashMap<>();
    final List<Order> orders = new ArrayList<>();

    Loop(Violation.Place place) {
      this.place = place;
    }
  }

  private final CutPointExecutor executor;
  private final LoopHeads heads;
  private final Map<List<Object>, Loop> loops = new LinkedHashMap<>();
  private boolean hasThreads;
  private int questions;

  StatedInvariants(CutPointExecutor executor, LoopHeads heads) {
    this.executor = executor;
    this.heads = heads;
  }

  /** Takes the current path, before any instruction. */
  void observe(StackFrame frame) {
    hasThreads |= executor.hasThreads();
    if (frame.index != 0
        || frame.function.isLibrary()
        || heads.at(frame.function, frame.block).isEmpty()) {
      return;
    }
    Loop loop = loops.computeIfAbsent(List.of(frame.function, frame.block), _ -> open(frame));
    loop.ranges.keySet().removeIf(variable -> rangeOf(variable, frame).isEmpty());
    loop.ranges.replaceAll(
        (variable, known) -> {
          UnsignedRange now = rangeOf(variable, frame).orElseThrow();
          return new UnsignedRange(
              Math.min(known.first(), now.first()), Math.max(known.last(), now.last()));
        });
    loop.orders.removeIf(order -> !holds(order, loop, frame));
  }

  /** With threads a proof leaves out states that differ only in the order of steps. */
  List<LoopInvariant> all() {
    List<LoopInvariant> invariants = new ArrayList<>();
    for (Loop loop : hasThreads ? List.<Loop>of() : loops.values()) {
      List<String> parts = new ArrayList<>();
      loop.ranges.forEach((variable, range) -> parts.add(textOf(variable, range)));
      for (Order order : loop.orders) {
        if (order.isStrict || !loop.orders.contains(new Order(order.low, true, order.high))) {
          parts.add(order.low.name() + (order.isStrict ? " < " : " <= ") + order.high.name());
        }
      }
      if (!parts.isEmpty()) {
        invariants.add(new LoopInvariant(loop.place, String.join(" && ", parts)));
      }
    }
    return invariants;
  }

  private Loop open(StackFrame frame) {
    Location at = frame.instruction().at();
    Loop loop =
        new Loop(new Violation.Place(frame.function.name(), at.file(), at.line(), at.column()));
    List<Body.Variable> variables = frame.function.body().registers();
    BitSet live = frame.function.liveness().before(frame.block, 0);
    for (Body.Variable variable : variables) {
      if (live.get(variable.register().index())
          && loop.ranges.size() < MOST_VARIABLES
          && hasOwnName(variable, frame.function.body())) {
        rangeOf(variable, frame).ifPresent(range -> loop.ranges.put(variable, range));
      }
    }
    for (Body.Variable low : loop.ranges.keySet()) {
      for (Body.Variable high : loop.ranges.keySet()) {
        if (!low.equals(high)) {
          loop.orders.addAll(List.of(new Order(low, true, high), new Order(low, false, high)));
        }
      }
    }
    return loop;
  }

  /** Another variable of the same name might hide it. */
  private static boolean hasOwnName(Body.Variable variable, Body body) {
    String name = variable.name();
    return name.matches("[A-Za-z_]\\w*")
        && body.registers().stream().filter(other -> other.name().equals(name)).count() == 1
        && body.slots().stream().noneMatch(slot -> slot.name().equals(name));
  }

  private Optional<UnsignedRange> rangeOf(Body.Variable variable, StackFrame frame) {
    Value value = frame.registers[variable.register().index()];
    if (value == null
        || !value.isPlain()
        || value.width() > Long.SIZE
        || variable.register().type().kind() != Type.Kind.INTEGER) {
      return Optional.empty();
    }
    return Optional.of(executor.execution().range(value.bits()))
        .filter(range -> Long.compareUnsigned(range.last(), greatest(variable)) <= 0);
  }

  private boolean holds(Order order, Loop loop, StackFrame frame) {
    if (!loop.ranges.containsKey(order.low) || !loop.ranges.containsKey(order.high)) {
      return false;
    }
    ExecutionContext path = executor.execution();
    Term low = numberOf(order.low, frame);
    Term high = numberOf(order.high, frame);
    Term claim = order.isStrict ? path.terms().ult(low, high) : path.terms().ule(low, high);
    UnsignedRange truth = path.range(claim);
    return truth.first() == truth.last()
        ? truth.first() == 1
        : questions++ < MOST_QUESTIONS && executor.isImplied(claim);
  }

  private Term numberOf(Body.Variable variable, StackFrame frame) {
    Value value = Objects.requireNonNull(frame.registers[variable.register().index()]);
    return executor.execution().terms().resize(value.bits(), Long.SIZE);
  }

  private static String textOf(Body.Variable variable, UnsignedRange range) {
    String name = variable.name();
    if (range.first() == range.last()) {
      return name + " == " + range.first();
    }
    String upper = range.last() == greatest(variable) ? "" : " && " + name + " <= " + range.last();
    return range.first() + " <= " + name + upper;
  }

  private static long greatest(Body.Variable variable) {
    return (1L << (variable.register().type().bits() - 1)) - 1;
  }
}
