package dev.cordon.entry;

import dev.cordon.entry.ada.AdaDialect;
import dev.cordon.entry.ada.AdaSignatures;
import dev.cordon.entry.c.CDialect;
import dev.cordon.entry.driver.Candidate;
import dev.cordon.entry.driver.Closed;
import dev.cordon.entry.driver.Item;
import dev.cordon.frontend.Codebase;
import dev.cordon.project.Language;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The entry points that the sources of one language offer. */
public final class Catalogue {
  /** The front end knows how these are called. */
  public static final Set<String> MAIN_FUNCTIONS = Set.of("main", "LLVMFuzzerTestOneInput");

  private final Language language;
  private final List<Candidate> candidates;
  private final List<Closed> closed;
  private final Drivers drivers;

  private Catalogue(
      Language language, List<Candidate> candidates, List<Closed> closed, Drivers drivers) {
    this.language = language;
    this.candidates = candidates;
    this.closed = closed;
    this.drivers = drivers;
  }

  /** Asks the compiler for the signatures. It throws as {@link Codebase#load} does. */
  public static Catalogue of(Language language, Codebase codebase, Instant deadline) {
    List<Path> files = codebase.project().sourcesIn(language);
    if (language == Language.ADA) {
      AdaSignatures signatures =
          AdaSignatures.of(files, probe -> codebase.signatures(probe, deadline));
      return new Catalogue(
          language,
          signatures.candidates(),
          signatures.closed(),
          new Drivers(new AdaDialect(), codebase, deadline));
    }
    List<Candidate> functions =
        IntStream.range(0, files.size())
            .parallel()
            .mapToObj(i -> Item.parse(codebase.signatures(files.get(i), deadline), "C" + i))
            .flatMap(description -> CDialect.candidates(description).stream())
            .toList();
    return new Catalogue(
        language, functions, List.of(), new Drivers(new CDialect(), codebase, deadline));
  }

  public List<Candidate> candidates() {
    return candidates;
  }

  public List<Closed> closed() {
    return closed;
  }

  /** The candidates that a name selects. In Ada, letter case and blanks do not count. */
  public List<Candidate> named(String name) {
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
  public List<Entry> enter(List<Candidate> chosen) {
    List<Entry> entries = new ArrayList<>();
    List<Candidate> driven = new ArrayList<>();
    for (Candidate candidate : chosen) {
      if (language == Language.C && MAIN_FUNCTIONS.contains(candidate.name())) {
        entries.add(new Entry.Main(candidate));
      } else {
        driven.add(candidate);
      }
    }
    entries.addAll(drivers.compile(driven));
    entries.sort(Comparator.comparingInt(entry -> chosen.indexOf(entry.candidate())));
    return entries;
  }
}
