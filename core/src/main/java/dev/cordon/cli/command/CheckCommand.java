package dev.cordon.cli.command;

import dev.cordon.cli.arguments.Arguments;
import dev.cordon.cli.arguments.Command;
import dev.cordon.cli.arguments.ExitCode;
import dev.cordon.cli.arguments.Option;
import dev.cordon.cli.arguments.Terminal;

/** {@code cordon check}. */
public final class CheckCommand implements Command {
  @Override
  public Syntax syntax() {
    return Syntax.onSources("check", "Find violations, or prove that there are none.");
  }

  @Override
  public int execute(Arguments arguments, Terminal terminal) {
    CheckRequest request =
        CheckRequest.of(arguments, terminal).continuing(arguments.has(Option.FRESH));
    try (Interruption _ = new Interruption(request.observer())) {
      return ExitCode.of(request.answer(request.checkWithWitnesses(request.out()).found()));
    }
  }
}
