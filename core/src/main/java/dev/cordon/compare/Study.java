package dev.cordon.compare;

import dev.cordon.check.entrypoint.Target;
import dev.cordon.check.result.EntryResult;
import dev.cordon.check.result.Result;
import dev.cordon.check.setup.Budget;
import dev.cordon.check.setup.Selection;
import dev.cordon.check.setup.Setup;
import dev.cordon.check.verdict.Finding;
import dev.cordon.compare.cheri.Cheri;
import dev.cordon.compare.discovery.Discovery;
import dev.cordon.compare.discovery.Searcher;
import dev.cordon.compare.discovery.TrialPlan;
import dev.cordon.compare.discovery.Trials;
import dev.cordon.compare.executable.Case;
import dev.cordon.compare.executable.NativeProgram;
import dev.cordon.compare.executable.Tool;
import dev.cordon.compare.host.Scratch;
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
public final class Study {
  /** What a user must know before anything runs natively. */
  public static final String WARNING =
      "the program will now be executed on this machine, with your rights, in a scratch folder";

  private final Setup setup;
  private final Installation installation;
  private final Budget budget;
  private final Consumer<String> progress;

  public Study(Setup setup, Installation installation, Budget budget, Consumer<String> progress) {
    this.setup = setup;
    this.installation = installation;
    this.budget = budget;
    this.progress = progress;
  }

  public Comparison compare(Result check, Selection selection, TrialPlan plan) {
    if (check.entries().isEmpty()) {
      return new Comparison(check, List.of(), plan);
    }
    List<Question> questions = questions(check, Target.of(setup, selection, installation));
    progress.accept(WARNING);
    try (Scratch scratch = new Scratch()) {
      Map<Codebase, NativeProgram> programs = programs(questions, scratch);
      List<Row> rows = new ArrayList<>();
      for (Question question : questions) {
        progress.accept(
            "comparing %s (%s of %s)"
                .formatted(question.result().entry(), rows.size() + 1, questions.size()));
        if (question.cases().isEmpty()) {
          rows.add(unusable(question.result()));
        } else {
          Codebase codebase = question.cases().getFirst().target().codebase();
          rows.add(row(question, Objects.requireNonNull(programs.get(codebase)), scratch, plan));
        }
      }
      return new Comparison(check, rows, plan);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot run the program natively", e);
    }
  }

  private List<Question> questions(Result check, Map<String, Target> targets) {
    List<Question> questions = new ArrayList<>();
    for (EntryResult result : check.entries()) {
      Target target = targets.get(result.entry());
      if (target == null || result.findings().isEmpty()) {
        List<Case> samples = target == null ? List.of() : Samples.of(target, setup.settings());
        questions.add(new Question(result, Optional.empty(), samples));
        continue;
      }
      for (Finding finding : result.findings()) {
        Case trigger = new Case(target, finding.input(), Optional.of(finding.violation()));
        questions.add(new Question(result, Optional.of(finding), List.of(trigger)));
      }
    }
    return questions;
  }

  /** Entry points whose drivers were compiled together share their executables. */
  private Map<Codebase, NativeProgram> programs(List<Question> questions, Scratch scratch)
      throws IOException {
    Map<Codebase, List<Case>> groups =
        questions.stream()
            .flatMap(question -> question.cases().stream())
            .collect(Collectors.groupingBy(each -> each.target().codebase()));
    Map<Codebase, NativeProgram> programs = new HashMap<>();
    for (Map.Entry<Codebase, List<Case>> group : groups.entrySet()) {
      programs.put(
          group.getKey(), new NativeProgram(group.getValue(), setup, installation, scratch));
    }
    return programs;
  }

  private Row row(Question question, NativeProgram program, Scratch scratch, TrialPlan plan)
      throws IOException {
    Map<Detector, Cell> cells = detect(question, program, scratch);
    if (cells.values().stream().anyMatch(cell -> cell.mark() == Cell.Mark.FOUND)) {
      cells.replaceAll((_, cell) -> cell.mark() == Cell.Mark.CLEAN ? Cell.missed("") : cell);
    }
    Optional<Violation> fault = question.fault();
    Map<Searcher, Trials> discovery =
        fault.isEmpty() || plan.count() == 0
            ? Map.of()
            : new Discovery(question.cases().getFirst(), fault.get(), plan)
                .run(setup.settings(), program, scratch);
    EntryResult result = question.result();
    return new Row(result.entry(), result.verdict(), question.finding(), cells, discovery);
  }

  private Map<Detector, Cell> detect(Question question, NativeProgram program, Scratch scratch)
      throws IOException {
    NativeDetection real = new NativeDetection(program, setup, scratch, budget.timeout());
    ModelledDetection model = new ModelledDetection(setup.settings(), budget.timeout());
    Map<Detector, Cell> cells = new EnumMap<>(Detector.class);
    for (Detector detector : Detector.values()) {
      cells.put(
          detector,
          switch (detector) {
            case CORDON ->
                question.fault().map(fault -> Cell.found(fault.message())).orElse(Cell.CLEAN);
            case PLAIN -> real.ask(Tool.PLAIN, question);
            case ASAN -> real.ask(Tool.ASAN, question);
            case UBSAN -> real.ask(Tool.UBSAN, question);
            case MSAN -> real.ask(Tool.MSAN, question);
            case VALGRIND -> real.ask(Tool.VALGRIND, question);
            case CHERI -> model.ask(Cheri.OBJECT_BOUNDS, question);
            case CHERI_SUBOBJECT -> model.ask(Cheri.SUBOBJECT_BOUNDS, question);
            case CHERI_REVOCATION -> model.ask(Cheri.REVOCATION, question);
          });
    }
    return cells;
  }

  private static Row unusable(EntryResult result) {
    Map<Detector, Cell> cells = new EnumMap<>(Detector.class);
    for (Detector detector : Detector.values()) {
      cells.put(detector, Cell.unavailable(result.doubts().getFirst().explanation()));
    }
    return new Row(result.entry(), result.verdict(), Optional.empty(), cells, Map.of());
  }
}
