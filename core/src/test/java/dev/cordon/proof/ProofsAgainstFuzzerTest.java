package dev.cordon.proof;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cordon.cli.Cordon;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The fuzzer finds no fault in a random program that is proved. {@code -Dcordon.seeds} sets how
 * many.
 */
class ProofsAgainstFuzzerTest {
  private static final int FIRST_SEED = Integer.getInteger("cordon.firstSeed", 0);
  private static final int SEEDS = Integer.getInteger("cordon.seeds", 24);
  private static final int STEPS_FOR_A_PROOF = 600;

  @Test
  void noProvedProgramHasAFault(@TempDir Path scratch) throws IOException {
    Cordon cordon = new Cordon(scratch);
    int proved = 0;
    int faulty = 0;
    for (int seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
      String source = RandomLoops.source(seed);
      String name = "loops" + seed + ".c";
      Path file = cordon.write(name, source);
      Cordon.Answer fuzzed =
          cordon.run(
              "fuzz", name, "--runs", "5000", "--seed", "1", "--jobs", "1", "--out", "out" + seed);
      assertThat(fuzzed.lastLine()).as("%s%n%s", fuzzed.err(), source).startsWith("Verdict: ");
      boolean isFaulty = fuzzed.exitCode() == 1;
      boolean isProved = ProverAlone.run(file, List.of(), STEPS_FOR_A_PROOF).isProved();
      assertThat(isProved && isFaulty).as("seed %d%n%s%n%s", seed, source, fuzzed.out()).isFalse();
      proved += isProved ? 1 : 0;
      faulty += isFaulty ? 1 : 0;
    }
    assertThat(proved).as("programs that were proved").isPositive();
    assertThat(faulty).as("programs with a fault").isPositive();
  }
}
