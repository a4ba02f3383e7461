package dev.cordon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import tools.jackson.databind.JsonNode;

/** Runs {@code cordon compare}. Tools that need not be installed must be right or say so. */
@Execution(ExecutionMode.CONCURRENT)
class CompareTest {
  @TempDir Path folder;

  @Test
  void comparesAProjectOfAdaAndC() throws IOException {
    String project = Cordon.HOME.resolve("tests/compare/telemetry/telemetry.gpr").toString();
    Cordon.Answer answer = compare(project, "--all-entries");
    assertThat(answer.exitCode()).as(answer.err()).isEqualTo(1);
    assertThat(answer.err()).contains("executed on this machine");

    JsonNode overflow = row(answer, "Frames.Send_Label");
    assertThat(results(overflow, "cordon", "plain", "asan", "ubsan", "cheri"))
        .containsExactly("found", "missed", "found", "missed", "found");
    assertThat(overflow.at("/notes/asan").asString()).isEqualTo("heap-buffer-overflow (wire.c:10)");
    assertIfInstalled(overflow, "valgrind", "found");
    assertIfInstalled(overflow, "msan", "missed");

    JsonNode failedCheck = row(answer, "Frames.Gain");
    assertThat(results(failedCheck, "cordon", "plain", "asan", "cheri", "msan"))
        .containsExactly("found", "found", "found", "found", "unavailable");

    assertThat(results(row(answer, "Frames.Marked"), "cordon", "plain", "asan", "cheri"))
        .containsOnly("found");

    JsonNode safe = row(answer, "Frames.Checksum");
    assertThat(results(safe, "cordon", "plain", "asan", "ubsan", "cheri", "cheri-revocation"))
        .containsOnly("clean");
    assertIfInstalled(safe, "valgrind", "clean");
    assertIfInstalled(safe, "msan", "clean");
    assertThat(Files.readAllLines(folder.resolve("cordon-out/compare.csv"))).hasSize(5);
  }

  @Test
  void modelsCheriAndCountsOnlyTheFaultItself() throws IOException {
    new Cordon(folder)
        .write(
            "faults.c",
            """
            #include <stdlib.h>
            #include <string.h>
            struct pair { char name[4]; int count; };
            int in_padding(void) { static char big[4097]; int at = 4100; return big[at]; }
            void past_padding(void) { static char big[4097]; for (int i = 0; i < 5000; i++) big[i] = 1; }
            void in_struct(void) { struct pair p; memset(p.name, 0, 5); }
            void quarantined(void) { char *p = malloc(1); free(p); *p = 0; }
            void revoked(void) { char *p = malloc(9 << 20); free(p); free(malloc(1)); *p = 0; }
            void freed_twice(void) { char *p = malloc(1); free(p); free(p); }
            void leaks(void) { malloc(3); }
            void crashes_later(void) {
              struct pair p = {"", 0};
              memset(p.name, 1, 5);
              if (p.count) *(int *)0 = 1;
            }
            """);
    Cordon.Answer answer = compare("faults.c", "--all-entries");
    assertThat(cheri(answer, "in_padding")).containsExactly("missed", "missed", "missed");
    assertThat(cheri(answer, "past_padding")).containsExactly("found", "found", "found");
    assertThat(cheri(answer, "in_struct")).containsExactly("missed", "found", "found");
    assertThat(cheri(answer, "quarantined")).containsExactly("missed", "missed", "missed");
    assertThat(cheri(answer, "revoked")).containsExactly("missed", "missed", "found");
    assertThat(cheri(answer, "freed_twice")).containsExactly("missed", "missed", "found");
    assertThat(results(row(answer, "freed_twice"), "plain", "asan")).containsOnly("found");
    assertIfInstalled(row(answer, "leaks"), "valgrind", "found");

    JsonNode later = row(answer, "crashes_later");
    assertThat(results(later, "plain", "asan", "cheri")).containsOnly("missed");
    assertThat(later.at("/notes/asan").asString()).contains("something else", "faults.c:14");
  }

  @Test
  void measuresDiscoveryAndKeepsTheUsersTextAsText() throws IOException {
    String name = "=1+2,\"<b>é' x.c";
    new Cordon(folder)
        .write(
            name,
            """
            #include <stdlib.h>
            void poke(unsigned char at) { char *p = malloc(8); if (at < 24) p[at] = 1; free(p); }
            """);
    Cordon.Answer answer = compare(name, "--entry=poke", "--trials=2", "--trial-time=120");
    JsonNode discovery = row(answer, "poke").get("discovery");
    for (String searcher : List.of("cordon-fuzzer", "cordon-solver", "libfuzzer", "afl")) {
      JsonNode trials = discovery.get(searcher);
      if (trials.has("unavailable") && !searcher.startsWith("cordon")) {
        assertThat(trials.get("unavailable").asString()).startsWith("install ");
      } else {
        assertThat(trials.get("found").asInt()).as(searcher).isEqualTo(2);
        assertThat(trials.at("/executions/median").asLong()).as(searcher).isPositive();
      }
    }
    assertThat(folder.resolve("cordon-out/compare.csv"))
        .content()
        .contains(",\"'=1+2,\"\"<b>é' x.c:2\",");
    assertThat(folder.resolve("cordon-out/compare.html"))
        .content()
        .contains("=1+2,&quot;&lt;b&gt;é' x.c:2", "<svg")
        .doesNotContain("<b>", "<script", "src=", "href=");
  }

  private Cordon.Answer compare(String... arguments) {
    List<String> words =
        Stream.concat(Stream.of("compare", "--format=json"), Stream.of(arguments)).toList();
    return new Cordon(folder).run(words, new byte[0]);
  }

  private static JsonNode row(Cordon.Answer answer, String entry) {
    return answer
        .json()
        .path("rows")
        .valueStream()
        .filter(row -> row.get("entry").asString().equals(entry))
        .findFirst()
        .orElseThrow(() -> new AssertionError(answer.out() + answer.err()));
  }

  private static List<String> results(JsonNode row, String... detectors) {
    return Stream.of(detectors).map(each -> row.at("/results/" + each).asString()).toList();
  }

  private static List<String> cheri(Cordon.Answer answer, String entry) {
    return results(row(answer, entry), "cheri", "cheri-subobject", "cheri-revocation");
  }

  private static void assertIfInstalled(JsonNode row, String detector, String expected) {
    boolean isMissing = row.at("/notes/" + detector).asString("").startsWith("install ");
    assertThat(results(row, detector))
        .as(row.toString())
        .containsExactly(isMissing ? "unavailable" : expected);
  }
}
