package dev.cordon.check.entrypoint;

import dev.cordon.input.ByteString;
import dev.cordon.input.Choice;
import dev.cordon.input.Input;
import dev.cordon.input.Schedule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes an input as C literals, with no knowledge of the entry point's parameters. */
final class InputLiterals {
  private static final int SHORTEST_PACKET = 4;

  private static final int MOST_READINGS = 12;
  private static final int FEWEST_REPEATS = 16;

  private InputLiterals() {}

  /**
   * A label that the program asked for again is numbered: {@code rand}, {@code rand#2}. The
   * register that was read last comes first.
   */
  static Map<String, String> of(Input input) {
    Map<String, String> literals = new LinkedHashMap<>();
    Map<String, Integer> uses = new HashMap<>();
    List<Choice> choices = input.choices();
    for (int i = 0; i < choices.size(); i++) {
      Choice choice = choices.get(i);
      if (choice.format().isEndless()) {
        continue;
      }
      int bytes = bytesFrom(choices.subList(i, choices.size()));
      if (bytes >= SHORTEST_PACKET) {
        int first = uses.merge(choice.label(), bytes, Integer::sum) - bytes + 1;
        StringBuilder packet = new StringBuilder();
        choices.subList(i, i + bytes).forEach(each -> packet.append((char) (each.value() & 0xff)));
        literals.put(
            choice.label() + "#" + first + ".." + (first + bytes - 1),
            ByteString.literal(packet.toString()));
        i += bytes - 1;
        continue;
      }
      int repeats = repeatsOf(choices, i);
      if (repeats >= FEWEST_REPEATS && !choice.label().equals(Schedule.LABEL)) {
        int first = uses.merge(choice.label(), repeats, Integer::sum) - repeats + 1;
        literals.put(choice.label() + "#" + first + ".." + (first + repeats - 1), choice.text());
        i += repeats - 1;
        continue;
      }
      int use = uses.merge(choice.label(), 1, Integer::sum);
      if (!choice.isUneventful() && !choice.label().equals(Schedule.LABEL)) {
        literals.put(use == 1 ? choice.label() : choice.label() + "#" + use, choice.text());
      }
    }
    for (Choice choice : choices.reversed()) {
      if (choice.format() == Choice.Format.REGISTER) {
        literals.computeIfAbsent(choice.label(), register -> readings(choices, register));
      }
    }
    new TreeMap<>(input.streams())
        .forEach((name, bytes) -> literals.put(name, ByteString.literal(bytes)));
    new TreeMap<>(input.residue())
        .forEach((object, bytes) -> literals.put("uninitialised " + object, initialiser(bytes)));
    new TreeMap<>(input.addresses())
        .forEach((object, at) -> literals.put("address of " + object, "0x" + Long.toHexString(at)));
    return literals;
  }

  private static int repeatsOf(List<Choice> choices, int first) {
    int end = first + 1;
    while (end < choices.size()
        && !choices.get(first).isUneventful()
        && choices.get(end).equals(choices.get(first))) {
      end++;
    }
    return end - first;
  }

  /** The values that a register has given, the last ones if they are many. */
  private static String readings(List<Choice> choices, String register) {
    List<String> runs = new ArrayList<>();
    List<Choice> reads = choices.stream().filter(each -> each.label().equals(register)).toList();
    for (int first = 0, end; first < reads.size(); first = end) {
      end = first + 1;
      while (end < reads.size() && reads.get(end).value() == reads.get(first).value()) {
        end++;
      }
      runs.add(reads.get(first).text() + (end - first == 1 ? "" : " x" + (end - first)));
    }
    if (runs.size() == 1 && reads.size() == 1) {
      return runs.getFirst();
    }
    int hidden = Math.max(0, runs.size() - MOST_READINGS);
    return (hidden == 0 ? "[" : "[... ")
        + String.join(" ", runs.subList(hidden, runs.size()))
        + "]";
  }

  /** How many bytes in a row one function has been asked for. They are shown as one packet. */
  private static int bytesFrom(List<Choice> choices) {
    String label = choices.getFirst().label();
    boolean givesBytes = label.endsWith("char") || label.endsWith("_u8");
    int count = 0;
    while (givesBytes
        && count < choices.size()
        && choices.get(count).label().equals(label)
        && Math.abs(choices.get(count).value()) <= 0xff) {
      count++;
    }
    return count;
  }

  private static String initialiser(Map<Long, Integer> bytes) {
    List<String> parts = new ArrayList<>();
    new TreeMap<>(bytes).forEach((offset, value) -> parts.add("[" + offset + "] = " + value));
    return "{" + String.join(", ", parts) + "}";
  }
}
