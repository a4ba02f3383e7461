package dev.cordon.cli.command;

import dev.cordon.check.entrypoint.SpellingSuggestions;
import dev.cordon.cli.arguments.ArgumentParser;
import dev.cordon.cli.arguments.Arguments;
import dev.cordon.cli.arguments.Command;
import dev.cordon.cli.arguments.ConfigFile;
import dev.cordon.cli.arguments.ExitCode;
import dev.cordon.cli.arguments.Help;
import dev.cordon.cli.arguments.Terminal;
import dev.cordon.project.BadInputException;
import dev.cordon.report.format.Release;
import java.util.List;
import java.util.Optional;

/** Hands a command line to its command. */
public final class Dispatcher {
  private Dispatcher() {}

  public static List<Command> commands() {
    return List.of(
        new CheckCommand(),
        new RunCommand(),
        new EntriesCommand(),
        new FuzzCommand(),
        new ReplayCommand(),
        new CompareCommand(),
        new BatchCommand(),
        new CaptureCommand(),
        new DoctorCommand(),
        new CompletionCommand());
  }

  public static int dispatch(List<String> words, Terminal terminal) {
    List<Command> commands = commands();
    if (words.isEmpty()) {
      terminal.printError(Help.overview(commands));
      return ExitCode.BAD_INPUT;
    }
    String name = words.getFirst();
    for (Command command : commands) {
      if (command.syntax().name().equals(name)) {
        return execute(command, words.subList(1, words.size()), terminal);
      }
    }
    if (name.equals("help")) {
      return dispatch(
          List.of(
              words.size() > 1 && !words.get(1).equals(name) ? words.get(1) : "--help", "--help"),
          terminal);
    }
    if (name.equals("--version")) {
      terminal.print("cordon " + Release.version() + "\n");
    } else if (asksForHelp(words)) {
      terminal.print(Help.overview(commands));
    } else {
      List<String> known = commands.stream().map(command -> command.syntax().name()).toList();
      String suggestion = SpellingSuggestions.suggest(name, known);
      throw new BadInputException(
          "there is no command '" + name + "'" + suggestion + "\nSee 'cordon --help'.");
    }
    return ExitCode.SUCCESS;
  }

  private static int execute(Command command, List<String> words, Terminal terminal) {
    if (asksForHelp(words)) {
      terminal.print(Help.of(command.syntax()));
      return ExitCode.SUCCESS;
    }
    Command.Syntax syntax = command.syntax();
    Arguments given = ArgumentParser.parse(syntax, words);
    Optional<ConfigFile> config = ConfigFile.of(syntax, given, terminal.directory());
    if (config.isEmpty()) {
      return command.execute(ArgumentParser.requireOperands(syntax, given), terminal);
    }
    try {
      return command.execute(config.get().complete(syntax, given, terminal.directory()), terminal);
    } catch (BadInputException e) {
      throw config.get().blaming(e);
    }
  }

  private static boolean asksForHelp(List<String> words) {
    List<String> own = words.contains("--") ? words.subList(0, words.indexOf("--")) : words;
    return own.contains("--help") || own.contains("-h");
  }
}
