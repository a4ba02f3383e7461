package dev.cordon.jit.lowering;

import dev.cordon.ir.Body;
import dev.cordon.ir.Global;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.Constant;
import dev.cordon.ir.Operand.Register;
import dev.cordon.ir.Operand.SlotAddress;
import dev.cordon.ir.Operand.SymbolAddress;
import dev.cordon.ir.Symbol;
import dev.cordon.jit.code.Expression;
import dev.cordon.jit.code.Expression.Local;
import dev.cordon.jit.code.Members;
import dev.cordon.jit.code.RoutineBuilder;
import dev.cordon.jit.code.Wide;
import java.lang.constant.ClassDesc;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads operands and writes registers. A register has a variable for its bits and one for its
 * shadow, but uses go through {@link Knowledge}, so most of those variables are never read.
 */
final class Registers {
  private final Unit unit;
  private final RoutineBuilder code;
  private final Shadows shadows;
  private final Pointers pointers;
  private final Slots slots;
  private final List<Local> bits = new ArrayList<>();
  private final List<Local> shadowBits = new ArrayList<>();

  Registers(Unit unit, Shadows shadows, Pointers pointers, Slots slots) {
    this.unit = unit;
    this.shadows = shadows;
    this.pointers = pointers;
    this.slots = slots;
    code = unit.code;
    for (Body.Variable variable : unit.body.registers()) {
      ClassDesc carrier = Expression.carrier(variable.register().type().bits());
      bits.add(code.local(carrier));
      shadowBits.add(code.local(carrier));
    }
  }

  Value read(Operand operand) {
    return switch (operand) {
      case Register register -> read(register.index());
      case Constant constant -> Value.initialised(constant(constant));
      case SlotAddress address -> offset(slots.anchor(address.slot()), address.offset());
      case SymbolAddress address -> offset(anchor(address.symbol()), address.offset());
    };
  }

  /** The bits of an operand that must be initialised. */
  Expression use(Operand operand) {
    return shadows.require(read(operand));
  }

  void write(@Nullable Register register, Value value) {
    if (register != null) {
      Value kept = new Value(code.keep(value.bits()), code.keep(shadows.of(value)), value.place());
      code.assign(bits.get(register.index()), kept.bits());
      code.assign(shadowBits.get(register.index()), kept.shadow());
      unit.known.registers.put(register.index(), kept);
    }
  }

  void clear(Register register) {
    Expression shadow = shadows.unwritten(register.type().bits());
    write(register, new Value(shadow.literal(0), shadow, null));
  }

  /** Takes the values of registers at the start of a block, for all blocks that it dominates. */
  void load(BitSet live) {
    live.stream().forEach(this::read);
  }

  /** Tells the variables of these registers which shadows have been shown to be zero. */
  void settle(BitSet live) {
    live.stream()
        .forEach(
            index -> {
              Value value = unit.known.registers.get(index);
              if (value != null && !shadows.of(value).equals(value.shadow())) {
                Value clear = new Value(value.bits(), shadows.of(value), value.place());
                code.assign(shadowBits.get(index), clear.shadow());
                unit.known.registers.put(index, clear);
              }
            });
  }

  /** The initialised bits of a register, wherever the code has come from. */
  Expression held(Register register) {
    return bits.get(register.index()).and(shadowBits.get(register.index()).not());
  }

  private Value read(int index) {
    Value value = unit.known.registers.get(index);
    if (value == null) {
      Local shadow = shadowBits.get(index);
      boolean clear = !unit.hasShadows() || unit.known.initialisedRegisters.get(index);
      value =
          new Value(
              code.copy(bits.get(index)), clear ? shadow.literal(0) : code.copy(shadow), null);
      unit.known.registers.put(index, value);
    }
    return value;
  }

  private Expression constant(Constant constant) {
    Expression low = Expression.of(constant.low());
    return constant.type().bits() > Long.SIZE && constant.high() != constant.low() >> 63
        ? code.keep(Members.call(Wide.class, "join", low, Expression.of(constant.high())))
        : low.signedTo(Expression.carrier(constant.type().bits()));
  }

  private Place.Anchor anchor(Symbol symbol) {
    long pointer = unit.world.statics.pointerTo(symbol);
    Expression start = Expression.of(unit.pointerCarrier, pointer);
    if (symbol instanceof Global global && global.definition().kind() != Global.Kind.MISSING) {
      Expression address = Expression.of(unit.world.table.address(pointer));
      return new Place.OfGlobal(
          global.definition().kind(), start, address, global.definition().size());
    }
    return new Place.Unknown(start);
  }

  private Value offset(Place.Anchor anchor, long offset) {
    Value start = new Value(anchor.pointer(), anchor.pointer().literal(0), Place.at(anchor));
    return pointers.add(start, Value.initialised(anchor.pointer().literal(offset)));
  }
}
