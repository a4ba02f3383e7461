package dev.cordon.frontend.lower;

import dev.cordon.ir.AccessAttributes;
import dev.cordon.ir.Body;
import dev.cordon.ir.CheckKind;
import dev.cordon.ir.Conversion;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Location;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.Constant;
import dev.cordon.ir.Operand.Register;
import dev.cordon.ir.Operand.SlotAddress;
import dev.cordon.ir.Operand.SymbolAddress;
import dev.cordon.ir.Operator;
import dev.cordon.ir.Primitive;
import dev.cordon.ir.Type;
import dev.cordon.target.TargetMachine;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A body under construction. Instructions go to the current block, at the current location. */
public final class BodyBuilder {
  private final TargetMachine target;
  private final List<Body.Variable> registers = new ArrayList<>();
  private final List<Body.Slot> slots = new ArrayList<>();
  private final List<List<Instruction>> blocks = new ArrayList<>();
  private List<Instruction> current = new ArrayList<>();
  private Location at;

  public BodyBuilder(TargetMachine target, Location start) {
    this.target = target;
    this.at = start;
    blocks.add(current);
  }

  TargetMachine target() {
    return target;
  }

  public Type pointerType() {
    return Type.pointer(target);
  }

  public Type sizeType() {
    return Type.integer(target.pointerBits());
  }

  public Constant size(long value) {
    return constant(sizeType(), value);
  }

  /** The value, sign-extended or cut to the type. */
  public static Constant constant(Type type, long value) {
    return constant(type, value, value >> 63);
  }

  static Constant constant(Type type, long low, long high) {
    int bits = type.bits();
    return bits <= 64
        ? new Constant(type, low & -1L >>> (64 - bits), 0)
        : new Constant(type, low, high & -1L >>> (128 - bits));
  }

  /** The value of a constant of at most 64 bits, sign-extended. */
  static long signed(Constant constant) {
    int unused = 64 - constant.type().bits();
    return constant.low() << unused >> unused;
  }

  public Location at() {
    return at;
  }

  /** Goes on at this location, if it is a known one. */
  void locate(Location location) {
    if (location.isKnown()) {
      at = location;
    }
  }

  public int newBlock() {
    blocks.add(new ArrayList<>());
    return blocks.size() - 1;
  }

  public void enter(int block) {
    current = blocks.get(block);
  }

  public void emit(Instruction instruction) {
    current.add(instruction);
  }

  public Register register(Type type, String name) {
    Register register = new Register(registers.size(), type);
    registers.add(new Body.Variable(register, name));
    return register;
  }

  public Register temporary(Type type) {
    return register(type, "");
  }

  public SlotAddress slot(Body.Slot slot) {
    slots.add(slot);
    return new SlotAddress(slots.size() - 1, 0, pointerType());
  }

  /** An operation whose result has the type of its left operand. */
  public Operand binary(Operator operator, Operand left, Operand right) {
    if (left instanceof Constant a && right instanceof Constant b && a.type().bits() <= 64) {
      if (operator == Operator.SUB || operator == Operator.MUL) {
        return constant(a.type(), operator == Operator.SUB ? a.low() - b.low() : a.low() * b.low());
      }
    }
    Register result = temporary(left.type());
    emit(new Instruction.Binary(at, result, operator, left, right));
    return result;
  }

  public Operand binary(Operator operator, Operand left, long right) {
    boolean isNeutral =
        switch (operator) {
          case ADD, SUB, SHL, LSHR -> right == 0;
          case MUL -> right == 1;
          default -> false;
        };
    return isNeutral ? left : binary(operator, left, constant(left.type(), right));
  }

  public Operand compare(Operator operator, Operand left, Operand right) {
    Register result = temporary(Type.BOOLEAN);
    emit(new Instruction.Binary(at, result, operator, left, right));
    return result;
  }

  public Operand compare(Operator operator, Operand left, long right) {
    return compare(operator, left, constant(left.type(), right));
  }

  Operand isNotZero(Operand value) {
    return value.type().equals(Type.BOOLEAN) ? value : compare(Operator.NE, value, 0);
  }

  Operand not(Operand value) {
    return binary(Operator.XOR, value, -1);
  }

  Operand select(Operand condition, Operand ifTrue, Operand ifFalse) {
    Register result = temporary(ifTrue.type());
    emit(new Instruction.Select(at, result, condition, ifTrue, ifFalse));
    return result;
  }

  public Operand convert(Conversion conversion, Operand value, Type type) {
    if (value.type().equals(type)) {
      return value;
    }
    boolean extendsSign = conversion == Conversion.SIGNED && type.bits() > value.type().bits();
    boolean keepsBits =
        !extendsSign && (conversion == Conversion.SIGNED || conversion == Conversion.UNSIGNED);
    if (value instanceof Constant known && keepsBits) {
      return constant(type, known.low(), known.high());
    }
    if (value instanceof Constant known && extendsSign && value.type().bits() <= 64) {
      return constant(type, signed(known));
    }
    Register result = temporary(type);
    emit(new Instruction.Convert(at, result, keepsBits ? Conversion.UNSIGNED : conversion, value));
    return result;
  }

  /** The same bits as another type, cut or extended with zeros. */
  public Operand retype(Operand value, Type type) {
    return convert(Conversion.UNSIGNED, value, type);
  }

  /** The same bits as an integer. */
  Operand bitsOf(Operand value) {
    return retype(value, Type.integer(value.type().bits()));
  }

  public Operand advance(Operand pointer, long bytes) {
    return advance(pointer, size(bytes));
  }

  Operand advance(Operand pointer, Operand bytes) {
    if (bytes instanceof Constant known) {
      long step = signed(known);
      if (step == 0) {
        return pointer;
      }
      if (pointer instanceof SlotAddress slot) {
        return new SlotAddress(slot.slot(), slot.offset() + step, slot.type());
      }
      if (pointer instanceof SymbolAddress symbol) {
        return new SymbolAddress(symbol.symbol(), symbol.offset() + step, symbol.type());
      }
    }
    return binary(Operator.POINTER_ADD, pointer, bytes);
  }

  /** Makes it a fault for the condition to be zero. */
  void check(Operand condition, CheckKind kind) {
    if (!(condition instanceof Constant known) || (known.low() == 0 && known.high() == 0)) {
      emit(new Instruction.Check(at, condition, kind));
    }
  }

  public Register load(Type type, Operand address) {
    return load(type, address, AccessAttributes.PLAIN);
  }

  Register load(Type type, Operand address, AccessAttributes attributes) {
    Register result = temporary(type);
    emit(new Instruction.Load(at, result, address, attributes));
    return result;
  }

  public void store(Operand address, Operand value) {
    store(address, value, AccessAttributes.PLAIN);
  }

  void store(Operand address, Operand value, AccessAttributes attributes) {
    emit(new Instruction.Store(at, address, value, attributes));
  }

  /** Calls a function that lets exceptions pass. */
  public void call(@Nullable Register result, Operand callee, Operand... arguments) {
    emit(
        new Instruction.Call(at, result, callee, List.of(arguments), null, Instruction.NO_HANDLER));
  }

  /** Uses a primitive for its effect. */
  public void perform(Primitive primitive, Operand... arguments) {
    emit(
        new Instruction.Intrinsic(at, null, primitive, List.of(arguments), Instruction.NO_HANDLER));
  }

  /** Uses a primitive for its result. */
  public Register compute(Type type, Primitive primitive, Operand... arguments) {
    Register result = temporary(type);
    emit(
        new Instruction.Intrinsic(
            at, result, primitive, List.of(arguments), Instruction.NO_HANDLER));
    return result;
  }

  public void stopUnsupported(String construct) {
    emit(new Instruction.Stop(at, Instruction.Obstacle.UNSUPPORTED, construct));
  }

  /** Ends a block whose last call does not come back. */
  public void deadEnd() {
    stopUnsupported("a return from a function that must not return");
  }

  /** The finished body. Slots are opened where they are first used. */
  public Body finish(List<Register> parameters, @Nullable Register chain, @Nullable Type result) {
    new RegisterCleanup(registers, blocks).run();
    RegisterRenumbering numbers = new RegisterRenumbering(registers);
    List<Register> received = numbers.registers(parameters);
    Register link = numbers.optional(chain);
    for (List<Instruction> block : blocks) {
      for (int index = 0; index < block.size(); index++) {
        block.set(index, numbers.map(block.get(index)));
      }
    }
    List<Body.Block> finished = new SlotOpening(blocks).openSlots();
    return new Body(received, link, result, numbers.variables(), List.copyOf(slots), finished);
  }

  /** Ends each of these slots after its last use, if a single block has all its uses. */
  void endAfterLastUse(BitSet temporaries) {
    SlotEnding.apply(blocks, temporaries);
  }
}
