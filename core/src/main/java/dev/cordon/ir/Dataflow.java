package dev.cordon.ir;

import dev.cordon.ir.Operand.Register;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What each instruction reads and writes, and where control goes from it. The tests are spelt out,
 * because a pattern switch is linked at run time, which slows every start.
 */
public final class Dataflow {
  private Dataflow() {}

  public static List<Operand> reads(Instruction instruction) {
    if (instruction instanceof Instruction.Move i) {
      return List.of(i.value());
    }
    if (instruction instanceof Instruction.Binary i) {
      return List.of(i.left(), i.right());
    }
    if (instruction instanceof Instruction.Convert i) {
      return List.of(i.value());
    }
    if (instruction instanceof Instruction.Select i) {
      return List.of(i.condition(), i.ifTrue(), i.ifFalse());
    }
    if (instruction instanceof Instruction.Check i) {
      return List.of(i.condition());
    }
    if (instruction instanceof Instruction.Narrow i) {
      return List.of(i.pointer(), i.size());
    }
    if (instruction instanceof Instruction.Widen i) {
      return List.of(i.pointer());
    }
    if (instruction instanceof Instruction.Load i) {
      return List.of(i.address());
    }
    if (instruction instanceof Instruction.Store i) {
      return List.of(i.address(), i.value());
    }
    if (instruction instanceof Instruction.Copy i) {
      return List.of(i.target(), i.source(), i.size());
    }
    if (instruction instanceof Instruction.Fill i) {
      return List.of(i.target(), i.value(), i.size());
    }
    if (instruction instanceof Instruction.Call i) {
      return operandsOf(i);
    }
    if (instruction instanceof Instruction.Intrinsic i) {
      return i.arguments();
    }
    if (instruction instanceof Instruction.Branch i) {
      return List.of(i.condition());
    }
    if (instruction instanceof Instruction.Switch i) {
      return List.of(i.value());
    }
    if (instruction instanceof Instruction.Return i) {
      return i.value() == null ? List.of() : List.of(i.value());
    }
    return List.of();
  }

  public static @Nullable Register result(Instruction instruction) {
    if (instruction instanceof Instruction.Move i) {
      return i.result();
    }
    if (instruction instanceof Instruction.Binary i) {
      return i.result();
    }
    if (instruction instanceof Instruction.Convert i) {
      return i.result();
    }
    if (instruction instanceof Instruction.Select i) {
      return i.result();
    }
    if (instruction instanceof Instruction.Narrow i) {
      return i.result();
    }
    if (instruction instanceof Instruction.Widen i) {
      return i.result();
    }
    if (instruction instanceof Instruction.Load i) {
      return i.result();
    }
    if (instruction instanceof Instruction.Call i) {
      return i.result();
    }
    if (instruction instanceof Instruction.Intrinsic i) {
      return i.result();
    }
    return null;
  }

  /** The blocks that the instruction can enter, by a jump or by an exception. */
  public static List<Integer> targets(Instruction instruction) {
    if (instruction instanceof Instruction.Jump i) {
      return List.of(i.target());
    }
    if (instruction instanceof Instruction.Branch i) {
      return List.of(i.ifTrue(), i.ifFalse());
    }
    if (instruction instanceof Instruction.Switch i) {
      return targetsOf(i);
    }
    if (instruction instanceof Instruction.Call i && i.unwind() != Instruction.NO_HANDLER) {
      return List.of(i.unwind());
    }
    if (instruction instanceof Instruction.Intrinsic i && i.unwind() != Instruction.NO_HANDLER) {
      return List.of(i.unwind());
    }
    return List.of();
  }

  /** The functions and variables that the code names, in its order and with repetitions. */
  public static List<Symbol> mentioned(Body body) {
    List<Symbol> symbols = new ArrayList<>();
    for (Body.Block block : body.blocks()) {
      for (Instruction instruction : block.instructions()) {
        for (Operand operand : reads(instruction)) {
          if (operand instanceof Operand.SymbolAddress address) {
            symbols.add(address.symbol());
          }
        }
      }
    }
    return symbols;
  }

  /** The blocks from which the function may still return. */
  public static BitSet returning(Body body) {
    BitSet blocks = new BitSet();
    for (int before = -1; before != blocks.cardinality(); ) {
      before = blocks.cardinality();
      for (int block = body.blocks().size() - 1; block >= 0; block--) {
        Instruction last = body.blocks().get(block).instructions().getLast();
        if (last instanceof Instruction.Return || targets(last).stream().anyMatch(blocks::get)) {
          blocks.set(block);
        }
      }
    }
    return blocks;
  }

  private static List<Operand> operandsOf(Instruction.Call call) {
    List<Operand> operands = new ArrayList<>(call.arguments());
    operands.add(call.callee());
    if (call.chain() != null) {
      operands.add(call.chain());
    }
    return operands;
  }

  private static List<Integer> targetsOf(Instruction.Switch choice) {
    List<Integer> targets = new ArrayList<>();
    for (Instruction.Case option : choice.cases()) {
      targets.add(option.target());
    }
    targets.add(choice.otherwise());
    return targets;
  }
}
