package dev.cordon.cli.arguments;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Lays out the text of {@code --help}. */
public final class Help {
  private Help() {}

  public static String overview(List<Command> commands) {
    CommandSpec cordon = CommandSpec.create().name("cordon");
    cordon.addOption(flag("--help", "Show this, or after a command, its options."));
    cordon.addOption(flag("--version", "Show the version."));
    cordon
        .usageMessage()
        .customSynopsis("cordon COMMAND [OPTION]... [INPUT]...")
        .description("A memory-safety checker for C and Ada.")
        .footer(
            "",
            "Examples:",
            "  cordon check main.c util.c",
            "  cordon check build/compile_commands.json --all-entries --report report.html",
            "  cordon check app.gpr --entry Pool.Take",
            "  cordon fuzz parser.c --timeout 600",
            "",
            "Exit codes: 0 true, 1 violation, 2 bad input, 3 unknown, 70 fault in Cordon.");
    for (Command command : commands) {
      cordon.addSubcommand(command.syntax().name(), spec(command.syntax()));
    }
    return text(cordon);
  }

  public static String of(Command.Syntax syntax) {
    return text(spec(syntax).name("cordon " + syntax.name()));
  }

  private static String text(CommandSpec spec) {
    return new CommandLine(spec).setSeparator(" ").getUsageMessage(Ansi.OFF);
  }

  private static CommandSpec spec(Command.Syntax syntax) {
    CommandSpec spec = CommandSpec.create();
    spec.usageMessage().description(syntax.summary()).abbreviateSynopsis(true).sortOptions(false);
    for (Option option : syntax.options()) {
      spec.addOption(
          option.form() == Option.Form.FLAG
              ? flag(option.flag(), option.description())
              : OptionSpec.builder(option.flag())
                  .description(option.description())
                  .paramLabel(option.label())
                  .type(String.class)
                  .build());
    }
    if (syntax.mostOperands() == 0) {
      return spec;
    }
    return spec.addPositional(
        PositionalParamSpec.builder()
            .paramLabel(syntax.operand())
            .arity(syntax.mostOperands() == 1 ? "1" : "1..*")
            .description(syntax.operandHelp())
            .build());
  }

  private static OptionSpec flag(String name, String description) {
    return OptionSpec.builder(name).description(description).build();
  }
}
