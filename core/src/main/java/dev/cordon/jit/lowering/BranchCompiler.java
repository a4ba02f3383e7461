package dev.cordon.jit.lowering;

import static java.lang.constant.ConstantDescs.CD_int;

import dev.cordon.ir.Dataflow;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand.Register;
import dev.cordon.ir.Primitive;
import dev.cordon.ir.Type;
import dev.cordon.jit.code.Condition;
import dev.cordon.jit.code.Condition.Relation;
import dev.cordon.jit.code.Expression;
import dev.cordon.jit.code.RoutineBuilder;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/** Moves between the blocks of a function, counting the edges and passing on what is known. */
final class BranchCompiler {
  /** Cases that span more values than this are tested as ranges. */
  private static final int LONGEST_SPAN = 32;

  /** A longer switch is cut into several, each of which fits a method. */
  private static final int MOST_KEYS = 512;

  private final FunctionContext context;
  private final RoutineBuilder code;
  private final RegisterAccess registers;
  private final BoundsChecks bounds;
  private final Map<Integer, Integer> labels = new HashMap<>();
  private final Map<Integer, KnownFacts> arrivals = new HashMap<>();
  private int current;

  BranchCompiler(FunctionContext context, RegisterAccess registers, BoundsChecks bounds) {
    this.bounds = bounds;
    this.context = context;
    this.registers = registers;
    code = context.code;
  }

  /** Starts a block. All edges into it but those of its loop have been seen. */
  void enter(int block) {
    current = block;
    code.enter(label(block));
    if (block != 0) {
      context.known = Objects.requireNonNullElseGet(arrivals.remove(block), KnownFacts::new);
    }
    registers.load(context.graph.live(block));
    if (context.graph.isLoopHeader(block)) {
      enterLoop(block);
      registers.load(context.graph.live(block));
    }
  }

  /**
   * Looks up the bounds of pointers before the loop, keeps the facts that the loop cannot change,
   * and starts an iteration.
   */
  private void enterLoop(int header) {
    for (int index : context.graph.live(header).stream().toArray()) {
      Register register = context.body.registers().get(index).register();
      if (register.type().kind() == Type.Kind.POINTER
          && registers.read(register).asPlace().anchor() instanceof DerivedPointer.Unknown anchor) {
        bounds.roomOf(anchor.pointer());
      }
    }
    Optional<BitSet> loop =
        context.uses(Primitive.SETJMP) ? Optional.empty() : context.graph.loop(header);
    if (loop.isPresent()) {
      loop.get().stream()
          .forEach(block -> context.graph.instructions(block).forEach(context::forget));
    } else {
      context.known = new KnownFacts();
    }
    labels.put(header, code.newBlock());
    code.enter(label(header));
    context.meter.charge(header);
  }

  void jump(int target) {
    if (context.meter.isEntry(current)) {
      context.meter.count(current, target);
    }
    registers.settle(context.graph.live(target));
    arrive(target);
    code.jump(label(target));
  }

  /** Takes an edge that has a counter. */
  void follow(int target) {
    context.meter.count(current, target);
    arrive(target);
    code.jump(label(target));
  }

  void branch(Instruction.Branch branch, Condition test) {
    settle(branch);
    code.when(test, () -> follow(branch.ifTrue()));
    follow(branch.ifFalse());
  }

  void select(Instruction.Switch choice, Expression value) {
    settle(choice);
    int bits = choice.value().type().bits();
    Map<Integer, Integer> edges = new LinkedHashMap<>();
    Dataflow.targets(choice).forEach(target -> edges.computeIfAbsent(target, _ -> code.newBlock()));
    Map<Integer, Integer> keys = new HashMap<>();
    Expression key = value.signedTo(CD_int);
    Condition fits = new Condition(Relation.EQUAL, key.signedTo(value.type()), value);
    for (Instruction.Case option : choice.cases()) {
      int edge = Objects.requireNonNull(edges.get(option.target()));
      if (isListable(option, bits)) {
        for (long i = 0; i <= option.span(); i++) {
          keys.put((int) ((option.low() + i) & (-1L >>> -bits)), edge);
        }
      } else {
        Expression distance = value.minus(value.literal(option.low())).cut(bits);
        Condition inside =
            new Condition(Relation.NOT_BELOW, value.literal(option.span()), distance);
        code.when(inside, () -> code.jump(edge));
      }
    }
    int otherwise = Objects.requireNonNull(edges.get(choice.otherwise()));
    if (bits > Integer.SIZE) {
      code.when(fits.negated(), () -> code.jump(otherwise));
    }
    selectInPieces(key, keys, otherwise);
    edges.forEach(
        (target, edge) -> {
          code.enter(edge);
          follow(target);
        });
  }

  private void selectInPieces(Expression key, Map<Integer, Integer> keys, int otherwise) {
    Map<Integer, Integer> piece = new HashMap<>();
    for (Map.Entry<Integer, Integer> entry : new TreeMap<>(keys).entrySet()) {
      if (piece.size() == MOST_KEYS) {
        int rest = code.newBlock();
        code.select(key, piece, rest);
        code.enter(rest);
        piece.clear();
      }
      piece.put(entry.getKey(), entry.getValue());
    }
    code.select(key, piece, otherwise);
  }

  private static boolean isListable(Instruction.Case option, int bits) {
    long first = bits < Long.SIZE ? option.low() & (-1L >>> -bits) : option.low();
    return option.span() >= 0
        && option.span() <= LONGEST_SPAN
        && (bits <= Integer.SIZE
            || (first == (int) first && first + option.span() <= Integer.MAX_VALUE));
  }

  private void settle(Instruction terminator) {
    BitSet live = new BitSet();
    Dataflow.targets(terminator).forEach(target -> live.or(context.graph.live(target)));
    registers.settle(live);
  }

  private void arrive(int target) {
    KnownFacts carried = context.known.carriedOver(context.graph.live(target));
    KnownFacts earlier = arrivals.putIfAbsent(target, carried);
    if (earlier != null) {
      earlier.meet(carried);
    }
  }

  private int label(int block) {
    return labels.computeIfAbsent(block, _ -> code.newBlock());
  }
}
