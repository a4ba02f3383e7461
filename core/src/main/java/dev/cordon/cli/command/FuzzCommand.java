package dev.cordon.cli.command;

import dev.cordon.check.engine.FuzzEngineFactory;
import dev.cordon.check.result.CheckResult;
import dev.cordon.check.verdict.Verdict;
import dev.cordon.cli.arguments.Arguments;
import dev.cordon.cli.arguments.Command;
import dev.cordon.cli.arguments.ExitCode;
import dev.cordon.cli.arguments.Option;
import dev.cordon.cli.arguments.Terminal;
import dev.cordon.fuzz.CampaignPlan;
import dev.cordon.property.Doubt;

/** {@code cordon fuzz}. */
final class FuzzCommand implements Command {

  @Override
  public Syntax syntax() {

    return Syntax.onSources("fuzz", "Run a fuzzing campaign, or resume the last one.");
  }

  @Override
  public int execute(Arguments arguments, Terminal terminal) {
    CheckRequest request = CheckRequest.of(arguments, terminal);
    long runs =
        arguments.number(Option.RUNS, 0, Long.MAX_VALUE).orElse(CampaignPlan.UNLIMITED_RUNS);
    FuzzEngineFactory campaigns = new FuzzEngineFactory(request.out(), runs, terminal::say);
    try (Interruption _ = new Interruption(request.observer())) {
      CheckResult result =
          request
              .checker()
              .fuzz(
                  request.entries(),
                  request.budget(),
                  request.hints(),
                  request.observer(),
                  campaigns);
      Verdict answer = request.answer(result);
      if (answer instanceof Verdict.False) {
        return ExitCode.VIOLATION;
      }
      return result.executions() > 0
              && !campaigns.hasOpenCrashes()
              && !answer.equals(new Verdict.Unknown(Doubt.Reason.VACUOUS))
          ? ExitCode.SUCCESS
          : ExitCode.UNKNOWN;
    }
  }
}
