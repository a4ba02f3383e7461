package dev.cordon.jit.lowering;

import dev.cordon.ir.Body;
import dev.cordon.ir.Function;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Location;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.Register;
import dev.cordon.ir.Operand.SymbolAddress;
import dev.cordon.ir.Primitive;
import dev.cordon.ir.Type;
import dev.cordon.jit.Edge;
import dev.cordon.property.Specification;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Copies small functions into their callers. Unlike the JVM's own inlining, this carries what is
 * known about pointers across the call, and so removes checks.
 */
final class Inliner {
  /** Sizes are in instructions. */
  private static final int LARGEST_CALLEE = 60;

  private static final int LARGEST_CALLEE_IN_LOOP = 200;

  private static final int MOST_GROWTH = 500;
  private static final int LARGEST_HOST = 1200;
  private static final int DEEPEST = 4;

  /** Other library functions may have to be compiled from source just to learn their size. */
  private static final Set<String> LIBRARY_CALLEES =
      Set.of("memcpy", "memmove", "memset", "strlen");

  /** Where the returns of a copy go. */
  private record Continuation(@Nullable Register result, int block) {}

  private final List<Body.Variable> registers = new ArrayList<>();
  private final List<Body.Slot> slots = new ArrayList<>();
  private final List<List<Instruction>> blocks = new ArrayList<>();
  private final List<InlinedBody.Source> sources = new ArrayList<>();
  private final List<Function> enclosing = new ArrayList<>();
  private final Predicate<String> isForbidden;
  private int allowance;

  private Inliner(int allowance, Predicate<String> isForbidden) {
    this.isForbidden = isForbidden;
    this.allowance = allowance;
  }

  static InlinedBody unchanged(Function function) {
    return new Inliner(0, _ -> false).build(function);
  }

  /** A jump back into a function would have to end the slots of the copies, so it gets none. */
  static InlinedBody expand(Function function, Specification specification) {
    List<Instruction> own = instructionsOf(function.body());
    int room = Math.min(MOST_GROWTH, LARGEST_HOST - own.size());
    return new Inliner(
            own.stream().anyMatch(Inliner::needsOwnFrame) ? 0 : room, specification::forbids)
        .build(function);
  }

  private InlinedBody build(Function function) {
    Body body = function.body();
    copy(function, enter(function, null), null, LARGEST_CALLEE);
    List<Body.Block> finished = blocks.stream().map(Body.Block::new).toList();
    return new InlinedBody(
        new Body(body.parameters(), body.chain(), body.result(), registers, slots, finished),
        sources);
  }

  /** Makes room for a copy: its registers and slots, its entry, and its blocks after that. */
  private InlineRenaming enter(Function function, @Nullable Location at) {
    Body body = function.body();
    InlineRenaming renaming =
        new InlineRenaming(registers.size(), slots.size(), blocks.size() + 1, at);
    for (Body.Variable variable : body.registers()) {
      registers.add(new Body.Variable(renaming.register(variable.register()), variable.name()));
    }
    slots.addAll(body.slots());
    for (int block = Edge.ENTRY; block < body.blocks().size(); block++) {
      newBlock(function, block);
    }
    Location start = body.blocks().getFirst().instructions().getFirst().at();
    blocks.get(renaming.block(Edge.ENTRY)).add(renaming.map(new Instruction.Jump(start, 0)));
    return renaming;
  }

  private void copy(
      Function function,
      InlineRenaming renaming,
      @Nullable Continuation continuation,
      int largest) {
    enclosing.add(function);
    BitSet loops =
        allowance <= 0 ? new BitSet() : new FlowGraph(function.body(), function.liveness()).loops();
    Body body = function.body();
    for (int block = 0; block < body.blocks().size(); block++) {
      List<Instruction> code = blocks.get(renaming.block(block));
      int limit = loops.get(block) ? LARGEST_CALLEE_IN_LOOP : largest;
      for (Instruction original : body.blocks().get(block).instructions()) {
        Instruction instruction = renaming.map(original);
        if (instruction instanceof Instruction.Call call
            && call.callee() instanceof SymbolAddress(Function callee, long offset, Type _)
            && offset == 0
            && admits(call, callee, limit)) {
          int after = newBlock(function, block);
          Continuation back = new Continuation(call.result(), after);
          copy(callee, pass(call, callee, code, after), back, limit);
          code = blocks.get(after);
        } else if (instruction instanceof Instruction.Return exit && continuation != null) {
          if (continuation.result() != null && exit.value() != null) {
            code.add(new Instruction.Move(exit.at(), continuation.result(), exit.value()));
          }
          code.add(new Instruction.Jump(exit.at(), continuation.block()));
        } else {
          code.add(instruction);
        }
      }
    }
    enclosing.removeLast();
  }

  /** Passes the arguments to a new copy, and ends its variables where the caller goes on. */
  private InlineRenaming pass(
      Instruction.Call call, Function callee, List<Instruction> code, int after) {
    Body body = callee.body();
    allowance -= instructionsOf(body).size();
    InlineRenaming renaming = enter(callee, callee.isLibrary() ? call.at() : null);
    for (int i = 0; i < body.parameters().size(); i++) {
      code.add(
          new Instruction.Move(
              call.at(), renaming.register(body.parameters().get(i)), call.arguments().get(i)));
    }
    if (body.chain() != null && call.chain() != null) {
      code.add(new Instruction.Move(call.at(), renaming.register(body.chain()), call.chain()));
    }
    code.add(new Instruction.Jump(call.at(), renaming.block(Edge.ENTRY)));
    List<Integer> ownSlots = IntStream.range(0, body.slots().size()).boxed().toList();
    List<Register> variables = body.registers().stream().map(Body.Variable::register).toList();
    blocks.get(after).add(renaming.map(new Instruction.EndScope(call.at(), ownSlots, variables)));
    return renaming;
  }

  private boolean admits(Instruction.Call call, Function callee, int largest) {
    boolean atHand =
        callee.isLibrary()
            ? LIBRARY_CALLEES.contains(callee.name())
            : !enclosing.getFirst().isLibrary();
    if (allowance <= 0
        || !atHand
        || isForbidden.test(callee.name())
        || enclosing.size() > DEEPEST
        || enclosing.contains(callee)) {
      return false;
    }
    List<Instruction> code = instructionsOf(callee.body());
    boolean handles = call.unwind() != Instruction.NO_HANDLER;
    return code.size() <= Math.min(largest, allowance)
        && agree(call, callee.body())
        && code.stream()
            .noneMatch(
                i -> needsOwnFrame(i) || (handles && mayRaise(i)) || returnsTooLittle(i, call));
  }

  private int newBlock(Function function, int source) {
    blocks.add(new ArrayList<>());
    sources.add(new InlinedBody.Source(function, source));
    return blocks.size() - 1;
  }

  private static boolean agree(Instruction.Call call, Body body) {
    return widths(call.arguments()).equals(widths(body.parameters()))
        && (body.chain() == null || call.chain() != null);
  }

  private static List<Integer> widths(List<? extends Operand> operands) {
    return operands.stream().map(operand -> operand.type().bits()).toList();
  }

  private static boolean returnsTooLittle(Instruction instruction, Instruction.Call call) {
    return instruction instanceof Instruction.Return exit
        && call.result() != null
        && (exit.value() == null || exit.value().type().bits() != call.result().type().bits());
  }

  private static boolean mayRaise(Instruction instruction) {
    return instruction instanceof Instruction.Call || instruction instanceof Instruction.Intrinsic;
  }

  private static boolean needsOwnFrame(Instruction instruction) {
    return instruction instanceof Instruction.Intrinsic call
        && (call.primitive() == Primitive.SETJMP
            || call.primitive() == Primitive.ALLOCATE
            || call.primitive() == Primitive.ALLOCATE_ON_STACK);
  }

  private static List<Instruction> instructionsOf(Body body) {
    return body.blocks().stream().flatMap(block -> block.instructions().stream()).toList();
  }
}
