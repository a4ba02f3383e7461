package dev.cordon.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Seeded random programs compute under Cordon what they compute natively. */
class RandomProgramsTest {
  private static final int SEEDS = 8;

  private static final String PRINT =
      """
      #include <stdio.h>
      int main(void) { printf("%lluull", compute(1001)); }
      """;

  /** The input is left open between two values, so that the whole computation is symbolic. */
  private static final String COMPARE =
      """
      #include <assert.h>
      _Bool __VERIFIER_nondet_bool(void);
      int main(void) {
        int input = 1000 + __VERIFIER_nondet_bool();
        unsigned long long result = compute(input);
        assert(input != 1001 || result == EXPECTED);
      }
      """;

  @TestFactory
  List<DynamicTest> seeds(@TempDir Path scratch) {
    return IntStream.range(0, SEEDS)
        .mapToObj(seed -> dynamicTest("seed " + seed, () -> compare(seed, scratch)))
        .toList();
  }

  private static void compare(int seed, Path shared) throws IOException, InterruptedException {
    Path scratch = Files.createTempDirectory(shared, "seed");
    Cordon cordon = new Cordon(scratch);
    String source = RandomProgram.source(seed);
    String model = seed % 2 == 0 ? "LP64" : "ILP32";
    TestProgram program = new TestProgram(cordon.write("print.c", source + PRINT), Map.of());
    Path executable = NativeBuild.executable(program, model, scratch);
    String expected = HostCommand.run(new ProcessBuilder(executable.toString()), scratch).out();

    Cordon.Answer run = cordon.run("run", "--data-model", model, "print.c");
    assertThat(run.out()).as("%s%n%s", run.err(), source).isNotEmpty().isEqualTo(expected);

    cordon.write("compare.c", source + COMPARE);
    Cordon.Answer check =
        cordon.run("check", "--data-model", model, "-DEXPECTED=" + expected, "compare.c");
    assertThat(check.lastLine()).as("%s%n%s", check.out(), source).isEqualTo("Verdict: true");
  }
}
