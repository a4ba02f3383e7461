package dev.cordon.project.ldscript;

import dev.cordon.project.ldscript.LinkerScript.Formula;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads an expression of a linker script. Its operators are those of C. */
final class FormulaParser {
  private static final int MOST_OPERANDS = 500;

  /** From the weakest binding to the strongest. */
  private static final List<List<String>> LEVELS =
      List.of(
          List.of("||"),
          List.of("&&"),
          List.of("|"),
          List.of("^"),
          List.of("&"),
          List.of("==", "!="),
          List.of("<=", ">=", "<", ">"),
          List.of("<<", ">>"),
          List.of("+", "-"),
          List.of("*", "/", "%"));

  private static final Pattern LONGER_OPERATOR = Pattern.compile("\\|\\||&&|<<|>>|/DISCARD");

  private final ScriptScanner scanner;
  private int operandCount;

  private FormulaParser(ScriptScanner scanner) {
    this.scanner = scanner;
  }

  static Formula read(ScriptScanner scanner) {
    return new FormulaParser(scanner).conditional();
  }

  private Formula conditional() {
    Formula condition = binary(0);
    if (!scanner.takes("?")) {
      return condition;
    }
    Formula ifTrue = conditional();
    scanner.expect(":");
    return new Formula(condition.place(), "?", List.of(condition, ifTrue, conditional()));
  }

  private Formula binary(int weakest) {
    Formula left = unary();
    for (int level = LEVELS.size() - 1; level >= weakest; level--) {
      for (String operator : LEVELS.get(level)) {
        if ((operator.length() == 2 || !scanner.sees(LONGER_OPERATOR)) && scanner.takes(operator)) {
          left = new Formula(left.place(), operator, List.of(left, binary(level + 1)));
          level = LEVELS.size();
          break;
        }
      }
    }
    return left;
  }

  private Formula unary() {
    if (++operandCount > MOST_OPERANDS) {
      throw scanner.mistake("an expression has more than " + MOST_OPERANDS + " parts");
    }
    for (String operator : List.of("-", "~", "!", "+")) {
      if (scanner.takes(operator)) {
        return new Formula(scanner.place(), operator, List.of(unary()));
      }
    }
    if (scanner.takes("(")) {
      Formula inner = conditional();
      scanner.expect(")");
      return inner;
    }
    String name = scanner.name();
    List<Formula> operands = new ArrayList<>();
    if (name.matches("[A-Z][A-Z_2]+")
        && !scanner.sees(ScriptParser.SECTION_TYPE)
        && scanner.takes("(")) {
      do {
        operands.add(conditional());
      } while (scanner.takes(","));
      scanner.expect(")");
    }
    return new Formula(scanner.place(), name, List.copyOf(operands));
  }
}
