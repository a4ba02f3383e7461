package dev.cordon.jit.lowering;

import static java.lang.constant.ConstantDescs.CD_long;

import dev.cordon.ir.Body;
import dev.cordon.ir.Function;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Location;
import dev.cordon.ir.Primitive;
import dev.cordon.jit.code.Expression;
import dev.cordon.jit.code.Members;
import dev.cordon.jit.code.RoutineBuilder;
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

  /** What holds at the instruction being lowered. */
  Knowledge known = new Knowledge();

  Location at = Location.NONE;

  Unit(Function function, Signature signature, World world, Linkage linkage) {
    this.function = function;
    this.world = world;
    this.linkage = linkage;
    body = function.body();
    code = new RoutineBuilder(Expression.carrier(signature.resultBits()));
    graph = new FlowGraph(body, function.liveness());
    instructions = graph.allInstructions();
    origins = new Origins(body, instructions, pointerBits());
    pointerCarrier = Expression.carrier(pointerBits());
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
    Expression left = code.copy(State.get(Run.class, "fuel", CD_long).minus(steps));
    code.perform(State.set(Run.class, "fuel", left));
    code.guard(List.of(left.isLessThan(Expression.of(0L))), stop("hang"));
  }

  void count(int block, int target) {
    if (isOwnCode()) {
      int counter = linkage.counter(function, block, target) % world.counters.length;
      code.perform(Members.increment(State.COUNTERS, counter));
    }
  }

  void giveUp(Doubt.Reason reason, String subject) {
    Expression number = Expression.of(world.run.number(reason, subject));
    code.raise(State.call(Run.class, "obstacle", number, site()));
  }
}
