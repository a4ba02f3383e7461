package dev.cordon.frontend.firmware;

import dev.cordon.frontend.lower.LoweringContext;
import dev.cordon.ir.Body;
import dev.cordon.ir.Conversion;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.InstructionMapper;
import dev.cordon.ir.Location;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.Register;
import dev.cordon.ir.Operator;
import dev.cordon.ir.Primitive;
import dev.cordon.ir.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Copies a body, while its instructions are replaced or added to. The blocks keep their order. */
final class BodyEditor {
  /** Until the end, a jump to the new block {@code n} is written as one to {@code NEW - n}. */
  private static final int NEW = -2;

  private final Body original;
  private final LoweringContext linkage;
  private final List<Body.Variable> registers;
  private final List<List<Instruction>> blocks = new ArrayList<>();
  private Location at = Location.NONE;
  private int block;

  BodyEditor(Body original, LoweringContext linkage) {
    this.original = original;
    this.linkage = linkage;
    registers = new ArrayList<>(original.registers());
  }

  /** The editor is given each instruction in turn, and emits what stands for it. */
  Body rewrite(Consumer<Instruction> editor) {
    int[] starts = new int[original.blocks().size()];
    for (block = 0; block < starts.length; block++) {
      starts[block] = open();
      for (Instruction instruction : original.blocks().get(block).instructions()) {
        at = instruction.at();
        editor.accept(instruction);
      }
    }
    InstructionMapper renumbering =
        new InstructionMapper() {
          @Override
          public Register register(Register register) {
            return register;
          }

          @Override
          public int block(int target) {
            return target >= 0 ? starts[target] : NEW - target;
          }
        };
    List<Body.Block> finished = new ArrayList<>();
    for (List<Instruction> code : blocks) {
      finished.add(new Body.Block(code.stream().map(renumbering::map).toList()));
    }
    return new Body(
        original.parameters(),
        original.chain(),
        original.result(),
        List.copyOf(registers),
        original.slots(),
        List.copyOf(finished));
  }

  /** The number of the original block that is being copied. */
  int block() {
    return block;
  }

  void emit(Instruction instruction) {
    blocks.getLast().add(instruction);
  }

  Register temporary(Type type) {
    Register register = new Register(registers.size(), type);
    registers.add(new Body.Variable(register, ""));
    return register;
  }

  /** The same bits, cut or extended with zeros. */
  Register retype(Operand value, Type type) {
    Register result = temporary(type);
    emit(new Instruction.Convert(at, result, Conversion.UNSIGNED, value));
    return result;
  }

  Register binary(Type type, Operator operator, Operand left, Operand right) {
    Register result = temporary(type);
    emit(new Instruction.Binary(at, result, operator, left, right));
    return result;
  }

  Operand size(long bytes) {
    return Operand.Constant.of(Type.integer(linkage.target().pointerBits()), bytes);
  }

  Register compute(Primitive primitive, Operand... arguments) {
    Register result = temporary(Type.INT);
    emit(
        new Instruction.Intrinsic(
            at, result, primitive, List.of(arguments), Instruction.NO_HANDLER));
    return result;
  }

  void callModel(@Nullable Register result, String model, Operand... arguments) {
    emit(
        new Instruction.Call(
            at,
            result,
            linkage.addressInLibrary(model),
            List.of(arguments),
            null,
            Instruction.NO_HANDLER));
  }

  /** Emits both ways of a choice by a one-bit condition, and goes on where they meet. */
  void either(Operand condition, Runnable ifTrue, Runnable ifFalse) {
    List<Instruction> deciding = blocks.getLast();
    int first = open();
    ifTrue.run();
    List<Instruction> endOfFirst = blocks.getLast();
    int second = open();
    ifFalse.run();
    Instruction join = new Instruction.Jump(at, NEW - blocks.size());
    deciding.add(new Instruction.Branch(at, condition, NEW - first, NEW - second));
    endOfFirst.add(join);
    emit(join);
    open();
  }

  private int open() {
    blocks.add(new ArrayList<>());
    return blocks.size() - 1;
  }
}
