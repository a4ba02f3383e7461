package dev.cordon.check.entrypoint;

import dev.cordon.check.setup.CheckSetup;
import dev.cordon.check.verdict.Finding;
import dev.cordon.entry.EntryFinder;
import dev.cordon.entry.PreparedEntry;
import dev.cordon.entry.plan.PlanDecoder;
import dev.cordon.frontend.Codebase;
import dev.cordon.frontend.Stubs;
import dev.cordon.input.Input;
import dev.cordon.ir.Location;
import dev.cordon.ir.Program;
import dev.cordon.machine.outcome.Counterexample;
import dev.cordon.project.Language;
import dev.cordon.property.Doubt;
import dev.cordon.property.Violation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** A place where runs are to start. */
public sealed interface EntryPoint {
  /**
   * The name in reports; given to {@link EntryPointResolver#choose}, it finds this entry point
   * again.
   */
  String name();

  static String refusal(String name, String reason) {
    return name + " cannot be an entry point: " + reason;
  }

  /** One that can run, with the way that its input is put into words. */
  sealed interface Usable extends EntryPoint {
    Program link();

    /** The program as it runs with {@code argc == 0}, if it reads a command line. */
    default Optional<Program> linkWithEmptyCommandLine() {
      return Optional.empty();
    }

    /** The source file that declares it. */
    String home();

    /** The input as literals by name, in the order that the program took them. */
    Map<String, String> show(Input input);

    default Finding finding(Counterexample example) {
      Input input = example.input();
      return new Finding(
          name(), example.violation(), input, show(input), binder(), premises(example));
    }

    List<String> premises(Counterexample example);

    default String binder() {
      return " => ";
    }
  }

  /** One that needs no generated arguments. */
  record Undriven(String name, Codebase codebase, Stubs stubs) implements Usable {
    @Override
    public Program link() {
      return codebase.program(name, stubs);
    }

    @Override
    public Optional<Program> linkWithEmptyCommandLine() {
      return codebase.programWithEmptyCommandLine(name, stubs);
    }

    @Override
    public String home() {
      return codebase.subprograms().stream()
          .filter(subprogram -> subprogram.name().equals(name))
          .map(subprogram -> subprogram.declared().file())
          .findFirst()
          .orElse("");
    }

    @Override
    public Map<String, String> show(Input input) {
      return InputLiterals.of(input);
    }

    @Override
    public List<String> premises(Counterexample example) {
      boolean isLibraryFunction =
          !EntryFinder.MAIN_FUNCTIONS.contains(name)
              && codebase.project().sourcesIn(Language.ADA).isEmpty();
      return isLibraryFunction ? UnsetGlobals.premises(link(), example.violation()) : List.of();
    }
  }

  /**
   * One whose driver makes its arguments.
   *
   * @param judged the premises that have been worked out, since a finding is asked for twice
   */
  record Driven(
      PreparedEntry.Driven entry, CheckSetup setup, Map<Counterexample, List<String>> judged)
      implements Usable {
    Driven(PreparedEntry.Driven entry, CheckSetup setup) {
      this(entry, setup, new ConcurrentHashMap<>());
    }

    @Override
    public List<String> premises(Counterexample example) {
      return judged.computeIfAbsent(example, this::judge);
    }

    private List<String> judge(Counterexample example) {
      List<String> premises = new ArrayList<>(ArgumentAssumptions.of(entry, setup, example));
      if (entry.language() == Language.C) {
        premises.addAll(UnsetGlobals.premises(link(), example.violation()));
      }
      return List.copyOf(premises);
    }

    @Override
    public String name() {
      return entry.candidate().name();
    }

    @Override
    public Program link() {
      return entry.link(setup.stubs());
    }

    @Override
    public String home() {
      return entry.candidate().declared().file();
    }

    /** A binding to the library has no code of its own, so its declaration stands for it. */
    @Override
    public Finding finding(Counterexample example) {
      Violation fault = example.violation();
      if (!fault.place().isInProgram()) {
        Location at = entry.candidate().declared();
        List<Violation.Place> stack =
            List.of(
                new Violation.Place(
                    name(), Path.of(at.file()).normalize().toString(), at.line(), at.column()));
        fault =
            new Violation(
                fault.kind(),
                fault.cwe(),
                fault.message(),
                fault.detail(),
                stack,
                fault.history(),
                fault.choicePlaces());
      }
      Input input = example.input();
      return new Finding(name(), fault, input, show(input), binder(), premises(example));
    }

    @Override
    public String binder() {
      return entry.language() == Language.C ? " = " : Usable.super.binder();
    }

    @Override
    public Map<String, String> show(Input input) {
      Map<String, String> literals = entry.arguments(input);
      InputLiterals.of(PlanDecoder.withoutArguments(input))
          .forEach(
              (label, text) ->
                  literals.put(literals.containsKey(label) ? label + "()" : label, text));
      return literals;
    }
  }

  /** One whose arguments cannot be made. */
  record Unusable(String name, String reason) implements EntryPoint {
    public Doubt doubt() {
      return new Doubt(Doubt.Reason.UNSUPPORTED, refusal(name, reason));
    }
  }
}
