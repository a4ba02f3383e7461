package dev.cordon.frontend.gcc;

import java.util.Map;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** Says which unit defines a name. It is sorted text, searched without being parsed. */
final class SymbolIndex {
  private final String lines;

  SymbolIndex(byte[] bytes) {
    this.lines = DiskAccess.text(bytes);
  }

  static byte[] write(SortedMap<String, String> unitsByName) {
    StringBuilder text = new StringBuilder();
    for (Map.Entry<String, String> entry : unitsByName.entrySet()) {
      text.append(entry.getKey()).append('\t').append(entry.getValue()).append('\n');
    }
    return DiskAccess.bytes(text.toString());
  }

  @Nullable String unitOf(String name) {
    int low = 0;
    int high = lines.length();
    while (low < high) {
      int start = lines.lastIndexOf('\n', (low + high) / 2 - 1) + 1;
      int tab = lines.indexOf('\t', start);
      int end = lines.indexOf('\n', tab);
      int order = name.compareTo(lines.substring(start, tab));
      if (order == 0) {
        return lines.substring(tab + 1, end);
      }
      if (order < 0) {
        high = start;
      } else {
        low = end + 1;
      }
    }
    return null;
  }
}
