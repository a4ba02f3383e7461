package dev.cordon.task;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The verdict that a task's authors expect: {@code true}, {@code false(P)} or {@code false}. */
public record Expectation(String text) {
  private static final Pattern FORM = Pattern.compile("true|false(\\([a-z][a-z0-9-]*\\))?");

  /** Spreadsheets write {@code TRUE}. */
  static Optional<Expectation> parse(String written) {
    String text = written.replace(" ", "").toLowerCase(Locale.ROOT);
    return FORM.matcher(text).matches() ? Optional.of(new Expectation(text)) : Optional.empty();
  }

  public boolean isTrue() {
    return text.equals("true");
  }

  /** A bare {@code false} is met by a violation of any property. */
  public boolean isMetBy(String verdict) {
    return verdict.equals(text) || (text.equals("false") && verdict.startsWith("false("));
  }
}
