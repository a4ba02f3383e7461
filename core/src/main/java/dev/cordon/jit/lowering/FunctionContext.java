package dev.cordon.jit.lowering;

import dev.cordon.ir.Body;
import dev.cordon.ir.Function;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Liveness;
import dev.cordon.ir.Location;
import dev.cordon.ir.Primitive;
import dev.cordon.jit.code.Expression;
import dev.cordon.jit.code.RoutineBuilder;
import dev.cordon.jit.runtime.RunState;
import dev.cordon.jit.runtime.RuntimeState;
import dev.cordon.property.Doubt;
import dev.cordon.property.Property;
import java.lang.constant.ClassDesc;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What the parts of the lowering share while one function is compiled. */
final class FunctionContext {
  final Function function;
  final Tier tier;
  final Body body;
  final RuntimeState runtime;
  final CodeLinker linkage;
  final RoutineBuilder code;
  final FlowGraph graph;
  final List<Instruction> instructions;
  final AddressRegisters origins;

  /** The slots that need an entry in the object table. */
  final BitSet escaping;

  final ClassDesc pointerCarrier;
  final ArenaAccess cells;
  final StepMeter meter;
  private final Set<Primitive> primitives = new HashSet<>();

  /** What holds at the instruction being lowered. */
  KnownFacts known = new KnownFacts();

  Location at = Location.NONE;

  FunctionContext(
      Function function,
      Tier tier,
      InlinedBody expansion,
      Signature signature,
      RuntimeState runtime,
      CodeLinker linkage) {
    this.function = function;
    this.tier = tier;
    this.runtime = runtime;
    this.linkage = linkage;

    body = expansion.body();
    code = new RoutineBuilder(Expression.carrier(signature.resultBits()));
    graph = new FlowGraph(body, new Liveness(body));
    instructions = graph.allInstructions();
    origins = new AddressRegisters(body, instructions, pointerBits());
    pointerCarrier = Expression.carrier(pointerBits());
    cells = new ArenaAccess(code, runtime.arena);
    meter = new StepMeter(this, expansion.sources());
    for (Instruction instruction : instructions) {
      if (instruction instanceof Instruction.Intrinsic call) {
        primitives.add(call.primitive());
      }
    }
    escaping = EscapeAnalysis.of(graph);
    if (uses(Primitive.SETJMP)) {
      escaping.set(0, body.slots().size());
    }
  }

  int pointerBits() {
    return Byte.SIZE * runtime.format.bytes();
  }

  boolean checks(Property property) {
    return runtime.settings.specification().checks(property);
  }

  boolean forbids(Function callee) {
    return runtime.settings.specification().forbids(callee.name());
  }

  boolean hasShadows() {
    return checks(Property.VALID_INIT);
  }

  void forget(Instruction instruction) {
    known.forget(instruction, escaping);
  }

  boolean uses(Primitive primitive) {
    return primitives.contains(primitive);
  }

  /** Whether the code at hand is the program's own, and not a library's. */
  boolean isOwnCode() {
    return !function.isLibrary();
  }

  Expression site() {
    return Expression.of(isOwnCode() ? runtime.run.siteOf(at) : RunState.LIBRARY_SITE);
  }

  /**
   * Stores the current source location, to which a fault in the library or a primitive is
   * attributed.
   */
  void publishSite() {
    if (isOwnCode()) {
      code.perform(RuntimeAccess.set(RunState.class, "site", site()));
    }
  }

  /**
   * The exception by which a method of {@link RunState} ends the run at the current source
   * location.
   */
  Expression stop(String method) {
    return RuntimeAccess.call(RunState.class, method, site());
  }

  void giveUp(Doubt.Reason reason, String subject) {
    Expression number = Expression.of(runtime.run.number(reason, subject));
    code.raise(RuntimeAccess.call(RunState.class, "obstacle", number, site()));
  }
}
