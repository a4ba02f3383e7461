package dev.cordon.machine.state;

import dev.cordon.ir.Global;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.Register;
import dev.cordon.ir.Type;
import dev.cordon.memory.contents.ValueSlicing;
import dev.cordon.memory.object.Value;
import dev.cordon.memory.rules.CheckedAccesses;
import dev.cordon.memory.rules.SafetyRules;
import dev.cordon.property.Property;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** Reads the operands of the running frame, and writes its results. */
public final class OperandAccess {
  /**
   * The label of the arbitrary bytes that uninitialised registers hold, and how many of them each
   * register has.
   */
  private static final String REGISTERS = "registers";

  private static final int REGISTER_BYTES = 16;

  private final Machine machine;
  private final SafetyRules rules;
  private final ValueSlicing pieces;
  private final CheckedAccesses accesses;

  public OperandAccess(Machine machine) {
    this.machine = machine;
    this.rules = new SafetyRules(machine);
    this.pieces = new ValueSlicing(machine);
    this.accesses = new CheckedAccesses(machine);
  }

  public Value value(Operand operand) {
    StackFrame frame = machine.state().frame;
    if (operand instanceof Register register) {
      Value value = frame.registers[register.index()];
      return value != null ? value : uninitialised(frame, register);
    }
    if (operand instanceof Operand.Constant constant) {
      int width = constant.type().bits();
      return width <= Long.SIZE
          ? Value.of(width, constant.low())
          : Value.of(Term.constant(width, constant.unsigned()));
    }
    if (operand instanceof Operand.SlotAddress slot) {
      return Value.pointer(Objects.requireNonNull(frame.slots[slot.slot()]), slot.offset());
    }
    Operand.SymbolAddress symbol = (Operand.SymbolAddress) operand;
    int thread = machine.state().running();
    return Value.pointer(
        thread != 0 && symbol.symbol() instanceof Global variable && variable.isThreadLocal()
            ? machine.statics().copyOf(variable, thread)
            : machine.statics().objectOf(symbol.symbol()),
        symbol.offset());
  }

  /**
   * An operand resized to the width of a pointer, since a wrong declaration may have given it
   * another.
   */
  public Value pointer(Operand operand) {
    return pieces.resize(value(operand), machine.pointerBits());
  }

  /** The number that an operand stands for, which must be initialised for this use. */
  public Term number(Operand operand, String use) {
    Value value = value(operand);
    rules.checkInitialised(value, use);
    return pieces.number(value);
  }

  public Term size(Operand operand) {
    return machine.terms().resize(number(operand, "is used as a size"), machine.pointerBits());
  }

  /** An argument of a primitive that selects what it does. */
  public int option(Operand operand) {
    return (int) machine.concretize(number(operand, "decides a branch")).signedValue();
  }

  /** The same, for a C enumeration whose constants are these, in this order. */
  public <T> T option(Operand operand, T[] constants) {
    return constants[option(operand)];
  }

  /** A string that the operand points to, one byte to a character. */
  String text(Operand operand) {
    Value start = pointer(operand);
    StringBuilder text = new StringBuilder();
    for (char next = byteAt(start, 0); next != 0; next = byteAt(start, text.length())) {
      text.append(next);
    }
    return text.toString();
  }

  /** A string that people will read. */
  public String message(Operand operand) {
    return new String(text(operand).getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
  }

  public char byteAt(Value start, long distance) {
    return (char)
        machine.concretize(pieces.number(accesses.load(moved(start, distance), 1))).value();
  }

  public Value moved(Value pointer, long distance) {
    Term offset = machine.terms().add(pointer.bits(), Term.constant(pointer.width(), distance));
    return new Value(offset, pointer.origin(), pointer.unset());
  }

  /** A value as a register of another width receives it. */
  public Value fitted(Value value, Register register) {
    int width = register.type().bits();
    return value.width() == 1 ? pieces.resize(value, width) : pieces.resizeSigned(value, width);
  }

  /** What {@code __cordon_garbage} gives. */
  public Value garbage(Operand description) {
    return machine.specification().checks(Property.VALID_INIT)
        ? Value.garbage(Long.SIZE, message(description))
        : residue(Type.LONG);
  }

  private Value uninitialised(StackFrame frame, Register register) {
    int width = register.type().bits();
    if (machine.specification().checks(Property.VALID_INIT)) {
      String name = frame.body.registers().get(register.index()).name();
      return Value.unset(width, name, null);
    }
    if (frame.function.isLibrary()) {
      return Value.of(width, 0);
    }
    Value value = residue(register.type());
    frame.registers[register.index()] = value;
    return value;
  }

  /** Any value, which the input of a replay repeats. */
  private Value residue(Type type) {
    Terms terms = machine.terms();
    long first = machine.state().unsetReads++ * REGISTER_BYTES;
    Term bits = machine.residue(REGISTERS, Term.constant(Long.SIZE, first));
    for (int i = 1; i < type.bytes(); i++) {
      bits = terms.concat(machine.residue(REGISTERS, Term.constant(Long.SIZE, first + i)), bits);
    }
    return Value.of(terms.resize(bits, type.bits()));
  }
}
