package dev.cordon.project.ldscript;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;

/** Any bytes are a linker script that can be laid out, or a mistake of the user's. */
public final class LinkerScriptFuzzTarget {
  private static final List<ScriptLayout.Piece> PIECES =
      List.of(
          new ScriptLayout.Piece(0, "main.o", ".data", 12, 4),
          new ScriptLayout.Piece(1, "main.o", ".bss", 64, 8));

  private LinkerScriptFuzzTarget() {}

  public static void fuzzerTestOneInput(byte[] data) {
    ScriptParser.Source source =
        new ScriptParser.Source("board.ld", new String(data, StandardCharsets.UTF_8));
    try {
      ScriptLayout.of(ScriptParser.parse(source, _ -> Optional.of(source)), PIECES);
    } catch (ScriptException _) {
      // The one way to refuse.
    }
  }
}
