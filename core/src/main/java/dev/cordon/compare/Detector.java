package dev.cordon.compare;

import dev.cordon.check.result.CheckResult;
import java.util.List;
import java.util.stream.Stream;

/** The columns of the detection matrix. */
public enum Detector {
  CORDON("Cordon"),
  PLAIN("Plain"),
  ASAN("ASan"),
  UBSAN("UBSan"),
  MSAN("MSan"),
  VALGRIND("Valgrind"),
  TSAN("TSan"),
  HELGRIND("Helgrind"),
  CHERI("CHERI*"),
  CHERI_SUBOBJECT("+sub-object*"),
  CHERI_REVOCATION("+revocation*");

  /** What the star in a title means. */
  public static final String FOOTNOTE =
      "* Modelled on Cordon's machine, not run on hardware: CHERI's object bounds, then also"
          + " sub-object bounds, then also heap revocation.";

  private final String title;

  Detector(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }

  /** Those that look for races take part only where a finding involves threads. */
  public static List<Detector> forFindingsOf(CheckResult check) {
    boolean hasThreads =
        check.findings().stream().anyMatch(finding -> !finding.violation().schedule().isEmpty());
    return Stream.of(values())
        .filter(each -> hasThreads || (each != TSAN && each != HELGRIND))
        .toList();
  }

  public boolean isModelled() {
    return name().startsWith(CHERI.name());
  }
}
