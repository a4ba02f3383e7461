package dev.cordon.check.incremental;

import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** Any bytes are a kept verdict, or count as none. */
public final class KeptVerdictFuzzTarget {
  private KeptVerdictFuzzTarget() {}

  public static void fuzzerTestOneInput(byte[] data) {
    Optional<KeptVerdict> kept = KeptVerdict.parse(data);
    if (!kept.flatMap(each -> KeptVerdict.parse(each.document().getBytes(StandardCharsets.UTF_8)))
        .equals(kept)) {
      throw new AssertionError("a verdict is not read as it was written");
    }
  }
}
