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
import java.time.Duration;

/** {@code cordon fuzz}. */
final class FuzzCommand implements Command {
  private static final Duration TIME_TO_SUM_UP = Duration.ofSeconds(20);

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
    Thread onSignal = new Thread(() -> holdExit(campaigns));
    Runtime.getRuntime().addShutdownHook(onSignal);
    try {
      CheckResult result =
          request
              .checker()
              .fuzz(
                  request.entries(),
                  request.budget(),
                  request.hints(),
                  request.observer(),
                  campaigns);
      if (request.answer(result) instanceof Verdict.False) {
        return ExitCode.VIOLATION;
      }
      return result.executions() > 0 && !campaigns.hasOpenCrashes()
          ? ExitCode.SUCCESS
          : ExitCode.UNKNOWN;
    } finally {
      release(onSignal);
    }
  }

  /** After Ctrl-C, keeps the process alive until the main thread has reported and halts it. */
  private static void holdExit(FuzzEngineFactory campaigns) {
    try {
      Thread.sleep(campaigns.interrupt() ? TIME_TO_SUM_UP : Duration.ZERO);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  private static void release(Thread hook) {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException _) {
      // The hook is running already.
    }
  }
}
