package dev.cordon.cli.command;

import dev.cordon.check.engine.SearchListener;
import dev.cordon.check.setup.CheckSetup;
import dev.cordon.check.verdict.Finding;
import dev.cordon.cli.arguments.Terminal;
import dev.cordon.fuzz.CampaignStatus;
import dev.cordon.property.Violation;
import dev.cordon.report.format.Printable;
import dev.cordon.report.json.FindingFile;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Tells standard error how a search goes, and saves findings at once. On a terminal the status is
 * one line that changes; in a log it is a line now and then.
 */
final class LiveReport implements SearchListener {
  private static final String ERASE_LINE = "\r\033[K";

  /** A line that wraps could not be erased, so the terminal is told to cut it. */
  private static final String WRAP_OFF = "\033[?7l";

  private static final String WRAP_ON = "\033[?7h";

  private static final long LONGEST_SILENCE_SECONDS = 30;

  private final Terminal terminal;
  private final CheckSetup setup;
  private final Path out;
  private final boolean isLive =
      Boolean.getBoolean("cordon.errorTerminal") && !"dumb".equals(System.getenv("TERM"));
  private final Map<String, Long> nextLineSeconds = new HashMap<>();

  private final Predicate<Finding> ends;
  private volatile boolean wantsEnd;

  /** {@code ends} says of a finding whether the search should stop at it. */
  LiveReport(Terminal terminal, CheckSetup setup, Path out, Predicate<Finding> ends) {
    this.ends = ends;
    this.terminal = terminal;
    this.setup = setup;
    this.out = out;
  }

  @Override
  public void found(Finding finding, Duration after) {
    Violation violation = finding.violation();
    String saved;
    try {
      saved = "saved as " + FindingFile.save(finding, setup, out, terminal.directory());
    } catch (IOException _) {
      saved = "not saved";
    }
    notice(
        String.format(
            Locale.ROOT,
            "%s: found %s at %s:%d after %.2f s; %s",
            finding.entry(),
            violation.kind().id(),
            violation.place().file(),
            violation.place().line(),
            after.toMillis() / 1000.0,
            saved));
    if (ends.test(finding)) {
      end();
    }
  }

  void end() {
    wantsEnd = true;
  }

  @Override
  public boolean wantsEnd() {
    return wantsEnd;
  }

  @Override
  public synchronized void running(String entry, CampaignStatus status) {
    long seconds = status.time().toSeconds();
    if (isLive) {
      terminal.printError(ERASE_LINE + WRAP_OFF + Printable.line(line(entry, status)) + WRAP_ON);
    } else if (seconds >= nextLineSeconds.getOrDefault(entry, 1L)) {
      nextLineSeconds.put(entry, seconds + Math.min(seconds, LONGEST_SILENCE_SECONDS));
      notice(line(entry, status));
    }
  }

  @Override
  public void ended(String entry, CampaignStatus status) {
    notice(line(entry, status));
  }

  @Override
  public synchronized void notice(String message) {
    if (isLive) {
      terminal.printError(ERASE_LINE);
    }
    terminal.say(message);
  }

  private static String line(String entry, CampaignStatus status) {
    return String.format(
        Locale.ROOT,
        "%d s, %,d runs, %,d/s, edges %,d, corpus %,d, findings %d%s (%s)",
        status.time().toSeconds(),
        status.runs(),
        status.runs() * 1000 / Math.max(1, status.time().toMillis()),
        status.edges(),
        status.inputs(),
        status.findings(),
        status.cutShort() == 0
            ? ""
            : String.format(Locale.ROOT, ", cut short %,d", status.cutShort()),
        entry);
  }
}
