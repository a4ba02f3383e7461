package dev.cordon.check.setup;

import dev.cordon.project.BadInputException;

/** Reads the words and brackets of a property file, passing over blanks and comment lines. */
final class PropertyScanner {
  private final String fileName;
  private final String text;
  private int position;

  PropertyScanner(String fileName, String text) {
    this.fileName = fileName;
    this.text = text.replace('\uFEFF', ' ').replace('\u00A0', ' ');
  }

  boolean isAtEnd() {
    skipBlanks();
    return position == text.length();
  }

  /** Takes one of these words, in any letter case, and returns it as given here. */
  String expect(String... words) {
    skipBlanks();
    for (String word : words) {
      if (text.regionMatches(true, position, word, 0, word.length())) {
        position += word.length();
        return word;
      }
    }
    throw mistake("expected '" + words[0] + "'");
  }

  String name() {
    skipBlanks();
    int start = position;
    while (position < text.length()
        && (Character.isJavaIdentifierPart(text.charAt(position))
            || text.charAt(position) == '.')) {
      position++;
    }
    if (position == start) {
      throw mistake("expected the name of a function");
    }
    return text.substring(start, position);
  }

  /** The text between a pair of parentheses, which may hold further pairs. */
  String parenthesised() {
    expect("(");
    int start = position;
    for (int depth = 1; depth > 0; position++) {
      if (position == text.length()) {
        throw mistake("expected ')'");
      }
      if (text.charAt(position) == '(') {
        depth++;
      } else if (text.charAt(position) == ')') {
        depth--;
      }
    }
    String inside = text.substring(start, position - 1).strip();
    if (inside.isEmpty()) {
      throw mistake("expected a formula");
    }
    return inside;
  }

  BadInputException mistake(String cause) {
    long line = (text.substring(0, position) + ".").lines().count();
    return new BadInputException(
        fileName
            + ":"
            + line
            + ": not a property file: "
            + cause
            + "\nIts lines look like: CHECK( init(main()), LTL(G valid-free) )");
  }

  private void skipBlanks() {
    while (position < text.length()) {
      if (text.startsWith("//", position) || text.startsWith("#", position)) {
        while (position < text.length() && "\r\n".indexOf(text.charAt(position)) < 0) {
          position++;
        }
      } else if (Character.isWhitespace(text.charAt(position))) {
        position++;
      } else {
        return;
      }
    }
  }
}
