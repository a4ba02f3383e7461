package dev.cordon.entry.ada;

import dev.cordon.entry.types.EntryCandidate;
import dev.cordon.entry.types.SignatureNode;
import dev.cordon.entry.types.UncallableDeclaration;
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
public record AdaSignatures(List<EntryCandidate> candidates, List<UncallableDeclaration> closed) {
  /** {@code compiler} has the plugin describe the units that a source names. */
  public static AdaSignatures of(List<Path> files, Function<GeneratedSource, String> compiler) {
    Set<String> units = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    List<UncallableDeclaration> closed = new ArrayList<>();
    for (Path file : files) {
      for (LibraryUnitHeader.Unit unit : LibraryUnitHeader.of(file).stream().toList()) {
        units.add(unit.name());
        if (unit.isPrivate()) {
          closed.add(
              new UncallableDeclaration(
                  unit.name(), new Location(file.toString(), 1, 1), "it is a private unit"));
        }
      }
    }
    for (UncallableDeclaration hidden : closed) {
      units.removeIf(unit -> lower(unit + ".").startsWith(lower(hidden.name() + ".")));
    }
    String probe =
        AdaDriverGenerator.withClauses(units) + "package Cordon_Probe is end Cordon_Probe;\n";
    SignatureNode description =
        SignatureNode.parse(compiler.apply(new GeneratedSource("cordon_probe.ads", probe)), "A");
    for (SignatureNode generic : description.children("generic")) {
      closed.add(
          new UncallableDeclaration(
              generic.name(),
              generic.location(),
              "it is generic; an instance can be an entry point"));
    }
    for (SignatureNode instance : description.children("foreign")) {
      closed.add(
          new UncallableDeclaration(
              instance.name(), instance.location(), "its code is GNAT's own"));
    }
    for (SignatureNode entry : description.children("waiting")) {
      closed.add(
          new UncallableDeclaration(
              entry.name(), entry.location(), "it is an entry, whose call may wait"));
    }
    List<SignatureNode> subprograms =
        description.children("entry").stream().map(entry -> entry.item("subprogram")).toList();
    List<EntryCandidate> candidates = new ArrayList<>();
    for (EntryCandidate candidate : named(subprograms)) {
      if (candidate.subprogram().has("abstract")) {
        closed.add(
            new UncallableDeclaration(candidate.name(), candidate.declared(), "it is abstract"));
      } else if (candidate.subprogram().has("ghost")) {
        closed.add(
            new UncallableDeclaration(candidate.name(), candidate.declared(), "it is ghost code"));
      } else if (!isMainProgram(candidate.subprogram())) {
        candidates.add(candidate);
      }
    }
    return new AdaSignatures(candidates, closed);
  }

  private static boolean isMainProgram(SignatureNode subprogram) {
    return subprogram.text("file").endsWith(".adb") && subprogram.children("parameter").isEmpty();
  }

  /** Gives each subprogram the shortest of its names that selects no other. */
  private static List<EntryCandidate> named(List<SignatureNode> subprograms) {
    Map<String, Integer> uses = new HashMap<>();
    Map<SignatureNode, List<String>> names = new LinkedHashMap<>();
    for (SignatureNode subprogram : subprograms) {
      List<String> own = names(subprogram);
      own.forEach(name -> uses.merge(lower(name), 1, Integer::sum));
      own.add(own.getFirst() + "#" + uses.get(lower(own.getFirst())));
      names.put(subprogram, own);
    }
    List<EntryCandidate> candidates = new ArrayList<>();
    names.forEach(
        (subprogram, own) -> {
          String name =
              own.stream()
                  .filter(each -> uses.getOrDefault(lower(each), 1) == 1)
                  .findFirst()
                  .orElseThrow();
          candidates.add(
              new EntryCandidate(
                  name, own, profile(subprogram), subprogram.location(), subprogram));
        });
    return candidates;
  }

  private static List<String> names(SignatureNode subprogram) {
    String withTypes =
        subprogram.children("parameter").stream()
            .map(parameter -> SubtypeMarks.simple(parameter.type()))
            .collect(Collectors.joining(", ", subprogram.name() + "(", ")"));
    List<String> names = new ArrayList<>(List.of(subprogram.name(), withTypes));
    if (subprogram.has("result")) {
      names.add(withTypes + " return " + SubtypeMarks.simple(subprogram.item("result")));
    }
    names.replaceAll(SubtypeMarks::readable);
    return names;
  }

  private static String profile(SignatureNode subprogram) {
    return SubtypeMarks.readable(SubtypeMarks.profile(subprogram, SubtypeMarks::simple).strip());
  }

  private static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
