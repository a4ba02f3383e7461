package dev.cordon.machine;

import dev.cordon.input.Choice;
import dev.cordon.input.Input;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The real streams and command line of a run; {@code arguments} starts with the program's name. */
public record Console(InputStream in, OutputStream out, OutputStream err, List<String> arguments) {
  /** The input that gives a program these arguments. */
  public Input commandLine() {
    Map<String, String> texts = new HashMap<>();
    for (int i = 0; i < arguments.size(); i++) {
      byte[] bytes = arguments.get(i).getBytes(StandardCharsets.UTF_8);
      texts.put("argv[" + i + "]", new String(bytes, StandardCharsets.ISO_8859_1));
    }
    return new Input(
        List.of(new Choice("argc", Choice.Format.SIGNED, arguments.size())),
        texts,
        Map.of(),
        Map.of());
  }
}
