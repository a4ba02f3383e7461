package dev.cordon.entry.ada;

import dev.cordon.entry.driver.Candidate;
import dev.cordon.entry.driver.Closed;
import dev.cordon.entry.driver.Item;
import dev.cordon.frontend.GeneratedSource;
import dev.cordon.ir.Location;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;

/** What clients of some Ada units can call, and what they cannot. */
public record AdaSignatures(List<Candidate> candidates, List<Closed> closed) {
  /** {@code compiler} has the plugin describe the units that a source names. */
  public static AdaSignatures of(List<Path> files, Function<GeneratedSource, String> compiler) {
    Set<String> units = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    List<Closed> closed = new ArrayList<>();
    for (Path file : files) {
      for (UnitHeader.Unit unit : UnitHeader.of(file).stream().toList()) {
        units.add(unit.name());
        if (unit.isPrivate()) {
          closed.add(
              new Closed(unit.name(), new Location(file.toString(), 1, 1), "it is a private unit"));
        }
      }
    }
    for (Closed hidden : closed) {
      units.removeIf(unit -> lower(unit + ".").startsWith(lower(hidden.name() + ".")));
    }
    String probe = AdaDialect.withClauses(units) + "package Cordon_Probe is end Cordon_Probe;\n";
    Item description =
        Item.parse(compiler.apply(new GeneratedSource("cordon_probe.ads", probe)), "A");
    for (Item generic : description.children("generic")) {
      closed.add(
          new Closed(
              generic.name(),
              generic.location(),
              "it is generic; an instance can be an entry point"));
    }
    for (Item instance : description.children("foreign")) {
      closed.add(new Closed(instance.name(), instance.location(), "its code is GNAT's own"));
    }
    for (Item entry : description.children("waiting")) {
      closed.add(new Closed(entry.name(), entry.location(), "it is an entry, whose call may wait"));
    }
    List<Item> subprograms =
        description.children("entry").stream().map(entry -> entry.item("subprogram")).toList();
    List<Candidate> candidates = new ArrayList<>();
    for (Candidate candidate : named(subprograms)) {
      if (candidate.subprogram().has("abstract")) {
        closed.add(new Closed(candidate.name(), candidate.declared(), "it is abstract"));
      } else if (candidate.subprogram().has("ghost")) {
        closed.add(new Closed(candidate.name(), candidate.declared(), "it is ghost code"));
      } else if (!isMainProgram(candidate.subprogram())) {
        candidates.add(candidate);
      }
    }
    return new AdaSignatures(candidates, closed);
  }

  private static boolean isMainProgram(Item subprogram) {
    return subprogram.text("file").endsWith(".adb") && subprogram.children("parameter").isEmpty();
  }

  /** Each gets the shortest of its names that selects no other. */
  private static List<Candidate> named(List<Item> subprograms) {
    Map<String, Integer> uses = new HashMap<>();
    Map<Item, List<String>> names = new LinkedHashMap<>();
    for (Item subprogram : subprograms) {
      List<String> own = names(subprogram);
      own.forEach(name -> uses.merge(lower(name), 1, Integer::sum));
      own.add(own.getFirst() + "#" + uses.get(lower(own.getFirst())));
      names.put(subprogram, own);
    }
    List<Candidate> candidates = new ArrayList<>();
    names.forEach(
        (subprogram, own) -> {
          String name =
              own.stream()
                  .filter(each -> uses.getOrDefault(lower(each), 1) == 1)
                  .findFirst()
                  .orElseThrow();
          candidates.add(
              new Candidate(name, own, profile(subprogram), subprogram.location(), subprogram));
        });
    return candidates;
  }

  private static List<String> names(Item subprogram) {
    String withTypes =
        subprogram.children("parameter").stream()
            .map(parameter -> Marks.simple(parameter.type()))
            .collect(Collectors.joining(", ", subprogram.name() + "(", ")"));
    List<String> names = new ArrayList<>(List.of(subprogram.name(), withTypes));
    if (subprogram.has("result")) {
      names.add(withTypes + " return " + Marks.simple(subprogram.item("result")));
    }
    names.replaceAll(Marks::readable);
    return names;
  }

  private static String profile(Item subprogram) {
    return Marks.readable(Marks.profile(subprogram, Marks::simple).strip());
  }

  private static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
