package dev.cordon.fuzz.coverage;

import dev.cordon.ir.Location;
import dev.cordon.jit.Edge;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Writes coverage as a tracefile of LCOV, described in geninfo(1). Every count is 0 or 1. */
public final class Lcov {
  private record Branch(int line, String function, int block) {}

  private static final Comparator<Branch> SOURCE_ORDER =
      Comparator.comparingInt(Branch::line)
          .thenComparing(Branch::function)
          .thenComparingInt(Branch::block);

  /** What is known of one source file. */
  private static final class Section {
    final SortedMap<String, Integer> functionLines = new TreeMap<>();
    final SortedMap<String, Boolean> functions = new TreeMap<>();
    final SortedMap<Integer, Boolean> lines = new TreeMap<>();
    final SortedMap<Branch, SortedMap<Integer, Boolean>> branches = new TreeMap<>(SOURCE_ORDER);
  }

  private final SortedMap<String, Section> sections = new TreeMap<>();

  private Lcov() {}

  /** The tracefile of what any of these campaigns covered. */
  public static String of(List<Coverage> campaigns) {
    Lcov lcov = new Lcov();
    campaigns.forEach(lcov::add);
    StringBuilder text = new StringBuilder();
    lcov.sections.forEach(
        (file, section) -> {
          text.append("TN:\nSF:").append(Path.of(file).toAbsolutePath().normalize()).append('\n');
          writeFunctions(section, text);
          writeBranches(section, text);
          section.lines.forEach((line, isHit) -> text.append("DA:" + line + "," + count(isHit)));
          writeTotals("L", section.lines.values(), text);
          text.append("end_of_record\n");
        });
    return text.toString();
  }

  private void add(Coverage coverage) {
    for (int index = 0; index < coverage.edges().size(); index++) {
      Edge edge = coverage.edges().get(index);
      boolean isTaken = coverage.isTaken(index);
      for (Location line : edge.lines()) {
        section(line).lines.merge(line.line(), isTaken, Boolean::logicalOr);
      }
      if (!edge.at().isKnown()) {
        continue;
      }
      Section section = section(edge.at());
      // The link name of a static function ends in its file, which the section names anyway.
      String function = edge.function().linkName().replaceFirst("(?s)@.*", "");
      if (edge.block() == Edge.ENTRY) {
        section.functionLines.put(function, edge.at().line());
        section.functions.merge(function, isTaken, Boolean::logicalOr);
      } else {
        section
            .branches
            .computeIfAbsent(
                new Branch(edge.at().line(), function, edge.block()), _ -> new TreeMap<>())
            .merge(edge.target(), isTaken, Boolean::logicalOr);
      }
    }
  }

  private Section section(Location place) {
    return sections.computeIfAbsent(place.file(), _ -> new Section());
  }

  private static void writeFunctions(Section section, StringBuilder text) {
    section.functionLines.forEach((name, line) -> text.append("FN:" + line + "," + name + "\n"));
    section.functions.forEach(
        (name, isHit) -> text.append("FNDA:" + (isHit ? 1 : 0) + "," + name + "\n"));
    writeTotals("FN", section.functions.values(), text);
  }

  /** A dash stands for the ways of a branch that was never reached. */
  private static void writeBranches(Section section, StringBuilder text) {
    List<Boolean> all = new ArrayList<>();
    Map<Integer, Integer> branchesByLine = new HashMap<>();
    section.branches.forEach(
        (branch, ways) -> {
          if (ways.size() < 2) {
            return;
          }
          int block = branchesByLine.merge(branch.line(), 1, Integer::sum) - 1;
          int way = 0;
          for (boolean isTaken : ways.values()) {
            text.append("BRDA:" + branch.line() + "," + block + "," + way++ + ",");
            text.append(ways.containsValue(true) ? count(isTaken) : "-\n");
          }
          all.addAll(ways.values());
        });
    writeTotals("BR", all, text);
  }

  private static void writeTotals(String prefix, Collection<Boolean> hits, StringBuilder text) {
    text.append(prefix + "F:" + hits.size() + "\n");
    text.append(prefix + "H:" + Collections.frequency(hits, true) + "\n");
  }

  private static String count(Boolean isHit) {
    return isHit ? "1\n" : "0\n";
  }
}
