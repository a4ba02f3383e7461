package dev.cordon.input;

import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;

/**
 * The labels of the choices with which {@code runtime/driver/sequence.c} strings calls together.
 */
public final class CallLabels {
  /** Picks the next call by its selector. Any other number ends the sequence. */
  public static final String CALL = "next call";

  /** Picks one of the handles that fit a parameter, the newest first. */
  public static final String HANDLE = "handle argument";

  /** No choice, but a record of what the driver saw, from which a report tells the sequence. */
  public static final String OBSERVED = "seen by the driver";

  /** A choice with one value, which says that the call is left out for want of its handles. */
  public static final String LEFT_OUT = "call left out";

  /**
   * Not zero for a use that a correct client may or may not make. The fuzzer makes none, since its
   * corpus would keep such shortcuts in place of the correct ways to the same code.
   */
  public static final String DOUBTFUL = "doubtful use";

  /** A record of which callback ran. */
  public static final String CALLED_BACK = "called back";

  /** A record of what {@code __cordon_inspect} answered, which a native run cannot work out. */
  public static final String INSPECTED = "inspected by the driver";

  private CallLabels() {}

  /** It depends on the name alone, so that an input outlasts changes to the library. */
  public static long selectorOf(String name) {
    CRC32 checksum = new CRC32();
    checksum.update(name.getBytes(StandardCharsets.UTF_8));
    return checksum.getValue() % Integer.MAX_VALUE + 1;
  }

  public static boolean hasDoubtfulUse(Input input) {
    return input.choices().stream()
        .anyMatch(choice -> choice.label().equals(DOUBTFUL) && choice.value() != 0);
  }

  /** The selector of the last call of an input, or zero if there is none. */
  public static long lastCall(Input input) {
    for (Choice choice : input.choices().reversed()) {
      if (choice.label().equals(CALL)) {
        return choice.value();
      }
    }
    return 0;
  }
}
