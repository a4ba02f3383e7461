package dev.cordon.cli.arguments;

import dev.cordon.check.verdict.Verdict;

/** The exit codes that scripts rely on. */
public final class ExitCode {
  public static final int SUCCESS = 0;
  public static final int VIOLATION = 1;
  public static final int BAD_INPUT = 2;
  public static final int UNKNOWN = 3;
  public static final int INTERNAL_FAULT = 70;

  /** What a shell reports for a program that {@code SIGPIPE} has ended. */
  public static final int BROKEN_PIPE = 141;

  private ExitCode() {}

  public static int of(Verdict verdict) {
    if (verdict instanceof Verdict.True) {
      return SUCCESS;
    }
    return verdict instanceof Verdict.False ? VIOLATION : UNKNOWN;
  }
}
