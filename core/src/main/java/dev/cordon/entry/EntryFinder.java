package dev.cordon.entry;

import dev.cordon.entry.ada.AdaDriverGenerator;
import dev.cordon.entry.ada.AdaLibrary;
import dev.cordon.entry.ada.AdaSignatures;
import dev.cordon.entry.c.CDriverGenerator;
import dev.cordon.entry.c.roles.CLibrary;
import dev.cordon.entry.c.roles.InlineFunctions;
import dev.cordon.entry.contract.Caller;
import dev.cordon.entry.contract.Clause;
import dev.cordon.entry.contract.Contracts;
import dev.cordon.entry.sequence.CallRoles;
import dev.cordon.entry.sequence.Library;
import dev.cordon.entry.sequence.MisuseRules;
import dev.cordon.entry.types.EntryCandidate;
import dev.cordon.entry.types.SignatureNode;
import dev.cordon.entry.types.UncallableDeclaration;
import dev.cordon.frontend.Codebase;
import dev.cordon.frontend.Stubs;
import dev.cordon.project.Language;
import dev.cordon.project.Omission;
import dev.cordon.project.SourceFile;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the entry points in the sources of one language, and prepares the chosen ones to run. */
public final class EntryFinder {
  /** Functions that need no generated driver, since the front end knows how to call them. */
  public static final Set<String> MAIN_FUNCTIONS = Set.of("main", "LLVMFuzzerTestOneInput");

  private final Language language;
  private final List<EntryCandidate> candidates;
  private final List<UncallableDeclaration> closed;
  private final DriverCompiler drivers;

  /** Learns the roles, given the names that a check asks for. There is none for any state. */
  private @Nullable Function<Set<String>, Library> learning;

  private @Nullable Library library;
  private Set<Clause> clausesUsed = Set.of();
  private List<Omission> omissions = List.of();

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
  public static EntryFinder of(
      Language language, Codebase codebase, Caller caller, Stubs stubs, Instant deadline) {
    return language == Language.ADA
        ? inAda(codebase, caller, stubs, deadline)
        : inC(codebase, caller, stubs, deadline);
  }

  private static EntryFinder inAda(
      Codebase codebase, Caller caller, Stubs stubs, Instant deadline) {
    AdaSignatures signatures =
        AdaSignatures.of(
            codebase.project().sourcesIn(Language.ADA),
            probe -> codebase.signatures(probe, deadline));
    EntryFinder finder =
        new EntryFinder(
            Language.ADA,
            signatures.candidates(),
            signatures.closed(),
            new DriverCompiler(
                new AdaDriverGenerator(codebase.project().target()), codebase, caller, deadline));
    if (caller instanceof Caller.Client(Contracts contracts)) {
      AdaLibrary ada =
          new AdaLibrary(
              signatures.candidates(),
              codebase.subprograms().stream()
                  .flatMap(each -> codebase.function(each.linkName(), stubs).stream())
                  .toList(),
              contracts);
      finder.clausesUsed = ada.applyContracts();
      finder.learning = ada::learn;
    }
    return finder;
  }

  private static EntryFinder inC(Codebase sources, Caller caller, Stubs stubs, Instant deadline) {
    List<Path> files = sources.project().sourcesIn(Language.C);
    List<SignatureNode> own =
        IntStream.range(0, files.size())
            .parallel()
            .mapToObj(i -> SignatureNode.parse(sources.signatures(files.get(i), deadline), "C" + i))
            .toList();
    Map<SourceFile, SignatureNode> bySource = new LinkedHashMap<>();
    for (int i = 0; i < files.size(); i++) {
      bySource.put(sources.project().unitOf(files.get(i)).orElseThrow(), own.get(i));
    }
    InlineFunctions inline = new InlineFunctions(sources, bySource, deadline);
    Codebase codebase = inline.codebase();
    List<SignatureNode> units =
        Stream.concat(own.stream(), inline.descriptions().stream()).toList();
    List<EntryCandidate> functions =
        units.stream().flatMap(unit -> CDriverGenerator.candidates(unit).stream()).toList();
    EntryFinder finder =
        new EntryFinder(
            Language.C,
            functions,
            List.of(),
            new DriverCompiler(new CDriverGenerator(), codebase, caller, deadline));
    finder.omissions = codebase.project().omissions();
    if (caller instanceof Caller.Client(Contracts contracts)) {
      CLibrary c =
          new CLibrary(units, functions, link -> codebase.function(link, stubs), contracts);
      finder.clausesUsed = c.applyContracts();
      finder.learning = named -> c.learn(MAIN_FUNCTIONS, named);
    }
    return finder;
  }

  /** The sources that are left out, as far as the search for entry points has seen. */
  public List<Omission> omissions() {
    return omissions;
  }

  /** The clauses of the contracts that are about this language's sources. */
  public Set<Clause> clausesUsed() {
    return clausesUsed;
  }

  /**
   * What has been learnt. The first call decides which functions count although they are not
   * public.
   */
  public Library library(Collection<EntryCandidate> named) {
    if (library == null) {
      library =
          learning == null
              ? new Library(List.of(), Map.of(), MisuseRules.NONE)
              : learning.apply(
                  named.stream().map(EntryCandidate::name).collect(Collectors.toSet()));
    }
    return library;
  }

  /** The candidates that are meant for clients. */
  public List<EntryCandidate> offered() {
    Set<String> hidden = library(List.of()).hidden().keySet();
    return candidates.stream().filter(candidate -> !hidden.contains(candidate.name())).toList();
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
    List<DriverRequest> requests = new ArrayList<>();
    for (EntryCandidate candidate : chosen) {
      if (language == Language.C && MAIN_FUNCTIONS.contains(candidate.name())) {
        entries.add(new PreparedEntry.Main(candidate));
      } else {
        driven.add(candidate);
      }
    }
    Library learnt = library(chosen);
    for (List<CallRoles> component : learnt.components()) {
      List<EntryCandidate> wanted =
          component.stream().map(CallRoles::candidate).filter(driven::contains).toList();
      if (driven.removeAll(wanted)) {
        requests.add(new DriverRequest(component, wanted, DriverRequest.Form.SEQUENCES));
      }
    }
    driven.forEach(candidate -> requests.add(DriverRequest.once(candidate)));
    entries.addAll(drivers.compile(requests, learnt.misuse()));
    entries.sort(Comparator.comparingInt(entry -> chosen.indexOf(entry.candidate())));
    return entries;
  }
}
