package dev.cordon.report;

import java.util.Objects;

/** Which Cordon this is. */
public final class Release {
  private Release() {}

  public static String version() {
    return Objects.requireNonNullElse(
        Release.class.getPackage().getImplementationVersion(), "(unpackaged)");
  }
}
