package dev.cordon.cli;

/** {@code cordon check}. */
final class CheckCommand implements Command {
  @Override
  public Syntax syntax() {
    return Syntax.onSources("check", "Find violations, or prove that there are none.");
  }

  @Override
  public int execute(Arguments arguments, Terminal terminal) {
    Inquiry inquiry = Inquiry.of(arguments, terminal);
    return ExitCode.of(inquiry.answer(inquiry.checkWithWitnesses(inquiry.out()).found()));
  }
}
