package dev.cordon.cli.command;

import dev.cordon.batch.Batch;
import dev.cordon.batch.BatchRow;
import dev.cordon.cli.arguments.Terminal;
import dev.cordon.machine.Durations;
import dev.cordon.report.format.Palette;
import dev.cordon.report.text.BatchText;
import java.time.Duration;
import java.util.List;

/**
 * Tells standard error how a batch goes. On a terminal that is a bar; in a log it is a line now and
 * then. Rows that deserve a look are named at once.
 */
final class BatchProgress implements Batch.Listener, AutoCloseable {
  private static final String ERASE_LINE = "\r\033[K";
  private static final int BAR_WIDTH = 20;

  private final Terminal terminal;
  private final boolean isLive =
      Boolean.getBoolean("cordon.errorTerminal") && !"dumb".equals(System.getenv("TERM"));
  private final Duration pause = isLive ? Duration.ofMillis(100) : Duration.ofSeconds(15);
  private int total;
  private int known;
  private int done;
  private int wrong;
  private long start;
  private long lastShown;

  BatchProgress(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void started(List<BatchRow> rows, int count) {
    total = count;
    known = rows.size();
    rows.forEach(this::count);
    long resumed = rows.stream().filter(row -> !row.answer().isError()).count();
    if (resumed > 0) {
      terminal.say("resuming: " + resumed + " of " + total + " tasks have their answer already");
    }
    start = System.nanoTime();
    lastShown = start;
    if (isLive) {
      show();
    }
  }

  @Override
  public void answered(BatchRow row) {
    count(row);
    boolean isTold = row.outcome().isNotable() && done < total;
    if (isTold) {
      notice(BatchText.headline(row, Palette.PLAIN));
    }
    if ((isTold && isLive) || System.nanoTime() - lastShown > pause.toNanos()) {
      show();
    }
  }

  /** Says something without leaving half a bar in front of it. */
  void notice(String message) {
    close();
    terminal.say(message);
  }

  @Override
  public void close() {
    if (isLive) {
      terminal.printError(ERASE_LINE);
    }
  }

  private void count(BatchRow row) {
    done++;
    wrong += row.outcome().isWrong() ? 1 : 0;
  }

  private void show() {
    lastShown = System.nanoTime();
    int filled = (int) ((long) BAR_WIDTH * done / total);
    String bar = "[" + "#".repeat(filled) + ".".repeat(BAR_WIDTH - filled) + "] ";
    String line = bar + done + "/" + total + ", " + wrong + " wrong" + timeLeft();
    terminal.printError(isLive ? ERASE_LINE + line : "cordon: " + line + "\n");
  }

  private String timeLeft() {
    if (done == known) {
      return "";
    }
    Duration each = Durations.part(Duration.ofNanos(lastShown - start), done - known);
    Duration left = Durations.times(each, total - done);
    return ", "
        + (left.toMinutes() > 1 ? left.toMinutes() + " min" : left.toSeconds() + " s")
        + " left";
  }
}
