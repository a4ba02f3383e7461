package dev.cordon.fuzz.coverage;

import java.io.File;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Adds to a tracefile what an earlier one knows of the sources that have not changed since. */
public final class LcovUnion {
  /** The counts of each source, by the text of their line without the count. */
  private final SortedMap<String, Map<String, String>> sections = new TreeMap<>();

  private LcovUnion() {}

  public static String of(String tracefile, String earlier, long earlierMillis) {
    LcovUnion union = new LcovUnion();
    union.add(earlier);
    union
        .sections
        .keySet()
        .removeIf(
            name -> !new File(name).isFile() || new File(name).lastModified() > earlierMillis);
    union.add(tracefile);
    StringBuilder text = new StringBuilder();
    union.sections.forEach(
        (file, counts) -> {
          text.append("TN:\nSF:" + file + "\n");
          counts.keySet().stream()
              .filter(key -> key.startsWith("FN:"))
              .forEach(key -> text.append(key + "\n"));
          write(counts, "FNDA:", "FN", text);
          write(counts, "BRDA:", "BR", text);
          write(counts, "DA:", "L", text);
          text.append("end_of_record\n");
        });
    return text.toString();
  }

  private void add(String tracefile) {
    Map<String, String> counts = new HashMap<>();
    for (String line : tracefile.lines().toList()) {
      int comma = line.lastIndexOf(',');
      if (line.startsWith("SF:")) {
        counts = sections.computeIfAbsent(line.substring(3), _ -> new LinkedHashMap<>());
      } else if (line.startsWith("FN:")) {
        counts.put(line, "");
      } else if (line.matches("FNDA:[01],.*")) {
        counts.merge("FNDA:" + line.substring(7), line.substring(5, 6), LcovUnion::larger);
      } else if (line.matches("(BR)?DA:.*,[-01]")) {
        counts.merge(line.substring(0, comma), line.substring(comma + 1), LcovUnion::larger);
      }
    }
  }

  /** A dash sorts before the digits. */
  private static String larger(String one, String other) {
    return one.compareTo(other) >= 0 ? one : other;
  }

  private static void write(
      Map<String, String> counts, String prefix, String totals, StringBuilder text) {
    int found = 0;
    int hit = 0;
    for (Map.Entry<String, String> each : counts.entrySet()) {
      if (each.getKey().startsWith(prefix)) {
        String rest = each.getKey().substring(prefix.length());
        text.append(
            prefix
                + (totals.equals("FN")
                    ? each.getValue() + "," + rest
                    : rest + "," + each.getValue())
                + "\n");
        found++;
        hit += each.getValue().equals("1") ? 1 : 0;
      }
    }
    text.append(totals + "F:" + found + "\n" + totals + "H:" + hit + "\n");
  }
}
