package dev.cordon.cli;

import dev.cordon.project.BadInputException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Parses a command line and hands it to its command. */
final class Dispatcher {
  private final List<Command> commands =
      List.of(new CheckCommand(), new RunCommand(), new ReplayCommand());
  private final Terminal terminal;

  Dispatcher(Terminal terminal) {
    this.terminal = terminal;
  }

  int dispatch(List<String> words) {
    for (Command command : commands) {
      if (!words.isEmpty() && words.getFirst().equals(command.syntax().name())) {
        return execute(command, words.subList(1, words.size()));
      }
    }
    CommandLine parser = overview();
    ParseResult parsed = parse(parser, words, "cordon");
    if (parsed.isVersionHelpRequested()) {
      String version = Dispatcher.class.getPackage().getImplementationVersion();
      terminal.print("cordon " + Objects.requireNonNullElse(version, "(unpackaged)") + "\n");
    } else if (parsed.isUsageHelpRequested()) {
      terminal.print(parser.getUsageMessage(Ansi.OFF));
    } else {
      terminal.printError(parser.getUsageMessage(Ansi.OFF));
      return ExitCode.BAD_INPUT;
    }
    return ExitCode.SUCCESS;
  }

  private int execute(Command command, List<String> words) {
    Command.Syntax syntax = command.syntax();
    String name = "cordon " + syntax.name();
    CommandLine parser = new CommandLine(spec(syntax).name(name));
    ParseResult parsed = parse(parser, words, name);
    if (parsed.isUsageHelpRequested()) {
      terminal.print(parser.getUsageMessage(Ansi.OFF));
      return ExitCode.SUCCESS;
    }
    Map<Option, List<String>> values = new EnumMap<>(Option.class);
    for (Option option : syntax.options()) {
      if (parsed.hasMatchedOption(option.flag())) {
        values.put(option, parsed.matchedOption(option.flag()).originalStringValues());
      }
    }
    List<String> operands = parsed.matchedPositional(0).originalStringValues();
    int afterDashes = words.contains("--") ? words.size() - words.indexOf("--") - 1 : 0;
    return command.execute(new Arguments(values, operands, afterDashes), terminal);
  }

  private static ParseResult parse(CommandLine parser, List<String> words, String name) {
    try {
      return parser.setExpandAtFiles(false).parseArgs(words.toArray(new String[0]));
    } catch (ParameterException e) {
      String suggestions =
          e instanceof UnmatchedArgumentException unmatched && !unmatched.getSuggestions().isEmpty()
              ? "\nDid you mean " + unmatched.getSuggestions().getFirst() + "?"
              : "";
      throw new BadInputException(e.getMessage() + suggestions + "\nSee '" + name + " --help'.", e);
    }
  }

  private CommandLine overview() {
    CommandSpec overview = withHelp().name("cordon");
    overview.addOption(
        OptionSpec.builder("--version").versionHelp(true).description("Show the version.").build());
    overview
        .usageMessage()
        .description("A memory-safety checker for C and Ada.")
        .footer("", "Exit codes: 0 true, 1 violation, 2 bad input, 3 unknown, 70 fault in Cordon.");
    for (Command command : commands) {
      overview.addSubcommand(command.syntax().name(), spec(command.syntax()));
    }
    return new CommandLine(overview);
  }

  private static CommandSpec spec(Command.Syntax syntax) {
    CommandSpec spec = withHelp();
    spec.usageMessage().description(syntax.summary()).abbreviateSynopsis(true).sortOptions(false);
    for (Option option : syntax.options()) {
      spec.addOption(option.spec());
    }
    return spec.addPositional(
        PositionalParamSpec.builder()
            .paramLabel(syntax.operand())
            .arity(syntax.arity())
            .index(syntax.arity().equals("1") ? "0" : "*")
            .required(true)
            .type(String[].class)
            .description(syntax.operandHelp())
            .build());
  }

  private static CommandSpec withHelp() {
    return CommandSpec.create()
        .interpolateVariables(false)
        .addOption(
            OptionSpec.builder("-h", "--help").usageHelp(true).description("Show help.").build());
  }
}
