package dev.cordon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The fuzzer has the same limits under both data models, and says when runs meet them. */
class FuzzCapacityTest {
  private final Cordon cordon;

  FuzzCapacityTest(@TempDir Path folder) {
    cordon = new Cordon(folder);
  }

  static List<Object[]> programs() throws IOException {
    List<Object[]> cases = new ArrayList<>();
    try (Stream<Path> files = Files.list(Cordon.HOME.resolve("tests/capacity"))) {
      for (Path file : files.filter(name -> name.toString().endsWith(".c")).sorted().toList()) {
        cases.add(new Object[] {file, "LP64"});
        cases.add(new Object[] {file, "ILP32"});
      }
    }
    return cases;
  }

  @ParameterizedTest
  @MethodSource("programs")
  void findsTheFaultBehindALargeProgram(Path file, String model) throws IOException {
    List<String> lines = Files.readAllLines(file);
    List<Integer> marked =
        IntStream.rangeClosed(1, lines.size())
            .filter(line -> lines.get(line - 1).endsWith("// fault"))
            .boxed()
            .toList();
    Cordon.Answer answer = fuzz(file.toString(), model, "--runs=60", "-DDEPTH=7000");
    assertThat(answer.json().get("findings"))
        .extracting(finding -> finding.get("line").asInt())
        .containsExactlyElementsOf(marked);
    assertThat(answer.out() + answer.err()).doesNotContain("cut short");
    assertThat(answer.exitCode()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"LP64", "ILP32"})
  void countsTheRunsThatALimitCutsShort(String model) throws IOException {
    cordon.write(
        "greedy.c",
        """
        #include <stdio.h>
        #include <stdlib.h>
        int main(void) { free(malloc((65 << 20) + getchar())); }
        """);
    Cordon.Answer answer = fuzz("greedy.c", model, "--runs=50");
    assertThat(answer.err()).contains("cut short 50");
    assertThat(answer.json().get("doubts").toString())
        .contains("50 of 50 runs were cut short", "more memory than the fuzzer allows");
  }

  private Cordon.Answer fuzz(String file, String model, String... options) {
    List<String> command =
        new ArrayList<>(
            List.of("fuzz", file, "--data-model=" + model, "--jobs=1", "--format=json"));
    command.add("--timeout=600");
    command.addAll(List.of(options));
    return cordon.run(command, new byte[0]);
  }
}
