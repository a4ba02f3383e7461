package dev.cordon.check.entrypoint;

import dev.cordon.check.setup.CheckSetup;
import dev.cordon.check.verdict.Finding;
import dev.cordon.entry.GeneratedDriver;
import dev.cordon.entry.contract.Caller;
import dev.cordon.entry.plan.Literals;
import dev.cordon.entry.plan.PlanDecoder;
import dev.cordon.entry.sequence.CallStep;
import dev.cordon.entry.sequence.ClientProgram;
import dev.cordon.entry.sequence.DecodedCall;
import dev.cordon.entry.sequence.HandleReuse;
import dev.cordon.entry.sequence.MisuseRules.Precondition;
import dev.cordon.entry.types.EntryCandidate;
import dev.cordon.input.CallLabels;
import dev.cordon.input.Input;
import dev.cordon.ir.CallCatalogue;
import dev.cordon.ir.Location;
import dev.cordon.ir.Program;
import dev.cordon.machine.outcome.Counterexample;
import dev.cordon.project.Language;
import dev.cordon.property.Doubt;
import dev.cordon.property.Violation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The entry points that one generated driver calls. */
public final class DrivenEntry implements EntryPoint.Usable {
  private record Judgement(List<String> premises, Optional<Precondition> broken) {}

  private final GeneratedDriver driver;
  private final CheckSetup setup;
  private final List<EntryCandidate> entries = new ArrayList<>();
  private final List<String> dropped = new ArrayList<>();

  /** A finding is asked for several times. */
  private final Map<Counterexample, Judgement> judged = new ConcurrentHashMap<>();

  DrivenEntry(GeneratedDriver driver, CheckSetup setup) {
    this.driver = driver;
    this.setup = setup;
  }

  void add(EntryCandidate entry) {
    entries.add(entry);
  }

  @Override
  public EntryPoint.Usable without(Set<String> names) {
    DrivenEntry rest = new DrivenEntry(driver, setup);
    entries.stream().filter(entry -> !names.contains(entry.name())).forEach(rest::add);
    rest.dropped.addAll(names);
    return rest;
  }

  @Override
  public List<String> siblings() {
    return Stream.concat(names().stream(), dropped.stream()).toList();
  }

  GeneratedDriver driver() {
    return driver;
  }

  @Override
  public List<String> names() {
    return entries.stream().map(EntryCandidate::name).toList();
  }

  @Override
  public String name() {
    return driver.name();
  }

  @Override
  public Program link() {
    Program program = driver.link(setup.stubs());
    return dropped.isEmpty()
        ? program
        : program.choosingAmong(
            program
                .calls()
                .wanting(names().stream().map(this::callOf).collect(Collectors.toSet())));
  }

  @Override
  public String home() {
    return driver.steps().getFirst().roles().candidate().declared().file();
  }

  @Override
  public long callOf(String name) {
    return driver.makesSequences() ? CallLabels.selectorOf(name) : CallCatalogue.NO_CALL;
  }

  @Override
  public Optional<String> ownerOf(Counterexample example) {
    return candidateOf(example).map(EntryCandidate::name);
  }

  @Override
  public Optional<Doubt> breach(Counterexample example) {
    Violation violation = located(example);
    return judge(example)
        .broken
        .map(
            broken ->
                new Doubt(
                    Doubt.Reason.CONTRACT,
                    "%s:%s: in %s, %s needs what looks like an incorrect call: %s. If so, say in a file for --contracts: %s"
                        .formatted(
                            violation.place().file(),
                            violation.place().line(),
                            ownerOf(example).orElseThrow(),
                            violation.kind().id(),
                            broken.reason(),
                            broken.contract())));
  }

  @Override
  public boolean isMisuse(Counterexample example) {
    return ownerOf(example).isPresent() && misuseIn(example).isPresent();
  }

  @Override
  public List<Finding> distinct(List<Finding> findings) {
    return new ShortInputSequels(this::link, setup.settings()).fold(findings);
  }

  @Override
  public Finding finding(Counterexample example) {
    Input input = example.input();
    Optional<ClientProgram> client =
        setup.caller() instanceof Caller.Client
            ? Optional.of(driver.client(input))
            : Optional.empty();
    return new Finding(
        ownerOf(example).orElseThrow(),
        located(example),
        input,
        shown(input),
        driver.language() == Language.C ? " = " : " => ",
        judge(example).premises,
        client,
        driver.calls(input).size() > 1
            ? client.map(ClientProgram::statements).orElse(List.of())
            : List.of());
  }

  /**
   * What goes wrong outside every call, as in elaboration or a default value, goes to the first.
   */
  private Optional<EntryCandidate> candidateOf(Counterexample example) {
    long call = example.call();
    boolean isInCall =
        driver.steps().stream()
            .map(CallStep::roles)
            .anyMatch(roles -> roles.selector() == call && roles.candidate().declared().isKnown());
    return entries.stream().filter(entry -> !isInCall || callOf(entry.name()) == call).findFirst();
  }

  /** A binding to the library has no code of its own, so its declaration stands for it. */
  private Violation located(Counterexample example) {
    Violation fault = example.violation();
    if (fault.place().isInProgram()) {
      return fault;
    }
    EntryCandidate entry = candidateOf(example).orElseThrow();
    Location at = entry.declared();
    List<Violation.Place> stack =
        List.of(
            new Violation.Place(
                entry.name(), Path.of(at.file()).normalize().toString(), at.line(), at.column()));
    return new Violation(
        fault.kind(),
        fault.cwe(),
        fault.message(),
        fault.detail(),
        stack,
        fault.history(),
        fault.choicePlaces(),
        fault.schedule());
  }

  /** The arguments of the last call, and then what else the run took, as literals by name. */
  private Map<String, String> shown(Input input) {
    Map<String, String> literals = new LinkedHashMap<>();
    List<DecodedCall> calls = driver.calls(input);
    if (!calls.isEmpty()) {
      calls
          .getLast()
          .arguments()
          .literals()
          .forEach((name, value) -> literals.put(name, Literals.brief(value)));
      literals.values().removeIf(value -> value.isEmpty() && driver.makesSequences());
    }
    InputLiterals.of(PlanDecoder.withoutArguments(input))
        .forEach(
            (label, text) ->
                literals.put(literals.containsKey(label) ? label + "()" : label, text));
    return literals;
  }

  private Judgement judge(Counterexample example) {
    return judged.computeIfAbsent(example, this::weigh);
  }

  private Optional<Precondition> misuseIn(Counterexample example) {
    List<DecodedCall> calls = driver.calls(example.input());
    return driver
        .misuse()
        .brokenBy(example.violation(), calls)
        .or(() -> example.isDoubtful() ? HandleReuse.strayElement(calls) : Optional.empty());
  }

  private Judgement weigh(Counterexample example) {
    Optional<Precondition> misuse = misuseIn(example);
    if (misuse.isPresent()) {
      return new Judgement(List.of(), misuse);
    }
    ArgumentAssumptions guesses = new ArgumentAssumptions(driver, setup, example);
    List<String> premises = new ArrayList<>(guesses.sentences());
    if (driver.language() == Language.C) {
      premises.addAll(UnsetGlobals.premises(link(), example.violation()));
    }
    return new Judgement(List.copyOf(premises), guesses.precondition());
  }
}
