package dev.cordon.frontend.lower;

import dev.cordon.frontend.tree.TreeNode;
import dev.cordon.frontend.tree.UnsupportedConstructException;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operator;
import dev.cordon.ir.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the operands of inline assembly, and the registers that it names, hold from line to line.
 */
final class AssemblyOperands {
  private static final Pattern NUMBERED = Pattern.compile("%[a-zA-Z]?(\\d{1,2})");
  private static final Pattern NUMBER =
      Pattern.compile("[#$]?\\(?(-?(?:0[xX]\\p{XDigit}{1,8}|\\d{1,10}))[uUlL]*\\)?");

  private final BodyBuilder code;
  private final LoweringContext linkage;
  private final ExpressionLowering expressions;
  private final List<TreeNode> outputs;
  private final List<TreeNode> all = new ArrayList<>();
  private final Map<String, Operand> values = new HashMap<>();
  private String line = "";

  /** Each operand has its expression, and then its constraint. */
  AssemblyOperands(
      BodyBuilder code,
      LoweringContext linkage,
      ExpressionLowering expressions,
      List<TreeNode> outputs,
      List<TreeNode> inputs) {
    this.code = code;
    this.linkage = linkage;
    this.expressions = expressions;
    this.outputs = outputs;
    all.addAll(outputs);
    all.addAll(inputs);
    for (int number = outputs.size(); number < all.size(); number++) {
      String constraint = all.get(number).text(1);
      if (!isInMemory(number) && all.get(number).node(0).type().isScalar()) {
        Operand value = valueOf(all.get(number).node(0));
        values.put("%" + number, value);
        if (constraint.matches("\\d+")) {
          values.put("%" + constraint, value);
        }
      }
    }
  }

  void begin(String instruction) {
    line = instruction;
  }

  UnsupportedConstructException unsupported() {
    return new UnsupportedConstructException(
        "the inline assembly '" + line.replaceAll("\\s+", " ") + "'");
  }

  /** An operand, a number, or a register that an earlier line has set; at least a word wide. */
  Operand read(String argument) {
    Matcher number = NUMBER.matcher(argument);
    if (number.matches()) {
      return word(Long.decode(number.group(1)));
    }
    Operand value = values.get(key(argument));
    if (value == null) {
      throw unsupported();
    }
    return value;
  }

  /** The width that the program gives an operand. */
  int bitsOf(String argument) {
    Matcher numbered = NUMBERED.matcher(argument);
    if (!numbered.matches() || Integer.parseInt(numbered.group(1)) >= all.size()) {
      throw unsupported();
    }
    return all.get(Integer.parseInt(numbered.group(1))).node(0).type().scalar().bits();
  }

  /** A stack pointer or a program counter cannot be set, and memory only by a store. */
  void write(String argument, Operand value) {
    Matcher numbered = NUMBERED.matcher(argument);
    if (numbered.matches()
        ? isInMemory(Integer.parseInt(numbered.group(1)))
        : !argument.matches("r([0-9]|1[0-2])|ip|[ta][0-7]|zero|x0")) {
      throw unsupported();
    }
    values.put(key(argument), value);
  }

  /** Gives the outputs that must lie in one of these registers of x86 any value. */
  void clobber(String registers, String label) {
    for (int number = 0; number < outputs.size(); number++) {
      if (outputs.get(number).text(1).matches(".*[" + registers + "].*")) {
        Operand value = code.retype(any(label), Type.LONG);
        if (outputs.get(number).text(1).contains("A")
            && code.target().pointerBits() == Integer.SIZE) {
          value =
              code.binary(
                  Operator.OR,
                  value,
                  code.binary(Operator.SHL, code.retype(any(label), Type.LONG), Integer.SIZE));
        }
        values.put("%" + number, value);
      }
    }
  }

  /**
   * The address that {@code [base]}, {@code [base, #offset]} or an operand in memory stands for.
   */
  Operand address(String argument) {
    Matcher numbered = NUMBERED.matcher(argument);
    if (numbered.matches() && isInMemory(Integer.parseInt(numbered.group(1)))) {
      return expressions.places().addressOf(all.get(Integer.parseInt(numbered.group(1))).node(0));
    }
    if (!argument.startsWith("[") || !argument.endsWith("]")) {
      throw unsupported();
    }
    String[] parts = argument.substring(1, argument.length() - 1).strip().split("\\s*,\\s*", 2);
    Operand base = code.retype(read(parts[0]), code.pointerType());
    return parts.length == 1 ? base : code.advance(base, read(parts[1]));
  }

  Operand word(long value) {
    return BodyBuilder.constant(Type.INT, value);
  }

  /** What a register of the processor gives of which Cordon keeps no state. */
  Operand any(String name) {
    return call("__cordon_any_word", linkage.text(name));
  }

  /** Calls a model whose result is a word. */
  Operand call(String model, Operand... arguments) {
    Operand.Register result = code.temporary(Type.INT);
    code.call(result, linkage.addressInLibrary(model), arguments);
    return result;
  }

  void perform(String model, Operand... arguments) {
    code.call(null, linkage.addressInLibrary(model), arguments);
  }

  /** Assigns the outputs. One that no instruction has set would hold whatever its register did. */
  void deliver() {
    for (int number = 0; number < outputs.size(); number++) {
      Operand value = values.get("%" + number);
      if (value != null) {
        expressions.store(outputs.get(number).node(0), value);
      } else if (!isInMemory(number)) {
        throw new UnsupportedConstructException("inline assembly that leaves an output unset");
      }
    }
  }

  private Operand valueOf(TreeNode input) {
    Operand value = code.bitsOf(expressions.value(input));
    return value.type().bits() >= Integer.SIZE
        ? value
        : code.convert(ArithmeticLowering.extension(input.type()), value, Type.INT);
  }

  static boolean mayBeInMemory(TreeNode operand) {
    return operand.text(1).matches("[=+&]*[mQoA]+");
  }

  private boolean isInMemory(int number) {
    return number < all.size()
        && mayBeInMemory(all.get(number))
        && (code.target().isBoard() || !all.get(number).text(1).contains("A"));
  }

  private static String key(String argument) {
    Matcher numbered = NUMBERED.matcher(argument);
    return numbered.matches() ? "%" + numbered.group(1) : argument.toLowerCase(Locale.ROOT);
  }
}
