package dev.cordon.jit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.cordon.cli.RandomProgram;
import dev.cordon.ir.Program;
import dev.cordon.property.Property;
import dev.cordon.property.Specification;
import dev.cordon.target.DataModel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Seeded random programs print the same and fail alike, compiled and interpreted. */
class RandomProgramsAgreeTest {
  private static final int SEEDS = Integer.getInteger("cordon.seeds", 12);
  private static final int INPUTS = 25;
  private static final List<String> ARGUMENTS = List.of("program");
  private static final Specification MEMORY_SAFETY =
      new Specification(
          Set.of(Property.VALID_DEREF, Property.VALID_FREE), Specification.Rules.STRICT);

  @TestFactory
  List<DynamicTest> arithmetic(@TempDir Path scratch) {
    return IntStream.range(0, SEEDS)
        .mapToObj(seed -> dynamicTest("seed " + seed, () -> compareArithmetic(seed, scratch)))
        .toList();
  }

  @TestFactory
  List<DynamicTest> memory(@TempDir Path scratch) {
    return IntStream.range(0, SEEDS)
        .mapToObj(seed -> dynamicTest("seed " + seed, () -> compareMemory(seed, 30, scratch)))
        .toList();
  }

  @Test
  void functionThatNeedsSeveralMethods(@TempDir Path scratch) throws IOException {
    compareMemory(0, 700, scratch);
  }

  private static void compareArithmetic(int seed, Path scratch) throws IOException {
    String main = "#include <stdio.h>\nint main(void) { printf(\"%llu\", compute(getchar())); }\n";
    try (BothExecutors both = executors(seed, RandomProgram.source(seed) + main, scratch)) {
      for (String stdin : List.of("", "a", "\u00fe")) {
        assertThat(both.compareOutput(ARGUMENTS, stdin)).isEqualTo(RunEnding.OK);
      }
    }
  }

  private static void compareMemory(int seed, int statements, Path scratch) throws IOException {
    Random random = new Random(seed);
    try (BothExecutors both =
        executors(seed, RandomMemoryProgram.source(seed, statements), scratch)) {
      for (int input = 0; input < INPUTS; input++) {
        StringBuilder stdin = new StringBuilder();
        for (int i = 0; i < 256; i++) {
          stdin.append(
              (char) (random.nextInt(8 * statements) < input ? 0 : random.nextInt(1, 256)));
        }
        RunEnding ending = both.compareOutput(ARGUMENTS, stdin.toString());
        assertThat(ending)
            .isIn(input == 0 ? List.of(RunEnding.OK) : List.of(RunEnding.OK, RunEnding.SUSPECTED));
      }
    }
  }

  private static BothExecutors executors(int seed, String source, Path scratch) throws IOException {
    Program program =
        TestSources.link(scratch, source, seed % 3 == 2 ? DataModel.ILP32 : DataModel.LP64);
    Specification specification = seed % 4 == 3 ? MEMORY_SAFETY : Specification.strictDefault();
    return new BothExecutors("seed " + seed, program, TestSources.settings(specification));
  }
}
