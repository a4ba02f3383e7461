package dev.cordon.machine.primitives;

import dev.cordon.ir.Operand;
import dev.cordon.machine.state.Machine;
import dev.cordon.machine.state.OperandAccess;
import dev.cordon.machine.state.World;
import dev.cordon.memory.contents.Layer;
import dev.cordon.memory.contents.ValueSlicing;
import dev.cordon.memory.object.Value;
import dev.cordon.memory.rules.CheckedAccesses;
import dev.cordon.memory.rules.SafetyRules;
import dev.cordon.memory.rules.ValueArithmetic;
import dev.cordon.number.FloatText;
import dev.cordon.number.MathFunction;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The primitives that print, parse and compute floats. */
final class FloatPrimitives {
  private final Machine machine;
  private final OperandAccess operands;
  private final CheckedAccesses accesses;
  private final ValueArithmetic arithmetic;
  private final ValueSlicing pieces;
  private final SafetyRules rules;

  FloatPrimitives(Machine machine, OperandAccess operands) {
    this.machine = machine;
    this.operands = operands;
    this.accesses = new CheckedAccesses(machine);
    this.arithmetic = new ValueArithmetic(machine);
    this.pieces = new ValueSlicing(machine);
    this.rules = new SafetyRules(machine);
  }

  Value format(List<Operand> arguments) {
    int width = operands.option(arguments.get(3));
    Value value = accesses.load(operands.pointer(arguments.get(2)), width / 8);
    rules.checkInitialised(value, "reaches output");
    String text =
        FloatText.format(
            machine.concretize(pieces.number(value)).unsigned(),
            width,
            (char) operands.option(arguments.get(4)),
            operands.option(arguments.get(5)),
            operands.option(arguments.get(6)) == 0
                ? FloatText.Form.PLAIN
                : FloatText.Form.ALTERNATE);
    Term length = Term.constant(machine.pointerBits(), text.length());
    Term room = operands.size(arguments.get(1));
    Term stored =
        machine.decide(machine.terms().ule(length, room)) ? length : machine.concretize(room);
    accesses.write(operands.pointer(arguments.get(0)), new Layer.Literal(text), stored);
    return Value.of(length);
  }

  @Nullable Value parse(List<Operand> arguments) {
    Value start = operands.pointer(arguments.get(0));
    long length = machine.concretize(operands.size(arguments.get(1))).value();
    StringBuilder literal = new StringBuilder();
    for (int i = 0; i < length; i++) {
      literal.append(operands.byteAt(start, i));
    }
    int width = operands.option(arguments.get(3));
    Term bits = Term.constant(width, FloatText.parse(literal.toString(), width));
    accesses.store(operands.pointer(arguments.get(2)), Value.of(bits));
    return null;
  }

  Value math(List<Operand> arguments) {
    MathFunction function = operands.option(arguments.get(0), MathFunction.values());
    Value x = operands.value(arguments.get(1));
    Value y = operands.value(arguments.get(2));
    Term result = apply(function, pieces.number(x), pieces.number(y));
    return arithmetic.computed(result, x.unset() != null ? x : y);
  }

  private Term apply(MathFunction function, Term x, Term y) {
    Terms terms = machine.terms();
    return switch (function) {
      case SQRT -> terms.fsqrt(x);
      case FLOOR -> terms.ffloor(x);
      case CEIL -> terms.fceil(x);
      case RINT -> terms.frint(x);
      default -> transcendental(function, x, y);
    };
  }

  private Term transcendental(MathFunction function, Term x, Term y) {
    World.ShortCuts shortCuts = machine.state().world.shortCuts();
    if (shortCuts != null && !(x.isConstant() && y.isConstant())) {
      return shortCuts.approximate(machine, Term.constant(Long.SIZE, 0), Term.ones(Long.SIZE));
    }
    double result = function.apply(asDouble(x), asDouble(y));
    return Term.constant(Long.SIZE, Double.doubleToRawLongBits(result));
  }

  private double asDouble(Term bits) {
    return Double.longBitsToDouble(machine.concretize(bits).value());
  }
}
