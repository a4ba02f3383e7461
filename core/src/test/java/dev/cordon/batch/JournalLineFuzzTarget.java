package dev.cordon.batch;

import dev.cordon.json.JsonLine;
import dev.cordon.json.JsonValue;
import java.nio.charset.StandardCharsets;

/** Any bytes are a line of a journal, or a damaged one. */
public final class JournalLineFuzzTarget {
  private JournalLineFuzzTarget() {}

  public static void fuzzerTestOneInput(byte[] data) {
    try {
      JsonValue line = JsonLine.parse(new String(data, StandardCharsets.ISO_8859_1));
      TaskLimits.of(line);
      TaskAnswer.of(line);
    } catch (JsonValue.MalformedException _) {
      // The one way to refuse.
    }
  }
}
