package dev.cordon.ir;

import dev.cordon.ir.Operand.Register;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What each instruction reads and writes, and where control goes from it. */
public final class Dataflow {
  private Dataflow() {}

  public static List<Operand> reads(Instruction instruction) {
    return switch (instruction) {
      case Instruction.Move i -> List.of(i.value());
      case Instruction.Binary i -> List.of(i.left(), i.right());
      case Instruction.Convert i -> List.of(i.value());
      case Instruction.Select i -> List.of(i.condition(), i.ifTrue(), i.ifFalse());
      case Instruction.Narrow i -> List.of(i.pointer(), i.size());
      case Instruction.Widen i -> List.of(i.pointer());
      case Instruction.Load i -> List.of(i.address());
      case Instruction.Store i -> List.of(i.address(), i.value());
      case Instruction.Copy i -> List.of(i.target(), i.source(), i.size());
      case Instruction.Fill i -> List.of(i.target(), i.value(), i.size());
      case Instruction.Call i -> operandsOf(i);
      case Instruction.Intrinsic i -> i.arguments();
      case Instruction.Branch i -> List.of(i.condition());
      case Instruction.Switch i -> List.of(i.value());
      case Instruction.Return i -> i.value() == null ? List.of() : List.of(i.value());
      case Instruction.OpenSlot _, Instruction.EndScope _, Instruction.Jump _, Instruction.Stop _ ->
          List.of();
    };
  }

  public static @Nullable Register result(Instruction instruction) {
    return switch (instruction) {
      case Instruction.Move i -> i.result();
      case Instruction.Binary i -> i.result();
      case Instruction.Convert i -> i.result();
      case Instruction.Select i -> i.result();
      case Instruction.Narrow i -> i.result();
      case Instruction.Widen i -> i.result();
      case Instruction.Load i -> i.result();
      case Instruction.Call i -> i.result();
      case Instruction.Intrinsic i -> i.result();
      default -> null;
    };
  }

  /** The blocks that the instruction can enter, by a jump or by an exception. */
  public static List<Integer> targets(Instruction instruction) {
    return switch (instruction) {
      case Instruction.Jump i -> List.of(i.target());
      case Instruction.Branch i -> List.of(i.ifTrue(), i.ifFalse());
      case Instruction.Switch i -> targetsOf(i);
      case Instruction.Call i when i.unwind() != Instruction.NO_HANDLER -> List.of(i.unwind());
      case Instruction.Intrinsic i when i.unwind() != Instruction.NO_HANDLER -> List.of(i.unwind());
      default -> List.of();
    };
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
