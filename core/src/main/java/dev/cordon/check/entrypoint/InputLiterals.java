package dev.cordon.check.entrypoint;

import dev.cordon.input.ByteString;
import dev.cordon.input.Choice;
import dev.cordon.input.Input;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes an input as C literals, with no knowledge of the entry point's parameters. */
final class InputLiterals {
  private InputLiterals() {}

  /** A label that the program asked for again is numbered: {@code rand}, {@code rand#2}. */
  static Map<String, String> of(Input input) {
    Map<String, String> literals = new LinkedHashMap<>();
    Map<String, Integer> uses = new HashMap<>();
    for (Choice choice : input.choices()) {
      int use = uses.merge(choice.label(), 1, Integer::sum);
      if (!choice.isUneventful()) {
        literals.put(use == 1 ? choice.label() : choice.label() + "#" + use, choice.text());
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

  private static String initialiser(Map<Long, Integer> bytes) {
    List<String> parts = new ArrayList<>();
    new TreeMap<>(bytes).forEach((offset, value) -> parts.add("[" + offset + "] = " + value));
    return "{" + String.join(", ", parts) + "}";
  }
}
