package dev.cordon.jit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cordon.jit.compiler.CompiledProgram;
import dev.cordon.property.Property;
import dev.cordon.property.Settings;
import dev.cordon.property.Specification;
import dev.cordon.target.DataModel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a fuzzer relies on, beyond agreement with the interpreter. */
class JitMachineTest {
  private static final String INCLUDES =
      """
      #include <assert.h>
      #include <stdint.h>
      #include <stdio.h>
      #include <stdlib.h>
      #include <string.h>
      #define TARGET int LLVMFuzzerTestOneInput(const char *data, size_t size)
      """;

  private static final int LINES_BEFORE = (int) INCLUDES.lines().count();

  private final Path scratch;

  JitMachineTest(@TempDir Path scratch) {
    this.scratch = scratch;
  }

  @Test
  void preparesOnceAndUndoesEachRun() throws IOException {
    CompiledProgram program =
        compile(
            """
            static struct { int runs; char text[3000]; } state, *alias = &state;
            static char *block, *other;
            int LLVMFuzzerInitialize(void) { block = calloc(1, 2000); other = malloc(1); puts("ready"); return 0; }
            TARGET {
              assert(alias->runs++ == 0 && !state.text[2999] && !alias->text[1500] && !block[1000]);
              memset(state.text, 1, sizeof state.text);
              block[1000] = 1;
              if (size == 1) free(block);
              if (size == 2) other = NULL;
              return 0;
            }
            """);
    StringBuilder printed = new StringBuilder();
    try (JitMachine machine =
        program.newMachine((_, bytes) -> printed.append(new String(bytes, ISO_8859_1)))) {
      assertThat(runAll(machine, "", "f", "", "ll", "f", ""))
          .containsExactly(
              RunEnding.OK,
              RunEnding.OK,
              RunEnding.OK,
              RunEnding.SUSPECTED,
              RunEnding.OK,
              RunEnding.OK);
    }
    assertThat(printed).hasToString("ready\n");
  }

  @Test
  void budgetsEndRuns() throws IOException {
    CompiledProgram program =
        compile(
            """
            static int deep(int n) { return deep(n + 1) + 1; }
            static long wide(int n) { return n ? wide(n - 1) + wide(n - 1) : 1; }
            TARGET {
              if (size == 1) for (;;) {}
              if (size == 2) while (size) size = 2;
              if (size == 3) wide(60);
              if (size == 4) deep(0);
              if (size == 5) malloc(1 << 30);
              return 0;
            }
            """);
    try (JitMachine machine = program.newMachine()) {
      assertThat(runAll(machine, "", "1", "22", "333", "4444", "55555", ""))
          .containsExactly(
              RunEnding.OK,
              RunEnding.HANG,
              RunEnding.HANG,
              RunEnding.HANG,
              RunEnding.EXHAUSTED,
              RunEnding.EXHAUSTED,
              RunEnding.OK);
    }
  }

  @Test
  void noticesFarJumpsAndOldPointers() throws IOException {
    CompiledProgram program =
        compile(
            """
            static char *volatile stored;
            TARGET {
              char one[8] = "", two[8] = "", *block = malloc(8);
              free(block);
              stored = (char *)(((uintptr_t)one | 0xabcul << 48) & 0xfffffffffffful);
              if (size >= 8 && size < 64) stored = one + (1ul << size);
              if (size == 1) { volatile long gap = two - one; stored = one + gap; }
              if (size == 2) { for (int i = 0; i < 300000; i++) free(malloc(8)); stored = block; }
              if (size == 3) stored = (char *)INTPTR_MAX;
              *(int *)stored = 1;
              return 0;
            }
            """);
    try (JitMachine machine = program.newMachine()) {
      assertThat(machine.run(data(""))).isEqualTo(RunEnding.OK);
      for (int size = 1; size < 64; size += size == 3 ? 5 : 1) {
        assertThat(machine.run(data("x".repeat(size))))
            .as("%d", size)
            .isEqualTo(RunEnding.SUSPECTED);
        assertThat(machine.suspicion().property()).isEqualTo(Property.VALID_DEREF);
        assertThat(machine.suspicion().at().line()).isEqualTo(LINES_BEFORE + 10);
      }
    }
  }

  @ParameterizedTest
  @EnumSource(DataModel.class)
  void hasRoomForManyObjectsAndThenForLargeOnes(DataModel model) throws IOException {
    String source =
        """
        static struct { char name[4]; } records[250000];
        static char *kept[250000];
        TARGET {
          int count = size == 3 ? 4000 : 250000;
          for (int i = 0; i < count; i++) {
            kept[i] = size == 2 ? records[i].name : malloc(200);
            for (int j = 0; size == 3 && j < 200; j++) free(malloc(8));
          }
          char *large = NULL;
          for (int i = 0; i < 3; i++) { free(large); large = malloc(10 << 20); }
          for (int i = 0; i < count; i++) *kept[i] = large[40 * i] = 1;
          if (*data == 'o') kept[count - 1][size == 2 ? 4 : 200] = 1;
          for (int i = 0; size != 2 && i < count; i++) { free(kept[i]); kept[i] = NULL; }
          free(large);
          return *data == 'd' && large[5 << 20];
        }
        """;
    RunLimits limits =
        new RunLimits(
            100_000_000, 500, RunLimits.DEFAULT.heapBytes(), RunLimits.DEFAULT.stackBytes(), 2);
    try (JitMachine machine = compile(source, model, limits).newMachine()) {
      assertThat(runAll(machine, "o", "oo", "ooo", "d", "dd", "ddd"))
          .containsOnly(RunEnding.SUSPECTED);
      assertThat(runAll(machine, "b", "mm", "sss")).containsOnly(RunEnding.OK);
    }
  }

  @Test
  void noticesFarJumpsOf32BitPointers() throws IOException {
    String source =
        """
        static char *volatile stored;
        TARGET {
          char *blocks[100];
          for (int i = 0; i < 100; i++) blocks[i] = calloc(16, 1);
          char *one = blocks[50];
          volatile int gap = blocks[51] - one, jump = size >= 4 ? 1u << size : 0;
          stored = one + (size == 1 ? gap : *data == '-' ? -jump : jump);
          if (size == 2) { free(one); for (int i = 0; i < 250000; i++) free(malloc(16)); }
          if (size == 3) one[gap] = 1;
          *stored = 1;
          for (int i = 0; i < 100; i++) free(blocks[i]);
          return 0;
        }
        """;
    try (JitMachine machine = compile(source, DataModel.ILP32, RunLimits.DEFAULT).newMachine()) {
      for (int size = 1; size < 32; size++) {
        for (String sign : List.of("+", "-")) {
          assertThat(machine.run(data(sign.repeat(size))))
              .as("%s%d", sign, size)
              .isEqualTo(RunEnding.SUSPECTED);
          assertThat(machine.suspicion().at().line())
              .isEqualTo(LINES_BEFORE + (size == 3 ? 9 : 10));
        }
      }
    }
  }

  @Test
  void leavesNumbersAloneThatLookLike32BitPointers() throws IOException {
    String source =
        """
        static volatile unsigned left, right;
        TARGET {
          static char *blocks[1000];
          for (int i = 0; i < 1000; i++) blocks[i] = malloc(40000);
          unsigned state = 1;
          for (int i = 0; i < 200000; i++) {
            left = state = state * 1664525 + 1013904223;
            right = state = state * 1664525 + 1013904223;
            assert((left < right) == ((double)left < (double)right));
            assert(left - right + right == left);
          }
          return 0;
        }
        """;
    try (JitMachine machine = compile(source, DataModel.ILP32, RunLimits.DEFAULT).newMachine()) {
      assertThat(machine.run(data(""))).isEqualTo(RunEnding.OK);
    }
  }

  @Test
  void tellsEdgesComparisonsAndWords() throws IOException {
    CompiledProgram program =
        compile(
            """
            TARGET {
              for (size_t i = 0; i < size; i++)
                if (data[i] == 'k')
                  putchar('!');
              return size == 4 && !memcmp(data, "word", 4);
            }
            """);
    List<String> heard = new ArrayList<>();
    ComparisonListener listener =
        new ComparisonListener() {
          @Override
          public void numbers(int site, int bits, long left, long right) {
            heard.add(left + "=" + right);
          }

          @Override
          public void bytes(int site, byte[] left, int leftLength, byte[] right, int rightLength) {
            heard.add(
                new String(left, 0, leftLength, ISO_8859_1)
                    + "="
                    + new String(right, 0, rightLength, ISO_8859_1));
          }
        };
    try (JitMachine machine = program.newMachine()) {
      assertThat(machine.trace(data("kkak"), listener)).isEqualTo(RunEnding.OK);
      assertThat(machine.run(data("k"))).isEqualTo(RunEnding.OK);
      List<Integer> counts = new ArrayList<>();
      for (int edge = 0; edge < program.edgeCount(); edge++) {
        if (program.edges().get(edge).lines().stream()
            .anyMatch(at -> at.line() == LINES_BEFORE + 4)) {
          counts.add((int) machine.counters()[edge]);
        }
      }
      assertThat(counts).containsExactly(4);
    }
    assertThat(heard).contains("97=107", "kkak=word");
    assertThat(program.dictionary()).contains("word", "k");
  }

  private CompiledProgram compile(String source) throws IOException {
    return compile(
        source,
        DataModel.LP64,
        new RunLimits(2_000_000, 500, 1 << 20, RunLimits.DEFAULT.stackBytes(), 2));
  }

  private CompiledProgram compile(String source, DataModel model, RunLimits limits)
      throws IOException {
    Settings settings = Settings.of(Specification.strictDefault());
    return new CompiledProgram(
        TestSources.link(scratch, INCLUDES + source, model), settings, limits);
  }

  private static List<RunEnding> runAll(JitMachine machine, String... inputs) {
    return List.of(inputs).stream().map(input -> machine.run(data(input))).toList();
  }

  private static InputSource data(String bytes) {
    return new RecordedInput(RecordedInput.streams(Map.of("data", bytes)));
  }
}
