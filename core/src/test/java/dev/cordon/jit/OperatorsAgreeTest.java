package dev.cordon.jit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cordon.ir.AccessAttributes;
import dev.cordon.ir.Body;
import dev.cordon.ir.Conversion;
import dev.cordon.ir.Function;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Location;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.Constant;
import dev.cordon.ir.Operand.Register;
import dev.cordon.ir.Operator;
import dev.cordon.ir.Primitive;
import dev.cordon.ir.Program;
import dev.cordon.ir.Type;
import dev.cordon.property.Specification;
import dev.cordon.target.TargetMachine;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Every operator and conversion, at widths that no C program has, gives the interpreter's bits. */
class OperatorsAgreeTest {
  private static final int[] INTEGER_WIDTHS = {1, 3, 8, 16, 24, 31, 32, 33, 48, 64, 65, 100, 128};
  private static final int[] FLOAT_WIDTHS = {32, 64, 80, 128};
  private static final Type WIDEST = Type.integer(128);
  private static final Location AT = Location.NONE;
  private static final Operand CELL =
      new Operand.SlotAddress(0, 0, Type.pointer(TargetMachine.X86_64));
  private static final Set<Operator> ON_FLOATS = EnumSet.range(Operator.FADD, Operator.FUNORDERED);
  private static final Set<Operator> DIVISIONS = EnumSet.range(Operator.UDIV, Operator.SREM);
  private static final Set<Operator> COMPARISONS =
      EnumSet.of(
          Operator.EQ,
          Operator.NE,
          Operator.ULT,
          Operator.ULE,
          Operator.SLT,
          Operator.SLE,
          Operator.FEQ,
          Operator.FLT,
          Operator.FLE,
          Operator.FUNORDERED);

  private final Random random = new Random(1);
  private final List<Body.Variable> registers = new ArrayList<>();
  private final List<Instruction> code = new ArrayList<>(List.of(new Instruction.OpenSlot(AT, 0)));

  @Test
  void operators() {
    for (Operator operator : EnumSet.complementOf(EnumSet.of(Operator.POINTER_ADD))) {
      for (int i = 0; i < 120; i++) {
        Type type = ON_FLOATS.contains(operator) ? anyFloat() : anyInteger();
        BigInteger right = anyBits(type);
        Register result = register(COMPARISONS.contains(operator) ? Type.BOOLEAN : type);
        Operand left = operand(type, anyBits(type));
        Operand divisor = operand(type, DIVISIONS.contains(operator) ? right.setBit(0) : right);
        code.add(new Instruction.Binary(AT, result, operator, left, divisor));
        print(result);
      }
    }
    compare();
  }

  @Test
  void conversions() {
    for (Conversion conversion : Conversion.values()) {
      for (int i = 0; i < 400; i++) {
        Type from = conversion.name().startsWith("FLOAT") ? anyFloat() : anyInteger();
        Register result = register(conversion.name().endsWith("FLOAT") ? anyFloat() : anyInteger());
        code.add(new Instruction.Convert(AT, result, conversion, operand(from, anyBits(from))));
        print(result);
      }
    }
    compare();
  }

  private Type anyInteger() {
    return Type.integer(INTEGER_WIDTHS[random.nextInt(INTEGER_WIDTHS.length)]);
  }

  private Type anyFloat() {
    return Type.floating(FLOAT_WIDTHS[random.nextInt(FLOAT_WIDTHS.length)]);
  }

  /** Often near zero, near the ends of the range, or a float of moderate size. */
  private BigInteger anyBits(Type type) {
    BigInteger small = BigInteger.valueOf(random.nextInt(-2, 3));
    return switch (random.nextInt(4)) {
      case 0 -> small;
      case 1 -> BigInteger.ONE.shiftLeft(type.bits() - 1).add(small);
      case 2 -> new BigInteger(type.bits(), random);
      default ->
          new BigInteger(Math.max(1, type.bits() - (type.bits() > 64 ? 10 : 6)), random)
              .setBit(Math.max(0, type.bits() - 2));
    };
  }

  /** A constant, which the compiler folds, or the same bits after a trip through memory. */
  private Operand operand(Type type, BigInteger bits) {
    if (random.nextInt(3) == 0) {
      return Constant.of(type, bits);
    }
    Register loaded = register(WIDEST);
    Register cut = register(type);
    code.add(new Instruction.Store(AT, CELL, Constant.of(WIDEST, bits), AccessAttributes.PLAIN));
    code.add(new Instruction.Load(AT, loaded, CELL, AccessAttributes.PLAIN));
    code.add(new Instruction.Convert(AT, cut, Conversion.UNSIGNED, loaded));
    return cut;
  }

  private Register register(Type type) {
    registers.add(new Body.Variable(new Register(registers.size(), type), ""));
    return registers.getLast().register();
  }

  private void print(Register value) {
    Register wide = register(WIDEST);
    code.add(new Instruction.Convert(AT, wide, Conversion.UNSIGNED, value));
    code.add(new Instruction.Store(AT, CELL, wide, AccessAttributes.PLAIN));
    primitive(Primitive.WRITE, Constant.of(Type.INT, 1), CELL, Constant.of(Type.LONG, 16));
  }

  private void primitive(Primitive primitive, Operand... arguments) {
    code.add(
        new Instruction.Intrinsic(AT, null, primitive, List.of(arguments), Instruction.NO_HANDLER));
  }

  private void compare() {
    code.add(new Instruction.Return(AT, null));
    Operand work = new Operand.SymbolAddress(function(1), 0, CELL.type());
    code.clear();
    code.add(new Instruction.Call(AT, null, work, List.of(), null, Instruction.NO_HANDLER));
    primitive(Primitive.EXIT, Constant.of(Type.INT, 0));
    code.add(new Instruction.Return(AT, null));
    Program program = new Program(TargetMachine.X86_64, "operators", function(0));
    try (BothExecutors both =
        new BothExecutors(
            "operators", program, TestSources.settings(Specification.strictDefault()))) {
      assertThat(both.compareOutput(List.of("program"), "")).isEqualTo(RunEnding.OK);
    }
  }

  private Function function(int index) {
    List<Body.Slot> slots = List.of(new Body.Slot("cell", 16, 16, AT));
    List<Body.Block> blocks = List.of(new Body.Block(List.copyOf(code)));
    Body body = new Body(List.of(), null, null, registers, slots, blocks);
    return new Function(index, "f" + index, "f" + index, Function.Owner.LIBRARY, () -> body);
  }
}
