package dev.cordon.frontend;

import java.util.Set;

/**
 * Which functions without a body or a model return any value, instead of stopping the path.
 *
 * @param named those that the user named
 */
public record Stubs(Set<String> named, Default others) {
  public static final Stubs NONE = new Stubs(Set.of(), Default.NONE);

  /** Which functions are stubbed without being named. */
  public enum Default {
    NONE,
    /** Those that neither take nor return pointers, as SV-COMP's rules allow. */
    POINTER_FREE
  }
}
