package dev.cordon.frontend;

import dev.cordon.ir.Program;
import dev.cordon.project.Installation;
import dev.cordon.project.Project;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A compiled project, from which programs are linked. Safe for use by several threads. */
public final class Codebase {
  private Codebase() {}

  /**
   * Compiles whatever the cache lacks.
   *
   * @param progress hears, from any thread, a phrase for each step that may take long
   * @throws dev.cordon.project.BadInputException with the compiler's message
   * @throws CompileTimeoutException after ending the compilers
   */
  public static Codebase load(
      Project project, Installation installation, Instant deadline, Consumer<String> progress) {
    throw new UnsupportedOperationException();
  }

  /** This codebase with further sources. It throws as {@link #load} does. */
  public Codebase with(List<GeneratedSource> drivers, Instant deadline) {
    throw new UnsupportedOperationException();
  }

  /** What the project's own sources define, in source order. */
  public List<Subprogram> subprograms() {
    throw new UnsupportedOperationException();
  }

  /** The name of the main program, or else of libFuzzer's entry point. */
  public Optional<String> defaultEntry() {
    throw new UnsupportedOperationException();
  }

  /**
   * A program that starts at a main program, at libFuzzer's entry point or at a function without
   * parameters. Any other name is bad input.
   */
  public Program program(String entry, Stubs stubs) {
    throw new UnsupportedOperationException();
  }

  /** A program that enters {@code entry} through a generated function without parameters. */
  public Program drivenProgram(String entry, String driverLinkName, Stubs stubs) {
    throw new UnsupportedOperationException();
  }
}
