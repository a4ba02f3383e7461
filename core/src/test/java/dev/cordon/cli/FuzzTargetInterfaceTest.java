package dev.cordon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What libFuzzer offers its targets, and inputs that only a fuzzer which is never stuck finds. */
class FuzzTargetInterfaceTest {
  private static final String HEAD =
      """
    #include <stdint.h>
    #include <string.h>
    size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
    int __VERIFIER_nondet_int(void);
    """;
  private static final String TARGET =
      "int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)";

  @TempDir Path folder;

  @Test
  void aRejectedInputStaysOutOfTheCorpus() throws IOException {
    fuzz(
        TARGET
            + "{ if (size && data[0] == 'n') return -1; if (size && data[0] == 'y') return 0; return 0; }",
        "20000");
    assertThat(corpus())
        .anyMatch(input -> input.startsWith("y"))
        .noneMatch(input -> input.startsWith("n"));
  }

  @Test
  void theTargetsOwnMutatorKeepsAChecksumRight() throws IOException {
    String source =
        """
    static uint64_t sum(const uint8_t *data, size_t size) {
      uint64_t hash = 77;
      while (size--) hash = (hash ^ *data++) * 0x100000001b3;
      return hash * hash;
    }
    size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
      size = LLVMFuzzerMutate(data + 8, size < 8 ? 0 : size - 8, 32);
      uint64_t hash = sum(data + 8, size) * 0x9e3779b97f4a7c15;
      memcpy(data, &hash, 8);
      return size + 8;
    }
    """
            + TARGET
            + """
    {
      uint64_t hash;
      if (size < 10) return 0;
      memcpy(&hash, data, 8);
      if ((hash * 0xf1de83e19937733d ^ sum(data + 8, size - 8)) * 3 != 0) return 0;
      return data[8] == 'x' ? data[size] : 0;
    }
    """;
    assertThat(fuzz(source, "200000").out()).contains("error[");
  }

  @Test
  void aCountThatNoEdgeShowsIsDrivenToItsLimit() throws IOException {
    String source =
        TARGET
            + "{ unsigned marks = 0; for (size_t i = 0; i < size; i++) marks += data[i] == 'A' + marks; return marks > 20 ? data[size] : 0; }";
    assertThat(fuzz(source, "3000000").out()).contains("error[");
  }

  @Test
  void aProgramThatAsksAgainGetsFreshValues() throws IOException {
    String source =
        "int main(void) { int n; char a[100]; do n = __VERIFIER_nondet_int(); while (n < 20 || n > 200); return a[n] = 0; }";
    Cordon.Answer answer = fuzz(source, "2000");
    assertThat(answer.out()).contains("error[stack-buffer-overflow]").doesNotContain("cut short");
  }

  @Test
  void noRunsMinimisesACorpus() throws IOException {
    for (String input : List.of("a", "aa", "aaa", "b", "bbbb")) {
      new Cordon(folder).write("seeds/" + input, input);
    }
    fuzz(
        TARGET
            + "{ if (size && data[0] == 'a') return 0; if (size && data[0] == 'b') return 0; return 0; }",
        "0",
        "--corpus=seeds");
    assertThat(corpus()).containsExactlyInAnyOrder("", "a", "b");
  }

  @Test
  void theFirstOpenFindingEndsACheck() throws IOException {
    Cordon cordon = new Cordon(folder);
    cordon.write(
        "main.c",
        HEAD
            + """
    int known(void) { return *(int *)8; }
    int main(void) {
      for (unsigned n = 0, sum = 0; __VERIFIER_nondet_int(); n++) {
        if (n == 1 && __VERIFIER_nondet_int()) known();
        if ((sum += __VERIFIER_nondet_int()) == 77 && n == 9) return 1 / (n - 9);
      }
    }
    """);
    cordon.write("known.supp", "*:known\n");
    Cordon.Answer answer =
        cordon.run("check", "main.c", "--first", "--suppressions=known.supp", "--timeout=600");
    assertThat(answer.out()).contains("error[division-by-zero]", "stopped early");
    assertThat(answer.exitCode()).isEqualTo(1);
  }

  private Cordon.Answer fuzz(String source, String runs, String... options) throws IOException {
    Cordon cordon = new Cordon(folder);
    cordon.write("target.c", HEAD + source);
    List<String> command =
        new ArrayList<>(List.of("fuzz", "target.c", "--first", "--jobs=1", "--runs", runs));
    command.addAll(List.of(options));
    return cordon.run(command, new byte[0]);
  }

  private List<String> corpus() throws IOException {
    List<String> inputs = new ArrayList<>();
    try (Stream<Path> files = Files.walk(folder.resolve("cordon-out/corpus"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        inputs.add(Files.readString(file, StandardCharsets.ISO_8859_1));
      }
    }
    return inputs;
  }
}
