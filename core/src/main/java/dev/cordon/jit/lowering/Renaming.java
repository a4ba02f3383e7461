package dev.cordon.jit.lowering;

import dev.cordon.ir.Instruction;
import dev.cordon.ir.Location;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.Constant;
import dev.cordon.ir.Operand.Register;
import dev.cordon.ir.Operand.SlotAddress;
import dev.cordon.ir.Operand.SymbolAddress;
import org.jspecify.annotations.Nullable;

/**
 * Moves instructions into another body, where their registers, slots and blocks start further on.
 *
 * @param place replaces their own places, if given
 */
record Renaming(int firstRegister, int firstSlot, int firstBlock, @Nullable Location place) {
  int block(int block) {
    return firstBlock + block;
  }

  Register of(Register register) {
    return new Register(firstRegister + register.index(), register.type());
  }

  Instruction of(Instruction instruction) {
    Location at = place != null ? place : instruction.at();
    return switch (instruction) {
      case Instruction.Move i -> new Instruction.Move(at, of(i.result()), read(i.value()));
      case Instruction.Binary i ->
          new Instruction.Binary(at, of(i.result()), i.operator(), read(i.left()), read(i.right()));
      case Instruction.Convert i ->
          new Instruction.Convert(at, of(i.result()), i.conversion(), read(i.value()));
      case Instruction.Select i ->
          new Instruction.Select(
              at, of(i.result()), read(i.condition()), read(i.ifTrue()), read(i.ifFalse()));
      case Instruction.Narrow i ->
          new Instruction.Narrow(at, of(i.result()), read(i.pointer()), read(i.size()), i.member());
      case Instruction.Widen i ->
          new Instruction.Widen(at, of(i.result()), read(i.pointer()), i.arrays());
      case Instruction.Load i -> new Instruction.Load(at, of(i.result()), read(i.address()));
      case Instruction.Store i -> new Instruction.Store(at, read(i.address()), read(i.value()));
      case Instruction.Copy i ->
          new Instruction.Copy(at, read(i.target()), read(i.source()), read(i.size()));
      case Instruction.Fill i ->
          new Instruction.Fill(at, read(i.target()), read(i.value()), read(i.size()));
      case Instruction.OpenSlot i -> new Instruction.OpenSlot(at, firstSlot + i.slot());
      case Instruction.EndScope i ->
          new Instruction.EndScope(
              at,
              i.slots().stream().map(slot -> firstSlot + slot).toList(),
              i.registers().stream().map(this::of).toList());
      case Instruction.Call i ->
          new Instruction.Call(
              at,
              i.result() == null ? null : of(i.result()),
              read(i.callee()),
              i.arguments().stream().map(this::read).toList(),
              i.chain() == null ? null : read(i.chain()),
              handler(i.unwind()));
      case Instruction.Intrinsic i ->
          new Instruction.Intrinsic(
              at,
              i.result() == null ? null : of(i.result()),
              i.primitive(),
              i.arguments().stream().map(this::read).toList(),
              handler(i.unwind()));
      case Instruction.Jump i -> new Instruction.Jump(at, block(i.target()));
      case Instruction.Branch i ->
          new Instruction.Branch(at, read(i.condition()), block(i.ifTrue()), block(i.ifFalse()));
      case Instruction.Switch i ->
          new Instruction.Switch(
              at,
              read(i.value()),
              i.cases().stream()
                  .map(c -> new Instruction.Case(c.low(), c.span(), block(c.target())))
                  .toList(),
              block(i.otherwise()));
      case Instruction.Return i ->
          new Instruction.Return(at, i.value() == null ? null : read(i.value()));
      case Instruction.Stop i -> new Instruction.Stop(at, i.obstacle(), i.subject());
    };
  }

  private Operand read(Operand operand) {
    return switch (operand) {
      case Register register -> of(register);
      case SlotAddress address ->
          new SlotAddress(firstSlot + address.slot(), address.offset(), address.type());
      case Constant _, SymbolAddress _ -> operand;
    };
  }

  private int handler(int unwind) {
    return unwind == Instruction.NO_HANDLER ? unwind : block(unwind);
  }
}
