package dev.cordon.frontend.firmware;

import dev.cordon.ir.Body;
import dev.cordon.ir.Conversion;
import dev.cordon.ir.Dataflow;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.Register;
import dev.cordon.ir.Operator;
import dev.cordon.ir.Symbol;
import java.util.BitSet;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Follows the operands of one body back through the registers that are set only once. */
final class AddressRoots {
  private static final int LONGEST_CHAIN = 64;

  /** What an operand was computed from. */
  sealed interface Root {}

  /** It points into a global, or to a function. */
  record InSymbol(Symbol symbol) implements Root {}

  record InSlot(int slot) implements Root {}

  /** It is this number, plus unknown terms unless it is exact. */
  record Sum(long constant, boolean isExact) implements Root {}

  private static final Sum UNKNOWN = new Sum(0, false);

  private final Body body;
  private final @Nullable Instruction[] definitions;
  private final BitSet varying = new BitSet();
  private final @Nullable Root[] roots;

  AddressRoots(Body body) {
    this.body = body;
    definitions = new Instruction[body.registers().size()];
    roots = new Root[definitions.length];
    for (Register parameter : body.parameters()) {
      varying.set(parameter.index());
    }
    for (Body.Block block : body.blocks()) {
      for (Instruction instruction : block.instructions()) {
        Register result = Dataflow.result(instruction);
        if (result != null) {
          varying.set(
              result.index(), varying.get(result.index()) || definitions[result.index()] != null);
          definitions[result.index()] = instruction;
        }
      }
    }
  }

  Root of(Operand operand) {
    return of(operand, 0);
  }

  OptionalLong constantOf(Operand operand) {
    return of(operand) instanceof Sum sum && sum.isExact
        ? OptionalLong.of(sum.constant)
        : OptionalLong.empty();
  }

  /** Whether an operand is the first parameter, perhaps in another width. */
  boolean isFirstParameter(Operand operand) {
    Operand source = operand;
    for (int steps = 0; steps < LONGEST_CHAIN && source instanceof Register register; steps++) {
      if (!(definitions[register.index()] instanceof Instruction.Convert convert)) {
        return definitions[register.index()] == null && body.parameters().indexOf(register) == 0;
      }
      source = convert.value();
    }
    return false;
  }

  private Root of(Operand operand, int depth) {
    if (operand instanceof Operand.SymbolAddress address) {
      return new InSymbol(address.symbol());
    }
    if (operand instanceof Operand.SlotAddress address) {
      return new InSlot(address.slot());
    }
    if (operand instanceof Operand.Constant constant) {
      return new Sum(constant.low(), true);
    }
    int index = ((Register) operand).index();
    Instruction definition = definitions[index];
    if (definition == null || varying.get(index) || depth > LONGEST_CHAIN) {
      return UNKNOWN;
    }
    Root root = roots[index];
    if (root == null) {
      root = derive(definition, depth + 1);
      if (root instanceof Sum sum && operand.type().bits() < Long.SIZE) {
        root = new Sum(sum.constant & ((1L << operand.type().bits()) - 1), sum.isExact);
      }
      roots[index] = root;
    }
    return root;
  }

  private Root derive(Instruction definition, int depth) {
    if (definition instanceof Instruction.Move move) {
      return of(move.value(), depth);
    }
    if (definition instanceof Instruction.Convert convert
        && convert.conversion() == Conversion.UNSIGNED) {
      return of(convert.value(), depth);
    }
    if (definition instanceof Instruction.Narrow narrow) {
      return of(narrow.pointer(), depth);
    }
    if (definition instanceof Instruction.Widen widen) {
      return of(widen.pointer(), depth);
    }
    if (!(definition instanceof Instruction.Binary binary)) {
      return UNKNOWN;
    }
    Root left = of(binary.left(), depth);
    if (!(left instanceof Sum one && of(binary.right(), depth) instanceof Sum other)) {
      return binary.operator() == Operator.POINTER_ADD && !(left instanceof Sum) ? left : UNKNOWN;
    }
    boolean isExact = one.isExact && other.isExact;
    return switch (binary.operator()) {
      case ADD, POINTER_ADD -> new Sum(one.constant + other.constant, isExact);
      case MUL -> new Sum(one.constant * other.constant, isExact);
      case SHL ->
          other.isExact && other.constant < binary.left().type().bits()
              ? new Sum(one.constant << other.constant, isExact)
              : UNKNOWN;
      default -> UNKNOWN;
    };
  }
}
