package dev.cordon.report.format;

import java.util.Objects;

/** Which Cordon this is. */
public final class Release {
  /** The format version of the JSON report, which is also read back as a baseline. */
  public static final int REPORT_VERSION = 1;

  private Release() {}

  public static String version() {
    return Objects.requireNonNullElse(
        Release.class.getPackage().getImplementationVersion(), "(unpackaged)");
  }
}
