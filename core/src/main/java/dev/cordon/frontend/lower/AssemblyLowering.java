package dev.cordon.frontend.lower;

import dev.cordon.frontend.tree.TreeNode;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Lowers inline assembly that is a straight line of instructions which Cordon knows. */
final class AssemblyLowering {
  private static final Pattern COMMENT =
      Pattern.compile("(?s)/\\*.*?\\*/|//[^\\n]*|(?m:^\\s*[#@][^\\n]*)|\\s(@|#\\s)[^\\n]*");
  private static final Pattern DIRECTIVE =
      Pattern.compile("\\.(syntax|align|balign|p2align|thumb|option|ltorg|arch|cpu|fpu)\\b.*");
  private static final Pattern COMMA = Pattern.compile("\\s*,\\s*(?![^\\[(]*[\\])])");

  private final AssemblyOperands operands;
  private final String template;
  private final InstructionSet instructions;

  /** The instructions of one family of processors. */
  interface InstructionSet {
    /** Lowers one, or says that it is not known. The mnemonic is in lower case. */
    boolean lower(String mnemonic, List<String> arguments);
  }

  AssemblyLowering(
      BodyBuilder code,
      LoweringContext linkage,
      ExpressionLowering expressions,
      TreeNode statement) {
    template = statement.text(1);
    operands =
        new AssemblyOperands(
            code,
            linkage,
            expressions,
            statement.node(2).nodesFrom(0),
            statement.node(3).nodesFrom(0));
    instructions =
        switch (code.target().architecture()) {
          case X86 -> new X86Instructions(code, operands);
          case CORTEX_M -> new ArmInstructions(code, operands);
          case RISC_V -> new RiscVInstructions(code, operands);
          case POWER_PC -> new PowerPcInstructions(code, operands);
        };
  }

  void lower() {
    for (String text : COMMENT.matcher(template).replaceAll(" ").split("[\\n;]", -1)) {
      String line = text.strip();
      if (line.isEmpty() || DIRECTIVE.matcher(line).matches()) {
        continue;
      }
      String[] words = line.split("\\s+", 2);
      List<String> arguments = words.length == 1 ? List.of() : List.of(COMMA.split(words[1], -1));
      operands.begin(line);
      if (!instructions.lower(words[0].toLowerCase(Locale.ROOT), arguments)) {
        throw operands.unsupported();
      }
    }
    operands.deliver();
  }
}
