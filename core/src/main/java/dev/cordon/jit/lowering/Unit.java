package dev.cordon.jit.lowering;

import dev.cordon.ir.Body;
import dev.cordon.ir.Function;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Liveness;
import dev.cordon.ir.Location;
import dev.cordon.ir.Primitive;
import dev.cordon.jit.Edge;
import dev.cordon.jit.code.Expression;
import dev.cordon.jit.code.RoutineBuilder;
import dev.cordon.jit.runtime.Arena;
import dev.cordon.jit.runtime.Counters;
import dev.cordon.jit.runtime.Run;
import dev.cordon.jit.runtime.World;
import dev.cordon.property.Doubt;
import dev.cordon.property.Property;
import java.lang.constant.ClassDesc;
import java.util.List;

/** What the parts of the lowering share while one function is compiled. */
final class Unit {
  final Function function;
  final Body body;
  final World world;
  final Linkage linkage;
  final RoutineBuilder code;
  final FlowGraph graph;
  final List<Instruction> instructions;
  final Origins origins;
  final ClassDesc pointerCarrier;
  final Cells cells;
  private final Expansion expansion;

  /** What holds at the instruction being lowered. */
  Knowledge known = new Knowledge();

  Location at = Location.NONE;

  /** The block being lowered. */
  int block;

  Unit(Function function, Expansion expansion, Signature signature, World world, Linkage linkage) {
    this.function = function;
    this.world = world;
    this.linkage = linkage;
    this.expansion = expansion;
    body = expansion.body();
    code = new RoutineBuilder(Expression.carrier(signature.resultBits()));
    graph = new FlowGraph(body, new Liveness(body));
    instructions = graph.allInstructions();
    origins = new Origins(body, instructions, pointerBits());
    pointerCarrier = Expression.carrier(pointerBits());
    cells = new Cells(code, world.arena);
  }

  int pointerBits() {
    return Byte.SIZE * world.format.bytes();
  }

  boolean checks(Property property) {
    return world.settings.specification().checks(property);
  }

  boolean hasShadows() {
    return checks(Property.VALID_INIT);
  }

  boolean uses(Primitive primitive) {
    return instructions.stream()
        .anyMatch(i -> i instanceof Instruction.Intrinsic call && call.primitive() == primitive);
  }

  /** Whether the code at hand is the program's own, and not a library's. */
  boolean isOwnCode() {
    return !function.isLibrary();
  }

  Expression site() {
    return Expression.of(isOwnCode() ? world.run.siteOf(at) : Run.LIBRARY_SITE);
  }

  /** Leaves the place at hand for the library or a primitive to blame. */
  void publishSite() {
    if (isOwnCode()) {
      code.perform(State.set(Run.class, "site", site()));
    }
  }

  /** The stop that a method of {@link Run} makes for the place at hand. */
  Expression stop(String method) {
    return State.call(Run.class, method, site());
  }

  void spend(Expression steps) {
    Expression fuel = Expression.of(Arena.FUEL);
    Expression left = code.copy(cells.read(fuel, Long.BYTES).minus(steps));
    cells.write(fuel, Long.BYTES, left);
    code.guard(List.of(left.isLessThan(Expression.of(0L))), stop("hang"));
  }

  /** Counts the edge from the block at hand to another, if that is one of the program's own. */
  void count(int target) {
    Expansion.Source from = expansion.sources().get(block);
    if (!from.function().isLibrary()) {
      int counter =
          linkage.counter(from.function(), from.block(), expansion.sources().get(target).block());
      if (counter < Counters.CAPACITY) {
        Expression cell = Expression.of(Arena.COUNTERS + (long) Integer.BYTES * counter);
        cells.write(cell, Integer.BYTES, cells.read(cell, Integer.BYTES).plus(1));
      }
    }
  }

  /** Whether the block at hand only enters a function. */
  boolean isAtEntry() {
    return expansion.sources().get(block).block() == Edge.ENTRY;
  }

  void giveUp(Doubt.Reason reason, String subject) {
    Expression number = Expression.of(world.run.number(reason, subject));
    code.raise(State.call(Run.class, "obstacle", number, site()));
  }
}
