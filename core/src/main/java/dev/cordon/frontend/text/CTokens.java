package dev.cordon.frontend.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tokens of C without comments. A token can be replaced, and the text keeps its lines. */
public final class CTokens {
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?m)(^#.*$)|\"(?:\\\\.|[^\"\\\\\\n])*+\"|'(?:\\\\.|[^'\\\\\\n])*+'|[\\w$]+|==>|\\S");

  private final List<String> tokens = new ArrayList<>();

  /** What precedes each token, and at the end what follows the last. */
  private final List<String> gaps = new ArrayList<>();

  public CTokens(String text) {
    int end = 0;
    for (Matcher token = TOKEN.matcher(text); token.find(); ) {
      if (token.group(1) == null) {
        gaps.add(text.substring(end, token.start()));
        tokens.add(token.group());
        end = token.end();
      }
    }
    gaps.add(text.substring(end));
  }

  public int size() {
    return tokens.size();
  }

  /** Empty outside the text. */
  public String at(int index) {
    return index >= 0 && index < tokens.size() ? tokens.get(index) : "";
  }

  public boolean isName(int index) {
    return !at(index).isEmpty() && Character.isJavaIdentifierStart(at(index).charAt(0));
  }

  public void set(int index, String replacement) {
    tokens.set(index, replacement);
  }

  /** The bracket that matches the one at this index, in either direction. */
  public int partner(int index) {
    int step = "([{".contains(at(index)) ? 1 : -1;
    int next = index;
    for (int depth = 0; next >= 0 && next < size(); next += step) {
      String token = at(next);
      depth +=
          token.length() != 1
              ? 0
              : "([{".contains(token) ? step : ")]}".contains(token) ? -step : 0;
      if (depth == 0) {
        break;
      }
    }
    return Math.clamp(next, 0, size() - 1);
  }

  /** The indices of a token between two others, outside any further brackets. */
  public List<Integer> find(String token, int from, int to) {
    List<Integer> found = new ArrayList<>();
    for (int i = from; i < to; i++) {
      if (at(i).equals(token)) {
        found.add(i);
      }
      if (List.of("(", "[", "{").contains(at(i))) {
        i = partner(i);
      }
    }
    return found;
  }

  /** Some tokens on one line. */
  public String text(int from, int to) {
    StringBuilder text = new StringBuilder();
    for (int i = from; i < to; i++) {
      text.append(gaps.get(i).isEmpty() ? "" : " ").append(at(i));
    }
    return text.toString().strip();
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < size(); i++) {
      text.append(gaps.get(i)).append(at(i));
    }
    return text + gaps.getLast();
  }
}
