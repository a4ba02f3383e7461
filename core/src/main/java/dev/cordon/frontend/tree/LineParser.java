package dev.cordon.frontend.tree;

import dev.cordon.ir.Location;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses one line of an export. */
final class LineParser {
  private final Unit unit;
  private final byte[] bytes;
  private int position;

  LineParser(Unit unit, byte[] bytes, int position) {
    this.unit = unit;
    this.bytes = bytes;
    this.position = position;
  }

  Node list() {
    int start = ++position;
    while (bytes[position] != ' ' && bytes[position] != ')') {
      position++;
    }
    String tag = new String(bytes, start, position - start, StandardCharsets.ISO_8859_1);
    List<@Nullable Object> items = new ArrayList<>();
    while (bytes[position++] == ' ') {
      items.add(item());
    }
    return new Node(unit, start, tag, items.toArray());
  }

  private @Nullable Object item() {
    return switch (bytes[position]) {
      case '(' -> list();
      case '"' -> string();
      case '#' -> new Node.Reference(markedNumber());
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

  private String string() {
    StringBuilder text = new StringBuilder();
    for (position++; bytes[position] != '"'; position++) {
      if (bytes[position] == '\\') {
        text.append((char) hexadecimal(bytes, position + 1, 2));
        position += 2;
      } else {
        text.append((char) bytes[position]);
      }
    }
    position++;
    return text.toString();
  }

  static int hexadecimal(byte[] bytes, int start, int length) {
    int value = 0;
    for (int i = start; i < start + length; i++) {
      value = value * 16 + Character.digit(bytes[i], 16);
    }
    return value;
  }
}
