package dev.cordon.check.entrypoint;

import dev.cordon.check.verdict.Finding;
import dev.cordon.entry.EntryFinder;
import dev.cordon.frontend.Codebase;
import dev.cordon.frontend.Stubs;
import dev.cordon.ir.CallCatalogue;
import dev.cordon.ir.Program;
import dev.cordon.machine.outcome.Counterexample;
import dev.cordon.project.Language;
import dev.cordon.property.Doubt;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A place where runs are to start. */
public sealed interface EntryPoint {
  /** The names in reports. Given to {@link EntryPointResolver#choose}, each finds it again. */
  List<String> names();

  static String refusal(String name, String reason) {
    return name + " cannot be an entry point: " + reason;
  }

  /** One that can run, or several that affect each other, with the way to put a run into words. */
  sealed interface Usable extends EntryPoint permits Undriven, DrivenEntry {
    /** What progress messages and the corpus call it. */
    String name();

    Program link();

    /** The program as it runs with {@code argc == 0}, if it reads a command line. */
    default Optional<Program> linkWithEmptyCommandLine() {
      return Optional.empty();
    }

    /** This entry point with only some of its names, which must be at least one. */
    default Usable without(Set<String> names) {
      return this;
    }

    /** Its names, and those that {@link #without} has taken from it. */
    default List<String> siblings() {
      return names();
    }

    /** Whether it is a fuzz target over more code than a symbolic search gets through at once. */
    default boolean isLargeFuzzTarget() {
      return false;
    }

    /** The source file that declares it. */
    String home();

    /** The call of a library that stands for one of the names. */
    default long callOf(String name) {
      return CallCatalogue.NO_CALL;
    }

    /** The one of the names that a fault belongs to, if any. */
    default Optional<String> ownerOf(Counterexample example) {
      return Optional.of(name());
    }

    /** Why a fault is no finding: only an incorrect client seems to cause it. */
    default Optional<Doubt> breach(Counterexample example) {
      return Optional.empty();
    }

    /** Whether the calls before the fault come in an order that no correct client would choose. */
    default boolean isMisuse(Counterexample example) {
      return false;
    }

    Finding finding(Counterexample example);

    /** The findings of one of the names, without those that one repair would end with another. */
    default List<Finding> distinct(List<Finding> findings) {
      return findings;
    }
  }

  /** One that needs no generated arguments. */
  record Undriven(String name, Codebase codebase, Stubs stubs) implements Usable {
    private static final int FEW_SUBPROGRAMS = 20;

    @Override
    public boolean isLargeFuzzTarget() {
      return name.equals(Codebase.FUZZ_TARGET) && codebase.subprograms().size() > FEW_SUBPROGRAMS;
    }

    @Override
    public List<String> names() {
      return List.of(name);
    }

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
    public Finding finding(Counterexample example) {
      boolean isLibraryFunction =
          !EntryFinder.MAIN_FUNCTIONS.contains(name)
              && codebase.project().sourcesIn(Language.ADA).isEmpty();
      return new Finding(
          name,
          example.violation(),
          example.input(),
          InputLiterals.of(example.input()),
          " => ",
          isLibraryFunction ? UnsetGlobals.premises(link(), example.violation()) : List.of(),
          Optional.empty(),
          List.of());
    }
  }

  /** One whose arguments cannot be made. */
  record Unusable(String name, String reason) implements EntryPoint {
    @Override
    public List<String> names() {
      return List.of(name);
    }

    public Doubt doubt() {
      return new Doubt(Doubt.Reason.UNSUPPORTED, refusal(name, reason));
    }
  }
}
