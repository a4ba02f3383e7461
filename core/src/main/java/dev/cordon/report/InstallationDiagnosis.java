package dev.cordon.report;

import dev.cordon.json.Json;
import dev.cordon.report.format.Palette;
import dev.cordon.report.format.Printable;
import java.util.Locale;

/**
 * What {@code cordon doctor} has learnt of one part of the installation.
 *
 * @param detail what was found, or what to do; it may have several lines
 */
public record InstallationDiagnosis(State state, String subject, String detail) {
  private static final int STATE_WIDTH = 10;
  private static final int SUBJECT_WIDTH = 19;

  /** Whether the part can be relied on. */
  public enum State {
    OK,
    UNTESTED,
    MISSING
  }

  public String text(Palette palette) {
    String word = padded(Json.word(state), STATE_WIDTH);
    return (state == State.OK ? palette.good(word) : palette.doubtful(word))
        + padded(subject, SUBJECT_WIDTH)
        + Printable.lines(detail).replace("\n", "\n" + " ".repeat(STATE_WIDTH + SUBJECT_WIDTH))
        + "\n";
  }

  private static String padded(String text, int width) {
    return String.format(Locale.ROOT, "%-" + width + "s", text);
  }
}
