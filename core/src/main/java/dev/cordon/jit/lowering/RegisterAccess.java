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
import dev.cordon.jit.code.Int128;
import dev.cordon.jit.code.JavaMembers;
import dev.cordon.jit.code.RoutineBuilder;
import java.lang.constant.ClassDesc;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads operands and writes registers. A register has a variable for its bits and one for its
 * shadow, but uses go through {@link KnownFacts}, so most of those variables are never read.
 */
final class RegisterAccess {
  private final FunctionContext context;
  private final RoutineBuilder code;
  private final ShadowPropagation shadows;
  private final PointerOperations pointers;
  private final FrameLayout slots;
  private final List<Local> bits = new ArrayList<>();
  private final List<Local> shadowBits = new ArrayList<>();

  RegisterAccess(
      FunctionContext context,
      ShadowPropagation shadows,
      PointerOperations pointers,
      FrameLayout slots) {
    this.context = context;
    this.shadows = shadows;
    this.pointers = pointers;
    this.slots = slots;
    code = context.code;
    for (Body.Variable variable : context.body.registers()) {
      ClassDesc carrier = Expression.carrier(variable.register().type().bits());
      bits.add(code.local(carrier));
      shadowBits.add(code.local(carrier));
    }
  }

  JitValue read(Operand operand) {
    return switch (operand) {
      case Register register -> read(register.index());
      case Constant constant -> JitValue.initialised(constant(constant));
      case SlotAddress address -> offset(slots.anchor(address.slot()), address.offset());
      case SymbolAddress address -> offset(anchor(address.symbol()), address.offset());
    };
  }

  /** The bits of an operand that must be initialised. */
  Expression use(Operand operand) {
    return shadows.require(read(operand));
  }

  void write(@Nullable Register register, JitValue value) {
    if (register != null) {
      JitValue kept =
          new JitValue(code.keep(value.bits()), code.keep(shadows.of(value)), value.place());
      code.assign(bits.get(register.index()), kept.bits());
      code.assign(shadowBits.get(register.index()), kept.shadow());
      context.known.registers.put(register.index(), kept);
    }
  }

  void clear(Register register) {
    Expression shadow = shadows.unwritten(register.type().bits());
    write(register, new JitValue(shadow.literal(0), shadow, null));
  }

  /** Takes the values of registers at the start of a block, for all blocks that it dominates. */
  void load(BitSet live) {
    live.stream().forEach(this::read);
  }

  /**
   * Sets the shadow variables of these registers to zero where a check has shown them to be
   * initialised.
   */
  void settle(BitSet live) {
    live.stream()
        .forEach(
            index -> {
              JitValue value = context.known.registers.get(index);
              if (value != null && !shadows.of(value).equals(value.shadow())) {
                JitValue clear = new JitValue(value.bits(), shadows.of(value), value.place());
                code.assign(shadowBits.get(index), clear.shadow());
                context.known.registers.put(index, clear);
              }
            });
  }

  /** The initialised bits of a register, wherever the code has come from. */
  Expression held(Register register) {
    return bits.get(register.index()).and(shadowBits.get(register.index()).not());
  }

  private JitValue read(int index) {
    JitValue value = context.known.registers.get(index);
    if (value == null) {
      Local shadow = shadowBits.get(index);
      boolean clear = !context.hasShadows() || context.known.initialisedRegisters.get(index);
      value =
          new JitValue(
              code.copy(bits.get(index)), clear ? shadow.literal(0) : code.copy(shadow), null);
      context.known.registers.put(index, value);
    }
    return value;
  }

  private Expression constant(Constant constant) {
    Expression low = Expression.of(constant.low());
    return constant.type().bits() > Long.SIZE && constant.high() != constant.low() >> 63
        ? code.keep(JavaMembers.call(Int128.class, "join", low, Expression.of(constant.high())))
        : low.signedTo(Expression.carrier(constant.type().bits()));
  }

  private DerivedPointer.Anchor anchor(Symbol symbol) {
    long pointer = context.runtime.statics.pointerTo(symbol);
    Expression start = Expression.of(context.pointerCarrier, pointer);
    if (symbol instanceof Global global && global.definition().kind() != Global.Kind.MISSING) {
      Expression address = Expression.of(context.runtime.table.address(pointer));
      return new DerivedPointer.OfGlobal(
          global.definition().kind(), start, address, global.definition().size());
    }
    return new DerivedPointer.Unknown(start);
  }

  private JitValue offset(DerivedPointer.Anchor anchor, long offset) {
    JitValue start =
        new JitValue(anchor.pointer(), anchor.pointer().literal(0), DerivedPointer.at(anchor));
    return pointers.add(start, JitValue.initialised(anchor.pointer().literal(offset)));
  }
}
