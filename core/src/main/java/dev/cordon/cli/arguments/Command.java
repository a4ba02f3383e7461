package dev.cordon.cli.arguments;

import java.util.List;

/** One of Cordon's commands. */
public interface Command {
  /**
   * How a command is called.
   *
   * @param operand the name of its operands in the help
   */
  record Syntax(String name, String summary, String operand, int mostOperands, String operandHelp) {
    public List<Option> options() {
      return Option.of(name);
    }

    public static Syntax withoutOperands(String name, String summary) {
      return new Syntax(name, summary, "", 0, "");
    }

    /** The syntax of a command whose operands are sources. */
    public static Syntax onSources(String name, String summary) {
      return new Syntax(
          name,
          summary,
          "INPUT",
          Integer.MAX_VALUE,
          ".c, .i, .adb and .ads files, folders, a .gpr project, a compile_commands.json or an SV-COMP"
              + " task.");
    }
  }

  Syntax syntax();

  /** Does the work and returns the exit code. */
  int execute(Arguments arguments, Terminal terminal);
}
