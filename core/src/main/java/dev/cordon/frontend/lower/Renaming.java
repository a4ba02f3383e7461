package dev.cordon.frontend.lower;

import dev.cordon.ir.Instruction;
import dev.cordon.ir.Instruction.Binary;
import dev.cordon.ir.Instruction.Branch;
import dev.cordon.ir.Instruction.Call;
import dev.cordon.ir.Instruction.Convert;
import dev.cordon.ir.Instruction.Copy;
import dev.cordon.ir.Instruction.EndScope;
import dev.cordon.ir.Instruction.Fill;
import dev.cordon.ir.Instruction.Intrinsic;
import dev.cordon.ir.Instruction.Load;
import dev.cordon.ir.Instruction.Move;
import dev.cordon.ir.Instruction.Narrow;
import dev.cordon.ir.Instruction.Return;
import dev.cordon.ir.Instruction.Select;
import dev.cordon.ir.Instruction.Store;
import dev.cordon.ir.Instruction.Switch;
import dev.cordon.ir.Instruction.Widen;
import dev.cordon.ir.Location;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.Register;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Replaces the registers of instructions, where they are read and where they are written. */
@FunctionalInterface
interface Renaming {
  Register rename(Register register);

  default Instruction apply(Instruction instruction) {
    Location at = instruction.at();
    return switch (instruction) {
      case Move i -> new Move(at, rename(i.result()), operand(i.value()));
      case Binary i ->
          new Binary(at, rename(i.result()), i.operator(), operand(i.left()), operand(i.right()));
      case Convert i -> new Convert(at, rename(i.result()), i.conversion(), operand(i.value()));
      case Select i ->
          new Select(
              at,
              rename(i.result()),
              operand(i.condition()),
              operand(i.ifTrue()),
              operand(i.ifFalse()));
      case Narrow i ->
          new Narrow(at, rename(i.result()), operand(i.pointer()), operand(i.size()), i.member());
      case Widen i -> new Widen(at, rename(i.result()), operand(i.pointer()), i.arrays());
      case Load i -> new Load(at, rename(i.result()), operand(i.address()));
      case Store i -> new Store(at, operand(i.address()), operand(i.value()));
      case Copy i -> new Copy(at, operand(i.target()), operand(i.source()), operand(i.size()));
      case Fill i -> new Fill(at, operand(i.target()), operand(i.value()), operand(i.size()));
      case EndScope i -> new EndScope(at, i.slots(), registers(i.registers()));
      case Call i ->
          new Call(
              at,
              optional(i.result()),
              operand(i.callee()),
              operands(i.arguments()),
              i.chain() == null ? null : operand(i.chain()),
              i.unwind());
      case Intrinsic i ->
          new Intrinsic(
              at, optional(i.result()), i.primitive(), operands(i.arguments()), i.unwind());
      case Branch i -> new Branch(at, operand(i.condition()), i.ifTrue(), i.ifFalse());
      case Switch i -> new Switch(at, operand(i.value()), i.cases(), i.otherwise());
      case Return i -> i.value() == null ? i : new Return(at, operand(i.value()));
      case Instruction.OpenSlot _, Instruction.Jump _, Instruction.Stop _ -> instruction;
    };
  }

  default @Nullable Register optional(@Nullable Register register) {
    return register == null ? null : rename(register);
  }

  default List<Register> registers(List<Register> registers) {
    List<Register> renamed = new ArrayList<>();
    for (Register register : registers) {
      renamed.add(rename(register));
    }
    return List.copyOf(renamed);
  }

  private Operand operand(Operand operand) {
    return operand instanceof Register register ? rename(register) : operand;
  }

  private List<Operand> operands(List<Operand> operands) {
    List<Operand> renamed = new ArrayList<>();
    for (Operand operand : operands) {
      renamed.add(operand(operand));
    }
    return List.copyOf(renamed);
  }
}
