package dev.cordon.project.ldscript;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the words of a linker script. What a word is depends on where it stands. */
final class ScriptScanner {
  private static final Pattern NAME = Pattern.compile("\"[^\"\\n]*\"|[\\p{L}\\w.$]+");
  private static final Pattern WILDCARD =
      Pattern.compile("\"[^\"\\n]*\"|(?:[\\p{L}\\w.$*?\\[\\]~\\\\^!+-]|/(?!\\*)|:(?=[\\w*]))+");
  private static final Pattern BLANKS = Pattern.compile("[\\s\\u00a0\\ufeff]+|(?://|#)[^\\n]*");

  private final String file;
  private final String text;
  private int position;
  private int countedTo;
  private int line = 1;

  ScriptScanner(String file, String text) {
    this.file = file;
    this.text = text.replace("\r\n", "\n").replace('\r', '\n');
  }

  boolean isAtEnd() {
    skipBlanks();
    return position == text.length();
  }

  /** Whether the text goes on like this, which is not taken. */
  boolean sees(Pattern ahead) {
    skipBlanks();
    return ahead.matcher(text).region(position, text.length()).lookingAt();
  }

  boolean sees(String symbol) {
    skipBlanks();
    return text.startsWith(symbol, position);
  }

  /** Takes a symbol or a keyword if it comes next. */
  boolean takes(String word) {
    int end = sees(word) ? position + word.length() : -1;
    if (end < 0
        || (Character.isLetter(word.charAt(0))
            && end < text.length()
            && Character.isJavaIdentifierPart(text.charAt(end)))) {
      return false;
    }
    position = end;
    return true;
  }

  void expect(String word) {
    if (!takes(word)) {
      throw mistake("expected '" + word + "'");
    }
  }

  /** A symbol or a number. */
  String name() {
    return take(NAME, "a name");
  }

  /** The name of a file or a section, perhaps with wildcards. */
  String wildcard() {
    return take(WILDCARD, "a file or section");
  }

  /** Passes over a pair of brackets and all that is between them. */
  void skipGroup(char open, char close) {
    expect(String.valueOf(open));
    String start = place();
    for (int depth = 1; depth > 0; position++) {
      if (isAtEnd()) {
        throw new ScriptException(start, "this '" + open + "' is not closed");
      }
      char next = text.charAt(position);
      depth += next == open ? 1 : next == close ? -1 : 0;
      position = next == '"' ? Math.max(position, text.indexOf('"', position + 1)) : position;
    }
  }

  String place() {
    for (; countedTo < position; countedTo++) {
      line += text.charAt(countedTo) == '\n' ? 1 : 0;
    }
    return file + ":" + line;
  }

  ScriptException mistake(String cause) {
    return new ScriptException(place(), "Cordon cannot read this linker script: " + cause);
  }

  private String take(Pattern kind, String noun) {
    skipBlanks();
    Matcher word = kind.matcher(text).region(position, Math.min(text.length(), position + 1024));
    if (!word.lookingAt()) {
      throw mistake("expected " + noun);
    }
    position = word.end();
    return word.group().replace("\"", "");
  }

  private void skipBlanks() {
    while (true) {
      Matcher blanks = BLANKS.matcher(text).region(position, text.length());
      if (blanks.lookingAt()) {
        if (blanks.group().matches("#\\s*(include|define|if|ifdef|ifndef)\\b.*")) {
          throw mistake(
              "it needs the C preprocessor first; name the script that the build makes of it");
        }
        position = blanks.end();
      } else if (text.startsWith("/*", position)) {
        int end = text.indexOf("*/", position + 2);
        if (end < 0) {
          throw mistake("a comment is not closed");
        }
        position = end + 2;
      } else {
        return;
      }
    }
  }
}
