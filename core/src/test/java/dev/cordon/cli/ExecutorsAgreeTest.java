package dev.cordon.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.cordon.check.setup.CheckSetup;
import dev.cordon.check.setup.PropertyFile;
import dev.cordon.cli.arguments.ArgumentParser;
import dev.cordon.cli.arguments.Arguments;
import dev.cordon.cli.arguments.Option;
import dev.cordon.cli.command.CheckCommand;
import dev.cordon.entry.EntryFinder;
import dev.cordon.entry.PreparedEntry;
import dev.cordon.entry.contract.Caller;
import dev.cordon.entry.contract.Contracts;
import dev.cordon.frontend.Codebase;
import dev.cordon.frontend.Stubs;
import dev.cordon.input.Input;
import dev.cordon.ir.Program;
import dev.cordon.jit.BothExecutors;
import dev.cordon.machine.outcome.Counterexample;
import dev.cordon.project.Installation;
import dev.cordon.project.Language;
import dev.cordon.property.Settings;
import dev.cordon.property.Specification;
import dev.cordon.report.source.WorkingDirectory;
import dev.cordon.search.PathExplorer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/**
 * Every program under {@code tests/} does the same compiled as interpreted: on no input, on random
 * input, and on the input with which the solver finds a fault.
 */
@Execution(ExecutionMode.CONCURRENT)
class ExecutorsAgreeTest {
  private static final Path TESTS = Cordon.HOME.resolve("tests");
  private static final int RANDOM_INPUTS = 3;

  @TestFactory
  List<DynamicTest> programs() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    for (TestProgram program : TestProgram.under(TESTS)) {
      for (String model : program.models()) {
        String name = TESTS.relativize(program.file()) + " " + model;
        if (TestProgram.isSelected(name) && !program.words("fuzzer").contains("differs")) {
          tests.add(dynamicTest(name, () -> compare(name, program, model)));
        }
      }
    }
    assertThat(tests).isNotEmpty();
    return tests;
  }

  private static void compare(String name, TestProgram test, String model) throws IOException {
    List<String> command = test.command("check", model);
    Arguments arguments =
        ArgumentParser.parse(new CheckCommand().syntax(), command.subList(1, command.size()));
    Specification specification =
        arguments
            .value(Option.PROPERTY)
            .map(file -> PropertyFile.read(Path.of(file)).specification())
            .orElseGet(arguments::checks);
    CheckSetup setup =
        arguments.setup(arguments.operands(), specification, new WorkingDirectory(test.folder()));
    for (Program program : link(test, setup)) {
      try (BothExecutors both =
          new BothExecutors(name + " " + program.entry(), program, setup.settings())) {
        if (test.expectation().equals("native")) {
          List<String> words = new ArrayList<>(List.of("program"));
          words.addAll(test.words("arguments"));
          Path stdin = test.sibling("stdin");
          both.compareOutput(words, Files.exists(stdin) ? Files.readString(stdin, ISO_8859_1) : "");
          continue;
        }
        both.compare(Input.EMPTY);
        Random random = new Random(name.hashCode());
        for (int i = 0; i < RANDOM_INPUTS; i++) {
          both.compareAtRandom(random);
        }
        if (test.expectation().startsWith("false")) {
          faultyInputs(program, setup.settings()).forEach(both::compare);
        }
      }
    }
  }

  /** Compiled code cannot be told what uninitialised memory holds, or where objects lie. */
  private static List<Input> faultyInputs(Program program, Settings settings) {
    try (PathExplorer paths = new PathExplorer(program, settings)) {
      for (int i = 0;
          i < 10 && !paths.isFinished() && paths.outcome().counterexamples().isEmpty();
          i++) {
        paths.explore(Duration.ofMillis(100));
      }
      return paths.outcome().counterexamples().stream()
          .map(Counterexample::input)
          .map(
              input ->
                  new Input(
                      input.choices(),
                      input.streams(),
                      Input.EMPTY.residue(),
                      Input.EMPTY.addresses()))
          .toList();
    }
  }

  private static List<Program> link(TestProgram test, CheckSetup setup) {
    Instant deadline = Instant.now().plus(Duration.ofMinutes(5));
    Codebase codebase =
        Codebase.load(setup.project(), Installation.current(), deadline, _ -> {})
            .checking(setup.settings().specification().properties(), deadline);
    Stubs stubs = setup.stubs();
    List<String> names = test.words("entry");
    boolean all = test.words("options").contains("--all-entries");
    if (names.isEmpty() && !all) {
      return List.of(codebase.program(codebase.defaultEntry().orElseThrow(), stubs));
    }
    EntryFinder finder =
        EntryFinder.of(
            Language.of(test.file().toString()).orElseThrow(),
            codebase,
            new Caller.Client(Contracts.NONE),
            stubs,
            deadline);
    List<Program> programs = new ArrayList<>();
    for (PreparedEntry entry :
        finder.enter(
            all
                ? finder.candidates()
                : names.stream().flatMap(name -> finder.named(name).stream()).toList())) {
      if (entry instanceof PreparedEntry.Driven driven) {
        programs.add(driven.driver().link(stubs));
      } else if (entry instanceof PreparedEntry.Main) {
        programs.add(codebase.program(entry.candidate().name(), stubs));
      }
    }
    return programs;
  }
}
