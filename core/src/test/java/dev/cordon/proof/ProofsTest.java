package dev.cordon.proof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.cordon.cli.Cordon;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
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

  /** Several times what the proof of a clean program takes. */
  private static final Duration TIME_FOR_A_TWIN = Duration.ofSeconds(2);

  @TempDir Path scratch;

  @TestFactory
  List<DynamicTest> programs() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    try (Stream<Path> files = Files.list(FOLDER)) {
      for (Path file : files.filter(each -> each.toString().endsWith(".c")).sorted().toList()) {
        String name = file.getFileName().toString();
        tests.add(dynamicTest(name, () -> isProved(name)));
        List<String> twins =
            TWIN.matcher(Files.readString(file)).results().map(m -> m.group(1)).distinct().toList();
        assertThat(twins).as("the twins of %s", name).isNotEmpty();
        for (String twin : twins) {
          tests.add(dynamicTest(name + " twin " + twin, () -> isNotProved(file, twin)));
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

  private void isProved(String name) {
    Cordon.Answer answer = check(name);
    assertThat(answer.lastLine()).as("%s%n%s", name, answer.out()).isEqualTo("Verdict: true");
  }

  private static void isNotProved(Path file, String twin) {
    assertThat(ProverAlone.proves(file, List.of("TWIN=" + twin), TIME_FOR_A_TWIN))
        .as("a proof of twin %s of %s", twin, file)
        .isFalse();
  }

  private Cordon.Answer check(String... arguments) {
    List<String> command = new ArrayList<>(List.of("check", "--timeout", "120", "--jobs", "1"));
    command.addAll(List.of("--out", scratch.toString()));
    command.addAll(List.of(arguments));
    return new Cordon(FOLDER).run(command, new byte[0]);
  }
}
