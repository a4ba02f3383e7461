package dev.cordon.cli;

import dev.cordon.check.Verdict;

/** The exit codes that scripts rely on. */
final class ExitCode {
  static final int SUCCESS = 0;
  static final int VIOLATION = 1;
  static final int BAD_INPUT = 2;
  static final int UNKNOWN = 3;
  static final int INTERNAL_FAULT = 70;

  private ExitCode() {}

  static int of(Verdict verdict) {
    if (verdict instanceof Verdict.True) {
      return SUCCESS;
    }
    return verdict instanceof Verdict.False ? VIOLATION : UNKNOWN;
  }
}
