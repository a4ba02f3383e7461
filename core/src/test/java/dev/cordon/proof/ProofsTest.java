package dev.cordon.proof;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.cordon.cli.Cordon;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** The programs of {@code tests/proofs} are proved, and none of their faulty twins is. */
@Execution(ExecutionMode.CONCURRENT)
class ProofsTest {
  private static final Path FOLDER = Cordon.HOME.resolve("tests/proofs");
  private static final Pattern TWIN = Pattern.compile("TWIN == (\\d+)");
  private static final Pattern MACRO = Pattern.compile("-D\\S+");
  private static final Pattern REPEATED_TEXT = Pattern.compile("(\\d+)\\*\"([^\"]*)\"");

  /** In so many steps an original must be proved, and a twin must raise an alarm. */
  private static final int MOST_STEPS = 100_000;

  /** A twin gets at least this many times the steps that the proof of its original took. */
  private static final int TWIN_FACTOR = 3;

  @TempDir Path scratch;

  @TestFactory
  List<DynamicTest> programs() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    try (Stream<Path> files = Files.list(FOLDER)) {
      for (Path file : files.filter(each -> each.toString().endsWith(".c")).sorted().toList()) {
        String name = file.getFileName().toString();
        List<String> twins =
            TWIN.matcher(Files.readString(file)).results().map(m -> m.group(1)).distinct().toList();
        assertThat(twins).as("the twins of %s", name).isNotEmpty();
        tests.add(dynamicTest(name + " is true", () -> isTrue(name)));
        tests.add(dynamicTest(name + " alone is proved", () -> aloneIsProved(file, twins)));
        for (String twin : twins) {
          tests.add(dynamicTest(name + " twin " + twin, () -> isFaulty(file, twin)));
        }
      }
    }
    return tests;
  }

  @Test
  void aProofLiftsTheLimitOnTheLengthOfAdaArrays() {
    Cordon.Answer answer = check("ada/texts.adb", "--all-entries", "--max-length", "4");
    assertThat(answer.lastLine()).as(answer.out()).isEqualTo("Verdict: true");
    assertThat(answer.out()).containsPattern("proved: .*texts.adb:7: ");
  }

  @Test
  void aProofLiftsTheLimitOnTheLengthOfBuffers() {
    Cordon.Answer answer = check("entries/buffers.c", "--all-entries", "--max-length", "3");
    assertThat(answer.lastLine()).as(answer.out()).isEqualTo("Verdict: true");
  }

  @Test
  void aFaultBeyondTheLimitLeavesTheVerdictOpen() {
    Cordon.Answer answer = check("ada/long_texts.adb", "--all-entries", "--max-length", "4");
    assertThat(answer.lastLine()).as(answer.out()).isEqualTo("Verdict: unknown(bounded)");
    assertThat(answer.out()).containsPattern("long_texts.adb:\\d+: no invariant was found");
  }

  /**
   * A recursion of any depth overflows the stack, which the search may find before the proof is
   * done. So {@code no-crash} is left to the test of the prover alone.
   */
  private void isTrue(String name) {
    Cordon.Answer answer =
        check(name, "--checks", "valid-deref,valid-free,valid-init,valid-memtrack");
    assertThat(answer.lastLine()).as("%s%n%s", name, answer.out()).isEqualTo("Verdict: true");
  }

  private static void aloneIsProved(Path file, List<String> twins) {
    ProverAlone.Result original = ProverAlone.run(file, List.of(), MOST_STEPS);
    assertThat(original.isProved()).as("%s: %s", file, original).isTrue();
    for (String twin : twins) {
      ProverAlone.Result result = attempt(file, twin, TWIN_FACTOR * original.steps());
      String story = "twin %s of %s: %s".formatted(twin, file, result);
      assertThat(result.isProved()).as(story).isFalse();
      // The prover must have seen a fault, and not just have run out of steps or given up.
      assertThat(result.alarms())
          .as(story)
          .anyMatch(alarm -> alarm.contains("could not rule out"))
          .noneMatch(alarm -> alarm.contains("too hard") || alarm.contains("out of memory"));
    }
  }

  /** The budget grows until the prover has come as far as its first alarm. */
  private static ProverAlone.Result attempt(Path file, String twin, int budget) {
    ProverAlone.Result result = ProverAlone.run(file, List.of("TWIN=" + twin), budget);
    boolean isOpen = !result.isProved() && result.alarms().isEmpty();
    return isOpen && budget < MOST_STEPS ? attempt(file, twin, TWIN_FACTOR * budget) : result;
  }

  /** Runs the twin on the input that its comment states. */
  private static void isFaulty(Path file, String twin) throws IOException {
    Matcher stated =
        Pattern.compile("// twin " + twin + ": (\\S+) on (.+)").matcher(Files.readString(file));
    assertThat(stated.find()).as("%s states the input of twin %s", file, twin).isTrue();
    List<String> command = new ArrayList<>(List.of("run", file.toString(), "-DTWIN=" + twin));
    command.addAll(List.of("--timeout", "120"));
    MACRO.matcher(stated.group(2)).results().forEach(macro -> command.add(macro.group()));
    StringBuilder stdin = new StringBuilder();
    for (Matcher text = REPEATED_TEXT.matcher(stated.group(2)); text.find(); ) {
      stdin.repeat(text.group(2).translateEscapes(), Integer.parseInt(text.group(1)));
    }
    Cordon.Answer answer = new Cordon(FOLDER).run(command, stdin.toString().getBytes(UTF_8));
    assertThat(answer.err()).as("%s", command).contains("error[" + stated.group(1) + "]");
  }

  private Cordon.Answer check(String... arguments) {
    List<String> command = new ArrayList<>(List.of("check", "--timeout", "120", "--jobs", "1"));
    command.addAll(List.of("--out", scratch.toString()));
    command.addAll(List.of(arguments));
    return new Cordon(FOLDER).run(command, new byte[0]);
  }
}
