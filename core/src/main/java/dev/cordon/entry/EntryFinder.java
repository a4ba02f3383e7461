package dev.cordon.entry;

import dev.cordon.entry.ada.AdaDriverGenerator;
import dev.cordon.entry.ada.AdaSignatures;
import dev.cordon.entry.c.CDriverGenerator;
import dev.cordon.entry.types.EntryCandidate;
import dev.cordon.entry.types.SignatureNode;
import dev.cordon.entry.types.UncallableDeclaration;
import dev.cordon.frontend.Codebase;
import dev.cordon.project.Language;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds the entry points in the sources of one language, and prepares the chosen ones to run. */
public final class EntryFinder {
  /** Functions that need no generated driver, since the front end knows how to call them. */
  public static final Set<String> MAIN_FUNCTIONS = Set.of("main", "LLVMFuzzerTestOneInput");

  private final Language language;
  private final List<EntryCandidate> candidates;
  private final List<UncallableDeclaration> closed;
  private final DriverCompiler drivers;

  private EntryFinder(
      Language language,
      List<EntryCandidate> candidates,
      List<UncallableDeclaration> closed,
      DriverCompiler drivers) {
    this.language = language;
    this.candidates = candidates;
    this.closed = closed;
    this.drivers = drivers;
  }

  /** Asks the compiler for the signatures. It throws as {@link Codebase#load} does. */
  public static EntryFinder of(Language language, Codebase codebase, Instant deadline) {
    List<Path> files = codebase.project().sourcesIn(language);
    if (language == Language.ADA) {
      AdaSignatures signatures =
          AdaSignatures.of(files, probe -> codebase.signatures(probe, deadline));
      return new EntryFinder(
          language,
          signatures.candidates(),
          signatures.closed(),
          new DriverCompiler(new AdaDriverGenerator(), codebase, deadline));
    }
    List<EntryCandidate> functions =
        IntStream.range(0, files.size())
            .parallel()
            .mapToObj(
                i -> SignatureNode.parse(codebase.signatures(files.get(i), deadline), "C" + i))
            .flatMap(description -> CDriverGenerator.candidates(description).stream())
            .toList();
    return new EntryFinder(
        language,
        functions,
        List.of(),
        new DriverCompiler(new CDriverGenerator(), codebase, deadline));
  }

  public List<EntryCandidate> candidates() {
    return candidates;
  }

  public List<UncallableDeclaration> closed() {
    return closed;
  }

  /** The candidates that a name selects. In Ada, letter case and blanks do not count. */
  public List<EntryCandidate> named(String name) {
    return candidates.stream()
        .filter(
            candidate ->
                language == Language.ADA
                    ? candidate.aliases().stream().anyMatch(alias -> isSameInAda(alias, name))
                    : candidate.name().equals(name))
        .toList();
  }

  private static boolean isSameInAda(String one, String other) {
    return one.replace(" ", "").equalsIgnoreCase(other.replace(" ", ""));
  }

  /** Generates and compiles the drivers of these candidates; the entries are in their order. */
  public List<PreparedEntry> enter(List<EntryCandidate> chosen) {
    List<PreparedEntry> entries = new ArrayList<>();
    List<EntryCandidate> driven = new ArrayList<>();
    for (EntryCandidate candidate : chosen) {
      if (language == Language.C && MAIN_FUNCTIONS.contains(candidate.name())) {
        entries.add(new PreparedEntry.Main(candidate));
      } else {
        driven.add(candidate);
      }
    }
    entries.addAll(drivers.compile(driven));
    entries.sort(Comparator.comparingInt(entry -> chosen.indexOf(entry.candidate())));
    return entries;
  }
}
