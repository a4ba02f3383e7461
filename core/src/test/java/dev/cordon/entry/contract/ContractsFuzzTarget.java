package dev.cordon.entry.contract;

import dev.cordon.project.BadInputException;
import java.nio.charset.StandardCharsets;

/** Any bytes are contracts or a mistake of the user's. */
public final class ContractsFuzzTarget {
  private ContractsFuzzTarget() {}

  public static void fuzzerTestOneInput(byte[] data) {
    try {
      Contracts.parse("contracts", new String(data, StandardCharsets.UTF_8));
    } catch (BadInputException _) {
      // The one way to refuse.
    }
  }
}
