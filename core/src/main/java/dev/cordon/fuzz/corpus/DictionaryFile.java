package dev.cordon.fuzz.corpus;

import dev.cordon.project.BadInputException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** Reads a dictionary of libFuzzer or AFL++: lines such as {@code name="GIF\x38"}. */
public final class DictionaryFile {
  private static final String BYTE_ORDER_MARK = "\u00ef\u00bb\u00bf";

  private DictionaryFile() {}

  /** The words, one byte to a character. */
  public static List<String> parse(Path file, byte[] content) {
    String text = new String(content, StandardCharsets.ISO_8859_1);
    List<String> lines =
        text.substring(text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length() : 0)
            .lines()
            .map(String::strip)
            .toList();
    List<String> words = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      if (line.isEmpty() || line.startsWith("#")) {
        continue;
      }
      String place = file + ":" + (i + 1) + ": ";
      int opening = line.indexOf('"');
      if (!line.endsWith("\"") || opening == line.length() - 1) {
        throw new BadInputException(place + "expected \"word\" or name=\"word\"");
      }
      words.add(unescape(line.substring(opening + 1, line.length() - 1), place));
    }
    return words;
  }

  private static String unescape(String literal, String place) {
    StringBuilder word = new StringBuilder();
    int at = 0;
    while (at < literal.length()) {
      if (literal.charAt(at) != '\\') {
        word.append(literal.charAt(at++));
      } else if (literal.startsWith("\\\\", at) || literal.startsWith("\\\"", at)) {
        word.append(literal.charAt(at + 1));
        at += 2;
      } else if (literal.startsWith("\\x", at) && hasTwoHexDigits(literal, at + 2)) {
        word.append((char) HexFormat.fromHexDigits(literal, at + 2, at + 4));
        at += 4;
      } else {
        throw new BadInputException(place + "the only escapes are \\\\, \\\" and \\xNN");
      }
    }
    return word.toString();
  }

  private static boolean hasTwoHexDigits(String text, int at) {
    return at + 2 <= text.length()
        && HexFormat.isHexDigit(text.charAt(at))
        && HexFormat.isHexDigit(text.charAt(at + 1));
  }
}
