package dev.cordon.ir;

import dev.cordon.ir.Operand.Register;
import dev.cordon.ir.Operand.SlotAddress;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Copies instructions with other registers, and optionally other slots, blocks and locations. */
@FunctionalInterface
public interface InstructionMapper {
  Register register(Register register);

  default int slot(int slot) {
    return slot;
  }

  default int block(int block) {
    return block;
  }

  default Location location(Location location) {
    return location;
  }

  default Instruction map(Instruction instruction) {
    Location at = location(instruction.at());
    return switch (instruction) {
      case Instruction.Move i -> new Instruction.Move(at, register(i.result()), operand(i.value()));
      case Instruction.Binary i ->
          new Instruction.Binary(
              at, register(i.result()), i.operator(), operand(i.left()), operand(i.right()));
      case Instruction.Convert i ->
          new Instruction.Convert(at, register(i.result()), i.conversion(), operand(i.value()));
      case Instruction.Select i ->
          new Instruction.Select(
              at,
              register(i.result()),
              operand(i.condition()),
              operand(i.ifTrue()),
              operand(i.ifFalse()));
      case Instruction.Check i -> new Instruction.Check(at, operand(i.condition()), i.kind());
      case Instruction.Narrow i ->
          new Instruction.Narrow(
              at,
              register(i.result()),
              operand(i.pointer()),
              operand(i.size()),
              i.member(),
              i.padding());
      case Instruction.Widen i ->
          new Instruction.Widen(at, register(i.result()), operand(i.pointer()), i.arrays());
      case Instruction.Load i ->
          new Instruction.Load(at, register(i.result()), operand(i.address()), i.attributes());
      case Instruction.Store i ->
          new Instruction.Store(at, operand(i.address()), operand(i.value()), i.attributes());
      case Instruction.Copy i ->
          new Instruction.Copy(at, operand(i.target()), operand(i.source()), operand(i.size()));
      case Instruction.Fill i ->
          new Instruction.Fill(at, operand(i.target()), operand(i.value()), operand(i.size()));
      case Instruction.OpenSlot i -> new Instruction.OpenSlot(at, slot(i.slot()));
      case Instruction.EndScope i ->
          new Instruction.EndScope(at, slots(i.slots()), registers(i.registers()));
      case Instruction.Call i ->
          new Instruction.Call(
              at,
              optional(i.result()),
              operand(i.callee()),
              operands(i.arguments()),
              i.chain() == null ? null : operand(i.chain()),
              handler(i.unwind()),
              i.adapter());
      case Instruction.Intrinsic i ->
          new Instruction.Intrinsic(
              at,
              optional(i.result()),
              i.primitive(),
              operands(i.arguments()),
              handler(i.unwind()));
      case Instruction.Jump i -> new Instruction.Jump(at, block(i.target()));
      case Instruction.Branch i ->
          new Instruction.Branch(at, operand(i.condition()), block(i.ifTrue()), block(i.ifFalse()));
      case Instruction.Switch i ->
          new Instruction.Switch(at, operand(i.value()), cases(i.cases()), block(i.otherwise()));
      case Instruction.Return i ->
          new Instruction.Return(at, i.value() == null ? null : operand(i.value()));
      case Instruction.Stop i -> new Instruction.Stop(at, i.obstacle(), i.subject());
    };
  }

  default @Nullable Register optional(@Nullable Register register) {
    return register == null ? null : register(register);
  }

  default List<Register> registers(List<Register> registers) {
    List<Register> mapped = new ArrayList<>();
    for (Register each : registers) {
      mapped.add(register(each));
    }
    return List.copyOf(mapped);
  }

  private Operand operand(Operand operand) {
    if (operand instanceof SlotAddress address) {
      return new SlotAddress(slot(address.slot()), address.offset(), address.type());
    }
    return operand instanceof Register register ? register(register) : operand;
  }

  private List<Operand> operands(List<Operand> operands) {
    List<Operand> mapped = new ArrayList<>();
    for (Operand each : operands) {
      mapped.add(operand(each));
    }
    return List.copyOf(mapped);
  }

  private List<Integer> slots(List<Integer> slots) {
    List<Integer> mapped = new ArrayList<>();
    for (int each : slots) {
      mapped.add(slot(each));
    }
    return List.copyOf(mapped);
  }

  private List<Instruction.Case> cases(List<Instruction.Case> cases) {
    List<Instruction.Case> mapped = new ArrayList<>();
    for (Instruction.Case each : cases) {
      mapped.add(new Instruction.Case(each.low(), each.span(), block(each.target())));
    }
    return List.copyOf(mapped);
  }

  private int handler(int unwind) {
    return unwind == Instruction.NO_HANDLER ? unwind : block(unwind);
  }
}
