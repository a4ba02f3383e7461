package dev.cordon.jit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cordon.fuzz.mutation.OperandLog;
import dev.cordon.input.Choice;
import dev.cordon.input.Input;
import dev.cordon.ir.Program;
import dev.cordon.jit.compiler.CompiledProgram;
import dev.cordon.machine.Console;
import dev.cordon.machine.Deadline;
import dev.cordon.machine.outcome.SearchOutcome;
import dev.cordon.machine.world.StandardStreams;
import dev.cordon.property.Property;
import dev.cordon.property.Settings;
import dev.cordon.replay.Replayer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Runs one program compiled and interpreted, and asserts that the two agree. Every function is hot
 * from the start, so a plain run takes its tuned copy and a traced run its quick one.
 */
public final class BothExecutors implements AutoCloseable {
  private static final Duration LIMIT = Duration.ofMinutes(2);

  /** Shallow enough for the stack of any thread. */
  private static final int DEPTH = 1200;

  private final String name;
  private final Program program;
  private final Settings settings;
  private final CompiledProgram compiled;
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private final JitMachine silent;
  private final JitMachine printing;

  public BothExecutors(String name, Program program, Settings settings) {
    this.name = name;
    this.program = program;
    this.settings = settings;
    RunLimits limits =
        new RunLimits(
            RunLimits.DEFAULT.steps(),
            DEPTH,
            RunLimits.DEFAULT.heapBytes(),
            RunLimits.DEFAULT.stackBytes(),
            0);
    compiled = new CompiledProgram(program, settings, limits);
    silent = compiled.newMachine();
    silent.limitSteps(100_000);
    printing = compiled.newMachine((_, bytes) -> printed.writeBytes(bytes));
  }

  /**
   * Compares whether there is a fault, unless the compiled run exceeds its budget or starts a
   * thread.
   */
  public RunEnding compare(Input input) {
    RunEnding ending = silent.run(new RecordedInput(input));
    if (ending != RunEnding.HANG && ending != RunEnding.EXHAUSTED && ending != RunEnding.THREADED) {
      SearchOutcome outcome = Replayer.replay(program, settings, input, LIMIT);
      agree(silent, ending, outcome, input);
      RunEnding traced = silent.trace(new RecordedInput(input), new OperandLog());
      if (traced != RunEnding.HANG && traced != RunEnding.EXHAUSTED) {
        agree(silent, traced, outcome, input);
      }
    }
    return ending;
  }

  /** The same on a made-up input, which thus runs twice. */
  public void compareAtRandom(Random random) {
    RandomInput source = new RandomInput(random);
    RunEnding first = silent.run(source);
    if (first != RunEnding.HANG) {
      assertThat(compare(source.given()))
          .as("%s again on %s", name, source.given())
          .isEqualTo(first);
    }
  }

  /** Compares the output too. Only the first run prints what precedes the first input. */
  public RunEnding compareOutput(List<String> arguments, String stdin) {
    Map<String, String> streams = new HashMap<>(Map.of("stdin", stdin));
    for (int i = 0; i < arguments.size(); i++) {
      streams.put("argv[" + i + "]", arguments.get(i));
    }
    Choice count = new Choice("argc", Choice.Format.SIGNED, arguments.size());
    Input input = new Input(List.of(count), streams, Map.of(), Map.of());
    printed.reset();
    RunEnding ending = printing.run(new RecordedInput(input));
    ByteArrayOutputStream expected = new ByteArrayOutputStream();
    Console console =
        new Console(
            new ByteArrayInputStream(stdin.getBytes(ISO_8859_1)), expected, expected, arguments);
    StandardStreams terminal = new StandardStreams(console);
    SearchOutcome outcome =
        Replayer.run(
            program,
            settings,
            console.commandLine(),
            terminal,
            Deadline.after(LIMIT),
            Long.MAX_VALUE);
    terminal.flush();
    agree(printing, ending, outcome, input);
    String interpreted = expected.toString(ISO_8859_1);
    if (ending == RunEnding.THREADED) {
      assertThat(interpreted).as("%s on %s", name, input).startsWith(printed.toString(ISO_8859_1));
      return ending;
    }
    if (ending == RunEnding.SUSPECTED) {
      // Only the interpreter goes on after an overrun that stays inside its object.
      assertThat(interpreted).as("%s on %s", name, input).startsWith(printed.toString(ISO_8859_1));
    } else {
      assertThat(printed.toString(ISO_8859_1)).as("%s on %s", name, input).isEqualTo(interpreted);
    }
    printed.reset();
    agree(printing, printing.trace(new RecordedInput(input), new OperandLog()), outcome, input);
    assertThat(interpreted)
        .as("%s traced on %s", name, input)
        .endsWith(printed.toString(ISO_8859_1));
    return ending;
  }

  @Override
  public void close() {
    silent.close();
    printing.close();
  }

  private void agree(JitMachine machine, RunEnding ending, SearchOutcome outcome, Input input) {
    if (ending == RunEnding.THREADED) {
      assertThat(outcome.executions()).as("%s: only the interpreter runs threads", name).isOne();
      return;
    }
    Object detail =
        switch (ending) {
          case OK, DISCARDED -> "";
          case SUSPECTED -> machine.suspicion();
          case HANG, EXHAUSTED, GAVE_UP, THREADED -> machine.doubt();
        };
    List<String> faults =
        outcome.counterexamples().stream().map(c -> c.violation().identity()).toList();
    String story =
        "%s: compiled %s %s, interpreted %s %s, on %s"
            .formatted(name, ending, detail, faults, outcome.doubts(), input);
    List<Property> violated =
        outcome.counterexamples().stream().map(c -> c.violation().property()).toList();
    if (violated.contains(Property.VALID_MEMTRACK)) {
      // Compiled code looks for leaks only at the end, so it may notice a later fault instead.
      assertThat(ending).as("%s", story).isIn(RunEnding.SUSPECTED, RunEnding.GAVE_UP);
    } else if (outcome.counterexamples().stream()
        .anyMatch(c -> c.violation().message().startsWith("an address is made from"))) {
      // Compiled code does not tell the garbage of a call from other uninitialised values.
      assertThat(ending).as("%s", story).isEqualTo(RunEnding.SUSPECTED);
    } else if (!violated.isEmpty()) {
      assertThat(ending).as("%s", story).isEqualTo(RunEnding.SUSPECTED);
      assertThat(machine.suspicion().property()).as("%s", story).isIn(violated);
    } else if (!outcome.doubts().isEmpty()) {
      assertThat(ending).as("%s", story).isEqualTo(RunEnding.GAVE_UP);
    } else if (outcome.exitStatus().isPresent()) {
      assertThat(ending).as("%s", story).isEqualTo(RunEnding.OK);
      assertThat(machine.exitStatus()).as("%s", story).isEqualTo(outcome.exitStatus().getAsInt());
    } else {
      assertThat(ending).as("%s", story).isIn(RunEnding.DISCARDED, RunEnding.OK);
    }
  }
}
