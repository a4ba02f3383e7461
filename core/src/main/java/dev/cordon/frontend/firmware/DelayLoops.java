package dev.cordon.frontend.firmware;

import dev.cordon.frontend.lower.LoweringContext;
import dev.cordon.ir.Body;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.Register;
import dev.cordon.ir.Operator;
import dev.cordon.ir.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/**
 * Shortens the loops that only count, with which firmware lets time pass. A turn that stays in such
 * a loop moves the counter on to the last turn, which has the same result as making them all.
 */
public final class DelayLoops {
  private static final int MOST_BLOCKS = 4;

  /** What a register held at the start of a stretch of code, plus a constant. */
  private record Offset(Operand base, long distance) {}

  /** The comparison that a loop branches on, and what its sides are. */
  private record Test(Operator operator, Offset left, Offset right) {}

  private final Body body;
  private final Map<Register, Offset> values = new HashMap<>();
  private final Map<Register, Test> tests = new HashMap<>();

  private DelayLoops(Body body) {
    this.body = body;
  }

  public static Body shorten(Body body, LoweringContext linkage) {
    BodyEditor code = new BodyEditor(body, linkage);
    return code.rewrite(
        instruction -> {
          if (instruction instanceof Instruction.Branch branch) {
            new DelayLoops(body).skipTurns(code, branch, true);
            new DelayLoops(body).skipTurns(code, branch, false);
          }
          code.emit(instruction);
        });
  }

  /** {@code staysIf} is the value of the condition for which the loop, if it is one, goes on. */
  private void skipTurns(BodyEditor code, Instruction.Branch branch, boolean staysIf) {
    DelayLoops lastBlock = new DelayLoops(body);
    if (!followTurn(staysIf ? branch.ifTrue() : branch.ifFalse(), code.block())
        || !lastBlock.follow(code.block())) {
      return;
    }
    List<Register> counters =
        values.keySet().stream()
            .filter(each -> !body.registers().get(each.index()).isTemporary())
            .toList();
    Test test = tests.get(branch.condition());
    Test local = lastBlock.tests.get(branch.condition());
    if (counters.size() != 1 || test == null || local == null) {
      return;
    }
    Register counter = counters.getFirst();
    Offset next = valueOf(counter);
    boolean isOnLeft = test.left.base.equals(counter);
    Offset tested = isOnLeft ? test.left : test.right;
    Offset bound = isOnLeft ? test.right : test.left;
    long step = next.distance;
    if (!next.base.equals(counter)
        || !tested.base.equals(counter)
        || !(isOnLeft ? local.left : local.right).base.equals(counter)
        || values.containsKey(bound.base)
        || Math.abs(step) != 1) {
      return;
    }
    OptionalLong beyond = exitBeyondBound(test.operator, staysIf, isOnLeft == (step > 0), bound);
    if (beyond.isPresent()) {
      Operand distance =
          Operand.Constant.of(
              counter.type(), bound.distance + step * beyond.getAsLong() - tested.distance);
      Operand last = code.binary(counter.type(), Operator.ADD, bound.base, distance);
      code.emit(
          new Instruction.Select(
              branch.at(),
              counter,
              branch.condition(),
              staysIf ? last : counter,
              staysIf ? counter : last));
    }
  }

  /**
   * How many steps past the bound the test first fails; empty if that may never happen.
   *
   * @param leftGains whether each turn makes the left side larger, or the right one smaller
   */
  private static OptionalLong exitBeyondBound(
      Operator operator, boolean staysIf, boolean leftGains, Offset bound) {
    if (operator == Operator.EQ || operator == Operator.NE) {
      return staysIf == (operator == Operator.NE) ? OptionalLong.of(0) : OptionalLong.empty();
    }
    boolean isStrict = (operator == Operator.ULT || operator == Operator.SLT) == staysIf;
    boolean hasRoom =
        bound.base instanceof Operand.Constant known
            && bound.distance == 0
            && known.low() > 0
            && known.low() < Integer.MAX_VALUE;
    return leftGains == staysIf && (isStrict || hasRoom)
        ? OptionalLong.of(isStrict ? 0 : 1)
        : OptionalLong.empty();
  }

  /** Whether nothing but counting leads from a block to the end of another. */
  private boolean followTurn(int first, int last) {
    int block = first;
    for (int count = 0; count < MOST_BLOCKS && follow(block); count++) {
      if (block == last) {
        return true;
      }
      if (!(body.blocks().get(block).instructions().getLast() instanceof Instruction.Jump jump)) {
        return false;
      }
      block = jump.target();
    }
    return false;
  }

  private boolean follow(int block) {
    for (Instruction instruction : body.blocks().get(block).instructions()) {
      if (instruction instanceof Instruction.Move move && isCountable(move.result())) {
        values.put(move.result(), valueOf(move.value()));
      } else if (!(instruction instanceof Instruction.Terminator
          || (instruction instanceof Instruction.Binary binary && follow(binary)))) {
        return false;
      }
    }
    return true;
  }

  private boolean follow(Instruction.Binary binary) {
    Offset left = valueOf(binary.left());
    return switch (binary.operator()) {
      case EQ, NE, ULT, ULE, SLT, SLE -> {
        tests.put(binary.result(), new Test(binary.operator(), left, valueOf(binary.right())));
        yield isCountable(binary.left())
            && body.registers().get(binary.result().index()).isTemporary();
      }
      case ADD, SUB -> {
        if (!(binary.right() instanceof Operand.Constant amount) || !isCountable(binary.result())) {
          yield false;
        }
        long signed = amount.type().bits() == Integer.SIZE ? (int) amount.low() : amount.low();
        values.put(
            binary.result(),
            new Offset(
                left.base, left.distance + (binary.operator() == Operator.ADD ? signed : -signed)));
        yield true;
      }
      default -> false;
    };
  }

  private static boolean isCountable(Operand operand) {
    return operand.type().equals(Type.INT) || operand.type().equals(Type.LONG);
  }

  private Offset valueOf(Operand operand) {
    return values.getOrDefault(operand, new Offset(operand, 0));
  }
}
