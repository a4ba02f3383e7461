package dev.cordon.compare;

import dev.cordon.check.entrypoint.CheckTarget;
import dev.cordon.check.result.CheckResult;
import dev.cordon.check.result.EntryResult;
import dev.cordon.check.setup.CheckBudget;
import dev.cordon.check.setup.CheckSetup;
import dev.cordon.check.setup.EntrySelection;
import dev.cordon.check.verdict.Finding;
import dev.cordon.compare.cheri.CheriConfiguration;
import dev.cordon.compare.discovery.Discovery;
import dev.cordon.compare.discovery.SearchTool;
import dev.cordon.compare.discovery.TrialPlan;
import dev.cordon.compare.discovery.TrialResults;
import dev.cordon.compare.executable.NativeCase;
import dev.cordon.compare.executable.NativeProgram;
import dev.cordon.compare.executable.NativeTool;
import dev.cordon.compare.host.ScratchFolder;
import dev.cordon.frontend.Codebase;
import dev.cordon.project.Installation;
import dev.cordon.property.Violation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Checks a project, and then puts what was found before the other detectors and searchers. */
public final class ComparisonRunner {
  /** What a user must know before anything runs natively. */
  public static final String WARNING =
      "the program will now be executed on this machine, with your rights, in a scratch folder";

  private final CheckSetup setup;
  private final Installation installation;
  private final CheckBudget budget;
  private final Consumer<String> progress;

  public ComparisonRunner(
      CheckSetup setup, Installation installation, CheckBudget budget, Consumer<String> progress) {
    this.setup = setup;
    this.installation = installation;
    this.budget = budget;
    this.progress = progress;
  }

  public Comparison compare(CheckResult check, EntrySelection selection, TrialPlan plan) {
    if (check.entries().isEmpty()) {
      return new Comparison(check, List.of(), plan);
    }
    List<DetectionQuery> queries = questions(check, CheckTarget.of(setup, selection, installation));
    progress.accept(WARNING);
    try (ScratchFolder scratch = new ScratchFolder()) {
      Map<Codebase, NativeProgram> programs = programs(queries, scratch);
      List<Detector> detectors = Detector.forFindingsOf(check);
      List<ComparisonRow> rows = new ArrayList<>();
      for (DetectionQuery query : queries) {
        progress.accept(
            "comparing %s (%s of %s)"
                .formatted(query.result().entry(), rows.size() + 1, queries.size()));
        if (query.cases().isEmpty()) {
          rows.add(unusable(query.result(), detectors));
        } else {
          Codebase codebase = query.cases().getFirst().target().codebase();
          rows.add(
              row(query, Objects.requireNonNull(programs.get(codebase)), scratch, plan, detectors));
        }
      }
      return new Comparison(check, rows, plan);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot run the program natively", e);
    }
  }

  private List<DetectionQuery> questions(CheckResult check, Map<String, CheckTarget> targets) {
    List<DetectionQuery> queries = new ArrayList<>();
    for (EntryResult result : check.entries()) {
      CheckTarget target = targets.get(result.entry());
      if (target == null || result.findings().isEmpty()) {
        List<NativeCase> samples =
            target == null ? List.of() : SampleInputs.of(target, setup.settings());
        queries.add(new DetectionQuery(result, Optional.empty(), samples));
        continue;
      }
      for (Finding finding : result.findings()) {
        NativeCase trigger =
            new NativeCase(target, finding.input(), Optional.of(finding.violation()));
        queries.add(new DetectionQuery(result, Optional.of(finding), List.of(trigger)));
      }
    }
    return queries;
  }

  /** Entry points whose drivers were compiled together share their executables. */
  private Map<Codebase, NativeProgram> programs(List<DetectionQuery> queries, ScratchFolder scratch)
      throws IOException {
    Map<Codebase, List<NativeCase>> groups =
        queries.stream()
            .flatMap(query -> query.cases().stream())
            .collect(Collectors.groupingBy(each -> each.target().codebase()));
    Map<Codebase, NativeProgram> programs = new HashMap<>();
    for (Map.Entry<Codebase, List<NativeCase>> group : groups.entrySet()) {
      programs.put(
          group.getKey(), new NativeProgram(group.getValue(), setup, installation, scratch));
    }
    return programs;
  }

  private ComparisonRow row(
      DetectionQuery query,
      NativeProgram program,
      ScratchFolder scratch,
      TrialPlan plan,
      List<Detector> detectors)
      throws IOException {
    Map<Detector, DetectionCell> cells = detect(query, program, scratch, detectors);
    if (cells.values().stream().anyMatch(cell -> cell.mark() == DetectionCell.Mark.FOUND)) {
      cells.replaceAll(
          (_, cell) -> cell.mark() == DetectionCell.Mark.CLEAN ? DetectionCell.missed("") : cell);
    }
    Optional<Violation> fault = query.fault();
    Map<SearchTool, TrialResults> discovery =
        fault.isEmpty() || plan.count() == 0
            ? Map.of()
            : new Discovery(query.cases().getFirst(), fault.get(), plan)
                .run(setup.settings(), program, scratch);
    EntryResult result = query.result();
    return new ComparisonRow(result.entry(), result.verdict(), query.finding(), cells, discovery);
  }

  private Map<Detector, DetectionCell> detect(
      DetectionQuery query, NativeProgram program, ScratchFolder scratch, List<Detector> detectors)
      throws IOException {
    NativeDetection real = new NativeDetection(program, setup, scratch, budget.timeout());
    ModelledDetection model = new ModelledDetection(setup.settings(), budget.timeout());
    Map<Detector, DetectionCell> cells = new EnumMap<>(Detector.class);
    for (Detector detector : detectors) {
      cells.put(
          detector,
          switch (detector) {
            case CORDON ->
                query
                    .fault()
                    .map(fault -> DetectionCell.found(fault.message()))
                    .orElse(DetectionCell.CLEAN);
            case PLAIN -> real.ask(NativeTool.PLAIN, query);
            case ASAN -> real.ask(NativeTool.ASAN, query);
            case UBSAN -> real.ask(NativeTool.UBSAN, query);
            case MSAN -> real.ask(NativeTool.MSAN, query);
            case VALGRIND -> real.ask(NativeTool.VALGRIND, query);
            case TSAN -> real.ask(NativeTool.TSAN, query);
            case HELGRIND -> real.ask(NativeTool.HELGRIND, query);
            case CHERI -> model.ask(CheriConfiguration.OBJECT_BOUNDS, query);
            case CHERI_SUBOBJECT -> model.ask(CheriConfiguration.SUBOBJECT_BOUNDS, query);
            case CHERI_REVOCATION -> model.ask(CheriConfiguration.REVOCATION, query);
          });
    }
    return cells;
  }

  private static ComparisonRow unusable(EntryResult result, List<Detector> detectors) {
    Map<Detector, DetectionCell> cells = new EnumMap<>(Detector.class);
    for (Detector detector : detectors) {
      cells.put(detector, DetectionCell.unavailable(result.doubts().getFirst().explanation()));
    }
    return new ComparisonRow(result.entry(), result.verdict(), Optional.empty(), cells, Map.of());
  }
}
