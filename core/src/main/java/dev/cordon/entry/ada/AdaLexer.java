package dev.cordon.entry.ada;

import dev.cordon.project.BadInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * Steps through an Ada file that the compiler has accepted. A token is a word, a literal in quotes,
 * or any other single character; that is enough to find where a clause or an expression ends.
 */
final class AdaLexer {
  private static final String BYTE_ORDER_MARK = "\u00ef\u00bb\u00bf";

  /** One byte to a character, since the compiler counts bytes. */
  private final String source;

  private int start;
  private int end;
  private String previous = "";

  AdaLexer(Path file, int offset) {
    try {
      source = Files.readString(file, StandardCharsets.ISO_8859_1);
    } catch (IOException e) {
      throw new BadInputException("cannot read " + file + ": " + e.getMessage(), e);
    }
    start = offset == 0 && source.startsWith(BYTE_ORDER_MARK) ? 3 : offset;
    end = start;
    advance();
  }

  /** The token in lower case, or an empty string at the end of the file. */
  String current() {
    return source.substring(start, end).toLowerCase(Locale.ROOT);
  }

  String previous() {
    return previous;
  }

  boolean atEnd() {
    return start == end;
  }

  int position() {
    return start;
  }

  /** The source from a position up to the current token. */
  String textSince(int position) {
    byte[] bytes = source.substring(position, start).getBytes(StandardCharsets.ISO_8859_1);
    return new String(bytes, StandardCharsets.UTF_8);
  }

  /** Steps over the token if it is this one. */
  boolean accept(String token) {
    boolean found = current().equals(token);
    if (found) {
      advance();
    }
    return found;
  }

  /** Goes on to the first of these tokens that is outside any further brackets. */
  void skipTo(String... tokens) {
    for (int nesting = 0; !atEnd(); advance()) {
      String token = current();
      if (nesting == 0 && List.of(tokens).contains(token)) {
        return;
      }
      if (token.equals("(") || token.equals("[")) {
        nesting++;
      } else if (token.equals(")") || token.equals("]")) {
        nesting--;
      }
    }
  }

  void advance() {
    previous = current();
    start = end;
    skipBlanks();
    end = start == source.length() ? start : endOfToken();
  }

  private void skipBlanks() {
    while (start < source.length()) {
      if (source.startsWith("--", start)) {
        start = after('\n', start);
      } else if (source.charAt(start) <= ' ') {
        start++;
      } else {
        return;
      }
    }
  }

  private int endOfToken() {
    char first = source.charAt(start);
    if (first == '"') {
      return after('"', start + 1);
    }
    // In T'('x') the first tick is no quote, though another follows two places on.
    if (first == '\'' && source.startsWith("'", start + 2) && !source.startsWith("'('", start)) {
      return start + 3;
    }
    if (source.startsWith("'('", start) && !source.startsWith("'", start + 4)) {
      return start + 3;
    }
    int next = start + 1;
    while (isWordPart(first) && next < source.length() && isWordPart(source.charAt(next))) {
      next++;
    }
    return next;
  }

  private int after(char wanted, int from) {
    int found = source.indexOf(wanted, from);
    return found < 0 ? source.length() : found + 1;
  }

  private static boolean isWordPart(char c) {
    return c == '_' || c > 127 || Character.isLetterOrDigit(c);
  }
}
