package dev.cordon.check.entrypoint;

import dev.cordon.check.setup.CheckSetup;
import dev.cordon.check.setup.EntrySelection;
import dev.cordon.entry.EntryFinder;
import dev.cordon.entry.GeneratedDriver;
import dev.cordon.entry.PreparedEntry;
import dev.cordon.entry.contract.Caller;
import dev.cordon.entry.contract.Clause;
import dev.cordon.entry.contract.Contracts;
import dev.cordon.entry.effects.EffectAnalysis;
import dev.cordon.entry.effects.Effects;
import dev.cordon.entry.sequence.Library;
import dev.cordon.entry.types.EntryCandidate;
import dev.cordon.entry.types.UncallableDeclaration;
import dev.cordon.frontend.Codebase;
import dev.cordon.frontend.RejectedFile;
import dev.cordon.frontend.Subprogram;
import dev.cordon.ir.Function;
import dev.cordon.ir.Global;
import dev.cordon.ir.Location;
import dev.cordon.project.BadInputException;
import dev.cordon.project.Language;
import dev.cordon.project.Omission;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Decides which entry points a check has. Signatures are read only where a driver may be needed.
 */
public final class EntryPointResolver {
  private final Codebase codebase;
  private final CheckSetup setup;
  private final Instant deadline;
  private final Map<Language, EntryFinder> finders = new EnumMap<>(Language.class);

  /** The names of the chosen entry points, in the order of reports. */
  private final List<String> order = new ArrayList<>();

  private final Map<GeneratedDriver, DrivenEntry> driven = new HashMap<>();

  public EntryPointResolver(Codebase codebase, CheckSetup setup, Instant deadline) {
    this.codebase = codebase.checking(setup.settings().specification().properties(), deadline);
    this.setup = setup;
    this.deadline = deadline;
  }

  /** The selected entry points, each once. Those that affect each other come as one. */
  public List<EntryPoint> choose(EntrySelection selection) {
    List<EntryPoint> entries = select(selection).stream().distinct().toList();
    checkContracts();
    return entries;
  }

  /** Sorts the names of the chosen entry points as the user or the sources gave them. */
  public Comparator<String> order() {
    return Comparator.comparingInt(
        name -> order.contains(name) ? order.indexOf(name) : order.size());
  }

  /** See {@link Codebase#namesRead}. */
  public Map<Path, Set<String>> namesRead() {
    return codebase.namesRead(deadline);
  }

  private void checkContracts() {
    // The subject of a clause may be in a file that --entry does not need.
    boolean isWhole =
        setup.project().request().focus().isEmpty()
            || setup.project().sources().size() == codebase.project().sources().size();
    if (isWhole && setup.caller() instanceof Caller.Client(Contracts contracts)) {
      for (Clause clause : contracts.clauses()) {
        if (languages().stream()
            .noneMatch(language -> finder(language).clausesUsed().contains(clause))) {
          List<String> known =
              languages().stream()
                  .flatMap(language -> finder(language).candidates().stream())
                  .map(EntryCandidate::name)
                  .toList();
          throw clause.mistake(
              "the sources have no function or struct '"
                  + clause.subject()
                  + "'"
                  + SpellingSuggestions.suggest(clause.subject(), known));
        }
      }
    }
  }

  private List<EntryPoint> select(EntrySelection selection) {
    if (selection instanceof EntrySelection.Named(List<String> names)) {
      return names.isEmpty() ? List.of(defaultEntry()) : named(names);
    }
    EntryFinder finder = leadingFinder();
    List<EntryPoint> all = new ArrayList<>();
    for (PreparedEntry entry : finder.enter(finder.offered())) {
      order.add(entry.candidate().name());
      all.add(entryPoint(entry));
    }
    for (RejectedFile refusal : codebase.refusals()) {
      all.add(new EntryPoint.Unusable(refusal.file(), refusal.reason()));
    }
    return all.isEmpty() ? List.of(defaultEntry()) : all;
  }

  /** What {@link EntrySelection.All} selects, followed by what no client can call. */
  public List<OfferedEntry> offers() {
    EntryFinder finder = leadingFinder();
    List<OfferedEntry> offers = new ArrayList<>();
    checkContracts();
    Library library = finder.library(List.of());
    Set<Global> state = library.state();
    Map<String, List<String>> roles = new HashMap<>();
    library.calls().forEach(call -> roles.put(call.name(), call.description(state)));
    for (PreparedEntry entry : finder.enter(finder.offered())) {
      EntryCandidate candidate = entry.candidate();
      Optional<String> obstacle =
          entry instanceof PreparedEntry.Unusable unusable
              ? Optional.of(unusable.reason())
              : Optional.empty();
      offers.add(
          new OfferedEntry(
              candidate.name(),
              candidate.profile(),
              candidate.declared(),
              obstacle,
              roles.getOrDefault(candidate.name(), List.of())));
    }
    for (EntryCandidate candidate : finder.candidates()) {
      String reason = library.hidden().get(candidate.name());
      if (reason != null) {
        offers.add(
            new OfferedEntry(
                candidate.name(),
                candidate.profile(),
                candidate.declared(),
                Optional.of(reason + "; --entry checks it all the same")));
      }
    }
    if (offers.isEmpty()) {
      codebase.defaultEntry().flatMap(this::parameterless).stream()
          .map(main -> new OfferedEntry(main.name(), "", main.declared(), Optional.empty()))
          .forEach(offers::add);
    }
    for (RejectedFile refusal : codebase.refusals()) {
      Location start = new Location(refusal.file(), 1, 1);
      offers.add(new OfferedEntry(refusal.file(), "", start, Optional.of(refusal.reason())));
    }
    for (UncallableDeclaration closed : finder.closed()) {
      offers.add(
          new OfferedEntry(closed.name(), "", closed.declared(), Optional.of(closed.reason())));
    }
    return offers;
  }

  /** A sentence on each kind of source that is not checked as it is built. */
  public List<String> omissions() {
    Set<Omission> omissions = new LinkedHashSet<>(codebase.project().omissions());
    for (EntryFinder finder : finders.values()) {
      omissions.addAll(finder.omissions());
    }
    return omissions.isEmpty() ? List.of() : Omission.sentences(List.copyOf(omissions));
  }

  /** An entry point that is not found may be in a source that is left out. */
  private BadInputException notFound(String message) {
    List<String> lines = new ArrayList<>(omissions());
    lines.addFirst(message);
    return new BadInputException(String.join("\n", lines));
  }

  private EntryPoint defaultEntry() {
    return undriven(codebase.defaultEntry().orElseThrow(this::noEntryPoint));
  }

  private List<EntryPoint> named(List<String> names) {
    Map<String, List<String>> selected = new LinkedHashMap<>();
    Map<String, EntryPoint> byName = new HashMap<>();
    Map<Language, Set<EntryCandidate>> wanted = new EnumMap<>(Language.class);
    for (String name : names) {
      List<String> matches = needsNoDriver(name) ? List.of() : addCandidates(name, wanted);
      if (matches.isEmpty()) {
        String own = needsNoDriver(name) ? name : resolve(name);
        byName.put(own, undriven(own));
        matches = List.of(own);
      }
      selected.put(name, matches);
      order.addAll(matches);
    }
    for (Map.Entry<Language, Set<EntryCandidate>> group : wanted.entrySet()) {
      for (PreparedEntry entry : finder(group.getKey()).enter(List.copyOf(group.getValue()))) {
        byName.put(entry.candidate().name(), entryPoint(entry));
      }
    }
    List<EntryPoint> entries = new ArrayList<>();
    for (List<String> matches : selected.values()) {
      for (String match : matches) {
        EntryPoint entry = byName.remove(match);
        if (matches.size() == 1 && entry instanceof EntryPoint.Unusable unusable) {
          throw new BadInputException(unusable.doubt().explanation());
        }
        if (entry != null) {
          entries.add(entry);
        }
      }
    }
    return entries;
  }

  /** Adds the candidates that a name selects, Ada's before C's, and returns their names. */
  private List<String> addCandidates(String name, Map<Language, Set<EntryCandidate>> wanted) {
    for (Language language : languages()) {
      List<EntryCandidate> matches = finder(language).named(name);
      if (!matches.isEmpty()) {
        wanted.computeIfAbsent(language, _ -> new LinkedHashSet<>()).addAll(matches);
        return matches.stream().map(EntryCandidate::name).toList();
      }
    }
    return List.of();
  }

  private boolean needsNoDriver(String name) {
    for (Subprogram function : codebase.subprograms()) {
      if (function.language() == Language.C && function.name().equals(name)) {
        return EntryFinder.MAIN_FUNCTIONS.contains(name)
            || (function.parameterCount() == 0 && !mayHaveState(function));
      }
    }
    return false;
  }

  /** Whether earlier calls may matter to a C function. */
  private boolean mayHaveState(Subprogram function) {
    return setup.caller() instanceof Caller.Client
        && function.external()
        && effectsOf(List.of(function))
            .anyMatch(
                own ->
                    !own.variablesUsed().isEmpty()
                        || (own.callsLibrary()
                            && effectsOf(codebase.subprograms()).anyMatch(Effects::altersLibrary)));
  }

  private Stream<Effects> effectsOf(List<Subprogram> functions) {
    List<Function> bodies =
        functions.stream()
            .filter(function -> function.language() == Language.C)
            .filter(function -> !EntryFinder.MAIN_FUNCTIONS.contains(function.name()))
            .flatMap(function -> codebase.function(function.linkName(), setup.stubs()).stream())
            .toList();
    return bodies.stream().map(new EffectAnalysis(bodies)::of);
  }

  /** A subprogram that no client can call may still be entered, if it takes nothing. */
  private String resolve(String wanted) {
    return parameterless(wanted).map(Subprogram::name).orElseThrow(() -> unknownEntry(wanted));
  }

  private Optional<Subprogram> parameterless(String name) {
    return codebase.subprograms().stream()
        .filter(subprogram -> subprogram.parameterCount() == 0 && isNamed(subprogram, name))
        .findFirst();
  }

  private static boolean isNamed(Subprogram subprogram, String name) {
    return subprogram.language() == Language.ADA
        ? subprogram.name().equalsIgnoreCase(name)
        : subprogram.name().equals(name);
  }

  private BadInputException unknownEntry(String wanted) {
    Set<String> known = new LinkedHashSet<>();
    for (Language language : languages()) {
      for (UncallableDeclaration closed : finder(language).closed()) {
        if (closed.name().equalsIgnoreCase(wanted)) {
          return new BadInputException(EntryPoint.refusal(closed.name(), closed.reason()));
        }
      }
      finder(language).candidates().forEach(candidate -> known.add(candidate.name()));
    }
    for (Subprogram subprogram : codebase.subprograms()) {
      if (isNamed(subprogram, wanted)) {
        return new BadInputException(
            EntryPoint.refusal(
                subprogram.name(), "it has parameters, and other units cannot call it"));
      }
      if (subprogram.parameterCount() == 0) {
        known.add(subprogram.name());
      }
    }
    return notFound(
        "the sources define no entry point '"
            + wanted
            + "'"
            + SpellingSuggestions.suggest(wanted, known));
  }

  private BadInputException noEntryPoint() {
    return notFound(
        "no entry point: the sources have neither a main program nor LLVMFuzzerTestOneInput;"
            + " name a subprogram with --entry, or give --all-entries");
  }

  private EntryPoint entryPoint(PreparedEntry entry) {
    String name = entry.candidate().name();
    return switch (entry) {
      case PreparedEntry.Main _ -> undriven(name);
      case PreparedEntry.Driven(EntryCandidate candidate, GeneratedDriver driver) -> {
        DrivenEntry shared = driven.computeIfAbsent(driver, _ -> new DrivenEntry(driver, setup));
        shared.add(candidate);
        yield shared;
      }
      case PreparedEntry.Unusable unusable -> new EntryPoint.Unusable(name, unusable.reason());
    };
  }

  private EntryPoint undriven(String name) {
    return new EntryPoint.Undriven(name, codebase, setup.stubs());
  }

  private List<Language> languages() {
    List<Language> languages = new ArrayList<>(List.of(Language.ADA, Language.C));
    languages.removeIf(language -> codebase.project().sourcesIn(language).isEmpty());
    return languages;
  }

  private EntryFinder leadingFinder() {
    return finder(languages().getFirst());
  }

  private EntryFinder finder(Language language) {
    return finders.computeIfAbsent(
        language, _ -> EntryFinder.of(language, codebase, setup.caller(), setup.stubs(), deadline));
  }
}
