package dev.cordon.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Campaigns of a fixed number of runs on one worker, which always go the same way. */
class FuzzTest {
  private static final String INCLUDES =
      """
      #include <assert.h>
      #include <stdint.h>
      #include <stdio.h>
      #include <stdlib.h>
      #include <string.h>
      #define TARGET int LLVMFuzzerTestOneInput(const char *data, size_t size)
      int __VERIFIER_nondet_int(void);
      """;

  /** Only the bytes s, 0xe9, ", \, m and e fail, and no comparison gives them away. */
  private static final String SECRET =
      """
      TARGET {
        uint64_t hash = 0;
        for (size_t i = 0; i < size; i++) hash = hash * 1000003 + (uint8_t)data[i];
        assert(hash != ((((115ull * 1000003 + 0xe9) * 1000003 + 34) * 1000003 + 92) * 1000003 + 109) * 1000003 + 101);
        return 0;
      }
      """;

  private static final byte[] SECRET_BYTES = "s\u00e9\"\\me".getBytes(ISO_8859_1);

  private final Path folder;
  private final Cordon cordon;

  FuzzTest(@TempDir Path folder) {
    this.folder = folder;
    cordon = new Cordon(folder);
  }

  @Test
  void reportsEachFaultOnceAndShrunk() throws IOException {
    write(
        """
        static char *table;
        int LLVMFuzzerInitialize(int *argc, char ***argv) { table = strdup(*argc ? **argv : ""); return 0; }
        TARGET {
          uint32_t magic;
          char name[32] = "";
          assert(table);
          if (size < 4) return 0;
          memcpy(&magic, data, 4);
          memcpy(name, data, size < 31 ? size : 31);
          if (magic == 0x21706f70) free(name);
          if (!strcmp(name, "open sesame")) return data[size];
          if (size >= 6 && !memcmp(data, "forget", 6)) return !malloc(1);
          return 0;
        }
        """);
    Cordon.Answer answer = fuzz(20_000);
    assertThat(answer.exitCode()).isEqualTo(1);
    assertThat(answer.json().get("findings"))
        .extracting(found -> found.get("line") + " " + found.at("/input/data").asString())
        .containsExactlyInAnyOrder("11 \"pop!\"", "12 \"open sesame\"", "13 \"forget\"");
    assertThat(answer.err().lines().filter(line -> line.contains(": found "))).hasSize(3);
    for (JsonNode finding : answer.json().get("findings")) {
      assertThat(cordon.run("replay", finding.get("saved").asString()).exitCode()).isEqualTo(1);
    }
    assertThat(contents("cordon-out/crashes"))
        .containsExactlyInAnyOrder("pop!", "open sesame", "forget");
  }

  @Test
  void fuzzesStandardInputFilesAndChoices() throws IOException {
    write(
        """
        int main(void) {
          char line[16];
          int number;
          FILE *file = fopen("settings", "r");
          if (file && fgets(line, sizeof line, file)) assert(strcmp(line, "mode=7\\n"));
          if (scanf("%d", &number) == 1) assert(number != 31337);
          if (__VERIFIER_nondet_int() == 1000412) assert(__VERIFIER_nondet_int() != -77777);
          if (file) fclose(file);
        }
        """);
    assertThat(lines(fuzz(30_000))).containsExactlyInAnyOrder(6, 7, 8);
  }

  @Test
  void noticesAForbiddenCall() throws IOException {
    write(
        """
        void reach_error(void) {}
        int main(void) {
          if (__VERIFIER_nondet_int() == 123456) reach_error();
        }
        """);
    cordon.write("call.prp", "CHECK( init(main()), LTL(G ! call(reach_error())) )\n");
    Cordon.Answer answer = fuzz(1_000, "--property", "call.prp");
    assertThat(answer.json().get("verdict").asString()).isEqualTo("false(unreach-call)");
    assertThat(lines(answer)).containsExactly(4);
    assertThat(lines(fuzz(1_000))).isEmpty();
  }

  @Test
  void goesOnAfterHangsAndExhaustion() throws IOException {
    write(
        """
        static int deep(int n) { return deep(n + 1) + 1; }
        TARGET {
          if (size == 1) while (data[0] == 'L') {}
          if (size == 2 && data[0] == 'D') deep(0);
          if (size == 3 && data[0] == 'M') free(malloc(1ul << 33));
          assert(size != 4 || memcmp(data, "last", 4));
          return 0;
        }
        """);
    cordon.write("seeds/loop", "L");
    Cordon.Answer answer = fuzz(5_000, "--corpus", "seeds");
    assertThat(lines(answer)).containsExactlyInAnyOrder(2, 7);
    assertThat(answer.json().get("doubts").toString()).contains("more memory", "cordon-out/hangs/");
  }

  @ParameterizedTest
  @ValueSource(strings = {"seeds/nested/3f786850", "seeds/default/queue/id:000001,src:000000"})
  void startsFromTheCorpusOfAnotherFuzzer(String name) throws IOException {
    write(SECRET);
    cordon.write("seeds/default/fuzzer_setup", "afl-fuzz");
    cordon.write("seeds/default/queue/.state/auto_extras/auto_000000", "");
    Files.write(cordon.write(name, ""), SECRET_BYTES);
    List<String> before = contents("seeds");
    assertThat(lines(fuzz(0))).isEmpty();
    assertThat(lines(fuzz(0, "--corpus", "seeds"))).containsExactly(5);
    assertThat(contents("seeds")).isEqualTo(before);
  }

  @Test
  void usesADictionaryAndRemembersTheFault() throws IOException {
    write(SECRET);
    cordon.write("words.dict", "\ufeff# words\r\n\r\n  magic@1 = \"s\\xE9\\\"\\\\me\" \r\n\"x\"");
    assertThat(lines(fuzz(5_000))).isEmpty();
    assertThat(lines(fuzz(5_000, "--dict", "words.dict"))).containsExactly(5);
    assertThat(lines(fuzz(0))).containsExactly(5);
  }

  @Test
  void namesWhatIsWrongWithHints() throws IOException {
    write(SECRET);
    cordon.write("words.dict", "\"fine\"\nbare\n");
    cordon.write("seeds/later", "\0cordon input\n\0\0\0\7");
    assertRefused("words.dict:2: expected \"word\"", "--dict", "words.dict");
    assertRefused("later is damaged or from a later version", "--corpus", "seeds");
    assertRefused("absent is not a folder", "--corpus", "absent");
  }

  @Test
  void writesLinesAndBranchesAsLcov() throws IOException {
    write(
        """
        static int never(int n) {
          return n > 3 ? n + 1 : 7 * n;
        }
        TARGET {
          if (size > 8)
            return never(size);
          return 0;
        }
        """);
    Cordon.Answer answer = fuzz(500, "--max-length", "8");
    assertThat(answer.exitCode()).isZero();
    assertThat(answer.json().get("executions").asLong()).isEqualTo(500);
    assertThat(Files.readAllLines(folder.resolve("cordon-out/lcov.info")))
        .containsSubsequence(
            "SF:" + folder.resolve("target.c"),
            "FNDA:1,LLVMFuzzerTestOneInput",
            "FNDA:0,never",
            "BRDA:3,0,0,-",
            "BRDA:6,0,0,0",
            "BRDA:6,0,1,1",
            "BRF:4",
            "BRH:1",
            "DA:3,0",
            "DA:6,1",
            "DA:7,0",
            "DA:8,1",
            "end_of_record");
  }

  @Test
  void theSeedDecidesTheCampaign() throws IOException {
    Files.copy(Cordon.HOME.resolve("benchmarks/speed/json_tokens.c"), folder.resolve("target.c"));
    fuzz(30_000, "--seed", "7", "--out", "one");
    fuzz(30_000, "--seed", "7", "--out", "again");
    fuzz(30_000, "--seed", "8", "--out", "other");
    assertThat(contents("one/corpus"))
        .hasSizeGreaterThan(50)
        .isEqualTo(contents("again/corpus"))
        .isNotEqualTo(contents("other/corpus"));
  }

  @Test
  void keepsOnlyTheShortestInputForEachFeature() throws IOException {
    write("TARGET { if (size && data[0] == 'k') puts(\"key\"); return 0; }\n");
    cordon.write("seeds/long", "k" + "y".repeat(100));
    fuzz(30_000, "--corpus", "seeds");
    assertThat(contents("cordon-out/corpus"))
        .hasSize(3)
        .contains("", "k")
        .allMatch(content -> content.length() <= 1);
  }

  @Test
  void workersShareTheRuns() throws IOException {
    write(SECRET);
    JsonNode report =
        cordon.run("fuzz", "target.c", "--jobs=2000", "--runs=5001", "--format=json").json();
    assertThat(report.get("executions").asLong()).isEqualTo(5_001);
    assertThat(report.get("verdict").asString()).isEqualTo("unknown(bounded)");
  }

  private void write(String source) throws IOException {
    cordon.write("common.h", INCLUDES);
    cordon.write("target.c", "#include \"common.h\"\n" + source);
  }

  private Cordon.Answer fuzz(int runs, String... options) {
    List<String> command =
        new ArrayList<>(List.of("fuzz", "target.c", "--jobs=1", "--format=json", "--runs=" + runs));
    command.addAll(List.of(options));
    return cordon.run(command, new byte[0]);
  }

  private void assertRefused(String message, String... options) {
    Cordon.Answer answer = fuzz(1, options);
    assertThat(answer.err()).contains(message);
    assertThat(answer.exitCode()).isEqualTo(2);
  }

  private static List<Integer> lines(Cordon.Answer answer) {
    return answer.json().get("findings").valueStream().map(f -> f.get("line").asInt()).toList();
  }

  private List<String> contents(String name) throws IOException {
    List<String> contents = new ArrayList<>();
    try (Stream<Path> files = Files.walk(folder.resolve(name))) {
      for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
        contents.add(Files.readString(file, ISO_8859_1));
      }
    }
    return contents;
  }
}
