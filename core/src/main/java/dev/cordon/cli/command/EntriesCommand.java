package dev.cordon.cli.command;

import dev.cordon.check.Checker;
import dev.cordon.check.setup.CheckSetup;
import dev.cordon.cli.arguments.Arguments;
import dev.cordon.cli.arguments.Command;
import dev.cordon.cli.arguments.ExitCode;
import dev.cordon.cli.arguments.Terminal;
import dev.cordon.project.Installation;
import dev.cordon.property.Specification;
import dev.cordon.report.Report;

/** {@code cordon entries}. */
final class EntriesCommand implements Command {
  @Override
  public Syntax syntax() {
    return Syntax.onSources("entries", "List what can be an entry point, and why the rest cannot.");
  }

  @Override
  public int execute(Arguments arguments, Terminal terminal) {
    Report report = arguments.report(terminal);
    CheckSetup setup =
        arguments.setup(arguments.operands(), Specification.strictDefault(), terminal.directory());
    terminal.print(
        report.ofEntries(new Checker(setup, Installation.current(), terminal::say).offers()));
    return ExitCode.SUCCESS;
  }
}
