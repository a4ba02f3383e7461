package dev.cordon.check.incremental;

import dev.cordon.check.engine.CoveredLines;
import dev.cordon.check.entrypoint.EntryPoint;
import dev.cordon.check.setup.CheckBudget;
import dev.cordon.fuzz.InputHints;
import dev.cordon.input.AtomicFile;
import dev.cordon.ir.Function;
import dev.cordon.ir.Lazy;
import dev.cordon.ir.Program;
import dev.cordon.ir.Symbol;
import dev.cordon.machine.outcome.Counterexample;
import dev.cordon.machine.outcome.SearchOutcome;
import dev.cordon.project.BuildStamp;
import dev.cordon.project.ContentDigest;
import dev.cordon.property.Doubt;
import dev.cordon.property.Settings;
import dev.cordon.replay.Replayer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Keeps the result of each entry point in the output folder, with a digest of the options and of
 * the code that its search saw, and gives it back while both are the same. Any thread may use it.
 */
public final class KeptVerdicts {
  private static final Duration LONGEST_REPLAY = Duration.ofSeconds(20);

  /** What a search gave for one of the names of an entry point. */
  public record Share(SearchOutcome outcome, boolean alwaysFails) {}

  private final Path folder;
  private final Settings settings;
  private final Lazy<List<Object>> options;
  private final Optional<CoveredLines> covered;

  public KeptVerdicts(
      Path out,
      Settings settings,
      CheckBudget budget,
      InputHints hints,
      Optional<CoveredLines> covered) {
    this.folder = out.resolve("verdicts");
    this.settings = settings;
    this.covered = covered;
    options =
        new Lazy<>(
            () ->
                List.of(
                    BuildStamp.current(),
                    settings,
                    budget.timeout(),
                    budget.total(),
                    budget.seed(),
                    hints.words(),
                    hints.seeds().stamp()));
  }

  public boolean isEmpty() {
    return !Files.isDirectory(folder);
  }

  /** The results that still hold, by name. */
  public Map<String, Share> restore(EntryPoint.Usable entry) {
    Program program = entry.link();
    String wanted = optionsFor(program);
    Map<BitSet, CodeDigest> walks = new HashMap<>();
    Map<String, Share> shares = new LinkedHashMap<>();
    for (String name : entry.names()) {
      KeptVerdict kept = KeptVerdict.read(fileOf(entry, name)).orElse(null);
      if (kept == null
          || !kept.options().equals(wanted)
          || (covered.isPresent() && kept.covered().isEmpty())) {
        continue;
      }
      CodeDigest shared =
          walks.computeIfAbsent(
              kept.shared().opened(),
              opened -> CodeDigest.repeating(program.target(), program.start(), opened));
      Optional<CodeDigest> own =
          kept.own()
              .flatMap(
                  code ->
                      functionOf(name, shared)
                          .map(
                              root -> CodeDigest.repeating(program.target(), root, code.opened())));
      if (KeptVerdict.Code.of(shared).equals(kept.shared())
          && own.map(KeptVerdict.Code::of).equals(kept.own())) {
        shareOf(kept, program, Stream.concat(Stream.of(shared), own.stream()).toList())
            .ifPresent(share -> shares.put(name, share));
      }
    }
    return shares;
  }

  /** A result that cannot be written is only checked again. */
  public void keep(EntryPoint.Usable entry, Map<String, Share> shares) {
    Program program = entry.link();
    CodeDigest whole = CodeDigest.ofSeen(program.target(), program.start(), Set.of());
    Map<String, CodeDigest> observers = observers(entry, program, whole);
    Set<Function> closed = new HashSet<>();
    observers.keySet().forEach(name -> closed.add(functionOf(name, whole).orElseThrow()));
    CodeDigest shared =
        closed.isEmpty() ? whole : CodeDigest.ofSeen(program.target(), program.start(), closed);
    String digest = optionsFor(program);
    try {
      for (Map.Entry<String, Share> share : shares.entrySet()) {
        KeptVerdict kept =
            keptOf(
                share.getValue(),
                digest,
                shared,
                Optional.ofNullable(observers.get(share.getKey())));
        AtomicFile.write(
            fileOf(entry, share.getKey()), kept.document().getBytes(StandardCharsets.UTF_8));
      }
    } catch (IOException _) {
      // Saving a finding reports a folder that cannot be written.
    }
  }

  /**
   * The code of the calls that change nothing, hand out nothing and are made by the driver alone.
   * An edit to one cannot affect the others, as long as it stays so, which the options cover.
   */
  private static Map<String, CodeDigest> observers(
      EntryPoint.Usable entry, Program program, CodeDigest whole) {
    Map<String, CodeDigest> observers = new HashMap<>();
    for (String name : entry.siblings()) {
      boolean observes =
          program.calls().calls().stream()
              .anyMatch(
                  call ->
                      call.selector() == entry.callOf(name)
                          && call.isPure()
                          && call.gives().isEmpty()
                          && call.consumes().isEmpty());
      functionOf(name, whole)
          .filter(function -> observes && whole.mentionsOf(function) == 1)
          .map(function -> CodeDigest.ofSeen(program.target(), function, Set.of()))
          .filter(code -> !code.callsThroughPointers())
          .ifPresent(code -> observers.put(name, code));
    }
    return observers;
  }

  private static Optional<Function> functionOf(String name, CodeDigest code) {
    List<Function> named = new ArrayList<>();
    for (Symbol symbol : code.symbols()) {
      if (symbol instanceof Function function
          && !function.isLibrary()
          && function.name().equals(name)) {
        named.add(function);
      }
    }
    return named.size() == 1 ? Optional.of(named.getFirst()) : Optional.empty();
  }

  private KeptVerdict keptOf(
      Share share, String digest, CodeDigest shared, Optional<CodeDigest> own) {
    List<CodeDigest> code = Stream.concat(Stream.of(shared), own.stream()).toList();
    PlaceTemplates templates = templatesOf(code);
    SearchOutcome outcome = share.outcome;
    List<Doubt> doubts = mapped(outcome.doubts(), templates::templateOf);
    List<String> assumptions = outcome.assumptions().stream().map(templates::templateOf).toList();
    List<String> invariants = outcome.invariants().stream().map(templates::templateOf).toList();
    return new KeptVerdict(
        digest,
        KeptVerdict.Code.of(shared),
        own.map(KeptVerdict.Code::of),
        templates.anchor(),
        outcome.counterexamples().stream()
            .map(each -> new KeptVerdict.Fault(each.violation().kind(), each.input()))
            .toList(),
        doubts,
        assumptions,
        invariants,
        outcome.executions(),
        share.alwaysFails,
        covered.map(lines -> reached(lines, linesOf(code))));
  }

  private Optional<Share> shareOf(KeptVerdict kept, Program program, List<CodeDigest> code) {
    PlaceTemplates templates = templatesOf(code);
    if (!templates.fits(kept.anchor())) {
      return Optional.empty();
    }
    List<Counterexample> faults = new ArrayList<>();
    for (KeptVerdict.Fault fault : kept.faults()) {
      Optional<Counterexample> again =
          Replayer.replay(program, settings, fault.input(), LONGEST_REPLAY)
              .counterexamples()
              .stream()
              .filter(each -> each.violation().kind() == fault.kind())
              .findFirst();
      if (again.isEmpty()) {
        return Optional.empty();
      }
      faults.add(again.get());
    }
    if (covered.isPresent()) {
      List<CodeDigest.Line> lines = linesOf(code);
      kept.covered().orElseThrow().stream()
          .filter(i -> i < lines.size())
          .mapToObj(lines::get)
          .forEach(line -> covered.get().reach(line.function(), line.place()));
    }
    return Optional.of(
        new Share(
            new SearchOutcome(
                faults,
                mapped(kept.doubts(), templates::sentenceOf),
                kept.assumptions().stream().map(templates::sentenceOf).toList(),
                kept.executions(),
                OptionalInt.empty(),
                kept.invariants().stream().map(templates::sentenceOf).toList(),
                List.of()),
            kept.alwaysFails()));
  }

  private static BitSet reached(CoveredLines covered, List<CodeDigest.Line> lines) {
    BitSet reached = new BitSet();
    for (int i = 0; i < lines.size(); i++) {
      reached.set(i, covered.has(lines.get(i).place()));
    }
    return reached;
  }

  private static List<CodeDigest.Line> linesOf(List<CodeDigest> code) {
    return code.stream().flatMap(each -> each.lines().stream()).toList();
  }

  private static PlaceTemplates templatesOf(List<CodeDigest> code) {
    return new PlaceTemplates(code.stream().flatMap(each -> each.places().stream()).toList());
  }

  private static List<Doubt> mapped(List<Doubt> doubts, UnaryOperator<String> wording) {
    return doubts.stream()
        .map(
            doubt ->
                new Doubt(doubt.reason(), wording.apply(doubt.explanation()), doubt.function()))
        .toList();
  }

  private String optionsFor(Program program) {
    return CodeDigest.ofValue(
        program.target(),
        List.of(
            options.get(), program.target(), program.entry(), program.calls().wanting(Set.of())));
  }

  private Path fileOf(EntryPoint.Usable entry, String name) {
    return folder.resolve(ContentDigest.of(entry.home() + "\0" + name) + ".json");
  }
}
