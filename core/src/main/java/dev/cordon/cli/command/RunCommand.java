package dev.cordon.cli.command;

import dev.cordon.check.Checker;
import dev.cordon.check.result.CheckResult;
import dev.cordon.check.setup.CheckBudget;
import dev.cordon.check.setup.CheckSetup;
import dev.cordon.check.verdict.Verdict;
import dev.cordon.cli.arguments.Arguments;
import dev.cordon.cli.arguments.Command;
import dev.cordon.cli.arguments.ExitCode;
import dev.cordon.cli.arguments.Terminal;
import dev.cordon.machine.Console;
import dev.cordon.project.BadInputException;
import dev.cordon.project.Installation;
import dev.cordon.report.format.Palette;
import dev.cordon.report.text.TextReport;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** {@code cordon run}. */
final class RunCommand implements Command {
  @Override
  public Syntax syntax() {
    return Syntax.onSources(
        "run",
        "Run the main program once, checked, on real standard input and output. Its arguments"
            + " follow --.");
  }

  @Override
  public int execute(Arguments arguments, Terminal terminal) {
    List<String> operands = arguments.operands();
    List<String> inputs = operands.subList(0, operands.size() - arguments.afterDashes());
    if (inputs.isEmpty()) {
      throw new BadInputException("name the sources before --");
    }
    Duration timeout = arguments.timeout().orElse(CheckBudget.UNLIMITED);
    CheckSetup setup = arguments.setup(inputs, arguments.checks(), terminal.directory());
    List<String> commandLine = new ArrayList<>(operands.subList(inputs.size(), operands.size()));
    commandLine.addFirst(programName(setup));
    Console console = new Console(terminal.in(), terminal.out(), terminal.err(), commandLine);
    CheckResult result =
        new Checker(setup, Installation.current(), terminal::say).run(console, timeout);
    terminal.printError(new TextReport(terminal.directory(), Palette.PLAIN).ofRun(result));
    return result.verdict() instanceof Verdict.True
        ? result.entries().getFirst().exitStatus().orElse(ExitCode.SUCCESS) & 0xFF
        : ExitCode.of(result.verdict());
  }

  private static String programName(CheckSetup setup) {
    String file = String.valueOf(setup.project().sources().getFirst().getFileName());
    return file.substring(0, file.lastIndexOf('.'));
  }
}
