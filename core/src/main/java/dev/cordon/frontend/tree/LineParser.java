package dev.cordon.frontend.tree;

import dev.cordon.ir.Location;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses one line of an export. */
final class LineParser {
  private final TranslationUnit unit;
  private final byte[] bytes;
  private int position;

  LineParser(TranslationUnit unit, byte[] bytes, int position) {
    this.unit = unit;
    this.bytes = bytes;
    this.position = position;
  }

  TreeNode list() {
    int start = ++position;
    while (bytes[position] != ' ' && bytes[position] != ')') {
      position++;
    }
    String tag = new String(bytes, start, position - start, StandardCharsets.ISO_8859_1);
    List<@Nullable Object> items = new ArrayList<>();
    while (bytes[position++] == ' ') {
      items.add(item());
    }
    return new TreeNode(unit, start, tag, items.toArray());
  }

  /** The string with which a list starts. */
  String firstText() {
    while (bytes[position] != ' ') {
      position++;
    }
    if (bytes[++position] != '"') {
      throw unit.damaged();
    }
    return new TreeNode(unit, position, "", new Object[] {string()}).text(0);
  }

  private @Nullable Object item() {
    return switch (bytes[position]) {
      case '(' -> list();
      case '"' -> string();
      case '#' -> new TreeNode.Reference(markedNumber());
      case '@' -> new Location(unit.fileName(markedNumber()), markedNumber(), markedNumber());
      case '_' -> {
        position++;
        yield null;
      }
      case '-' -> {
        position++;
        yield -digits();
      }
      default -> digits();
    };
  }

  private int markedNumber() {
    position++;
    return (int) digits();
  }

  private long digits() {
    long value = 0;
    while (bytes[position] >= '0' && bytes[position] <= '9') {
      value = value * 10 + (bytes[position++] - '0');
    }
    return value;
  }

  private Object string() {
    int start = ++position;
    boolean hasEscapes = false;
    for (; bytes[position] != '"'; position++) {
      hasEscapes |= bytes[position] == '\\';
    }
    int end = position++;
    return hasEscapes
        ? unescaped(start, end)
        : new String(bytes, start, end - start, StandardCharsets.ISO_8859_1);
  }

  private TreeNode.Escaped unescaped(int start, int end) {
    StringBuilder text = new StringBuilder();
    int index = start;
    while (index < end) {
      boolean isEscape = bytes[index] == '\\';
      text.append((char) (isEscape ? hexadecimal(bytes, index + 1, 2) : bytes[index]));
      index += isEscape ? 3 : 1;
    }
    return new TreeNode.Escaped(text.toString());
  }

  static int hexadecimal(byte[] bytes, int start, int length) {
    int value = 0;
    for (int i = start; i < start + length; i++) {
      value = value * 16 + bytes[i] - (bytes[i] >= 'a' ? 'a' - 10 : '0');
    }
    return value;
  }
}
