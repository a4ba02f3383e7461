package dev.cordon.cli;

import dev.cordon.check.Result;

/** {@code cordon check}. */
final class CheckCommand implements Command {
  @Override
  public Syntax syntax() {
    return Syntax.onSources(
        "check", "Find violations, or prove that there are none.", Inquiry.OPTIONS);
  }

  @Override
  public int execute(Arguments arguments, Terminal terminal) {
    Inquiry inquiry = Inquiry.of(arguments, terminal);
    Result result =
        inquiry
            .checker()
            .check(inquiry.entries(), inquiry.budget(), inquiry.hints(), inquiry.observer());
    return ExitCode.of(inquiry.answer(result));
  }
}
