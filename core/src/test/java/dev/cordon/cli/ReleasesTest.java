package dev.cordon.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What earlier releases stored opens whole, and means what their own reports said. */
@ParameterizedClass
@MethodSource("releases")
@Execution(ExecutionMode.CONCURRENT)
class ReleasesTest {
  private static final Path RELEASES = Cordon.HOME.resolve("tests/releases");
  private static final List<String> FAULT = List.of("entry", "kind", "function", "file", "line");
  private static final List<String> ROW = List.of("name", "expected", "verdict", "outcome");

  private final Path release;

  @TempDir Path folder;

  ReleasesTest(String release) {
    this.release = RELEASES.resolve(release);
  }

  static List<String> releases() throws IOException {
    try (Stream<Path> folders = Files.list(RELEASES)) {
      return folders.filter(Files::isDirectory).map(f -> f.getFileName().toString()).toList();
    }
  }

  @BeforeEach
  void copyTheRelease() throws IOException {
    for (Path file : filesUnder(release)) {
      Path copy = folder.resolve(release.relativize(file));
      Files.createDirectories(copy.getParent());
      String bytes = Files.readString(file, ISO_8859_1);
      Files.writeString(copy, bytes.replace("@FOLDER@", folder.toString()), ISO_8859_1);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "arguments",
        "orders",
        "outside",
        "command",
        "narrow",
        "residue",
        "addresses",
        "nondet",
        "leak",
        "target",
        "typed"
      })
  void aFindingReplaysOnTheSameInput(String name) throws IOException {
    JsonNode findings = report(name).get("findings");
    assertThat(findings)
        .isNotEmpty()
        .hasSameSizeAs(filesUnder(folder.resolve("stored/" + name + "/findings")));
    for (JsonNode finding : findings) {
      assertReplaysAs(finding.get("saved").asString(), finding);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "nondet, witness.graphml",
    "nondet, witness.yml",
    "residue, witness.graphml",
    "residue, witness.yml",
    "leak, witness.graphml"
  })
  void aWitnessReplaysOnTheSameInput(String name, String witness) {
    assertReplaysAs("stored/" + name + "/" + witness, report(name).get("findings").get(0));
  }

  /** With a single run of its own, a campaign can get its faults and branches only from files. */
  @ParameterizedTest
  @CsvSource({"target, LLVMFuzzerTestOneInput", "typed, handle"})
  void aCampaignResumesWithItsCrashesAndCoverage(String name, String entry) throws IOException {
    Path out = folder.resolve("stored/" + name);
    List<Path> stored = filesUnder(out);
    Path lcov = out.resolve("lcov.info");
    List<String> coverage = Files.readAllLines(lcov);
    Files.delete(lcov);

    JsonNode resumed =
        json(
            1,
            "fuzz",
            name + ".c",
            "--entry",
            entry,
            "--any-state",
            "--runs=1",
            "--jobs=1",
            "--out=" + out);

    JsonNode findings = report(name).get("findings");
    assertThat(fields(resumed.get("findings"), FAULT)).isEqualTo(fields(findings, FAULT));
    assertThat(resumed.get("findings").findValues("input")).isEqualTo(findings.findValues("input"));
    assertThat(Files.readAllLines(lcov)).isEqualTo(coverage);
    assertThat(filesUnder(out)).containsAll(stored);
  }

  @ParameterizedTest
  @CsvSource({"arguments.c, arguments", "orders.adb, orders"})
  void aBaselineKnowsItsFindings(String source, String name) {
    for (String format : List.of(".json", ".sarif")) {
      String baseline = "stored/reports/" + name + format;
      JsonNode findings =
          json(
                  0,
                  "check",
                  source,
                  "--all-entries",
                  "--any-state",
                  "--timeout=120",
                  "--baseline",
                  baseline)
              .get("findings");
      assertThat(fields(findings, FAULT))
          .containsExactlyInAnyOrderElementsOf(fields(report(name).get("findings"), FAULT));
      assertThat(findings).allMatch(finding -> finding.get("known").asBoolean());
    }
  }

  /**
   * Another build runs the tasks again. It also writes the journal anew with the lines that it
   * could read, so an answer that is still there was understood.
   */
  @Test
  void aBatchResumesAndKeepsItsAnswers() throws IOException {
    Path batch = folder.resolve("stored/tasks/batch");
    JsonNode rows = JsonMapper.shared().readTree(batch.resolve("results.json")).get("tasks");
    List<String> answers = answersIn(batch.resolve("journal.jsonl"));
    assertThat(answers).hasSameSizeAs(rows);

    JsonNode resumed = json(0, "batch", "tasks.tsv", "--jobs=1", "--out=stored/tasks");

    // A task that had no answer may have one now.
    List<String> before = fields(rows, ROW);
    assertThat(fields(resumed.get("tasks"), ROW))
        .hasSameSizeAs(before)
        .containsAll(before.stream().filter(row -> !row.contains("unknown")).toList());
    assertThat(answersIn(batch.resolve("journal.jsonl"))).containsAll(answers);
    List<JsonNode> saved = rows.valueStream().flatMap(r -> r.get("saved").valueStream()).toList();
    assertThat(saved).isNotEmpty();
    for (JsonNode file : saved) {
      assertThat(json(1, "replay", file.asString()).get("replay").asString())
          .isEqualTo("reproduced");
    }
  }

  private void assertReplaysAs(String file, JsonNode finding) {
    JsonNode replay = json(1, "replay", file);
    assertThat(replay.get("replay").asString()).as(file).isEqualTo("reproduced");
    assertThat(fields(replay.get("findings"), FAULT))
        .as(file)
        .isEqualTo(fields(List.of(finding), FAULT));
    assertThat(withoutZeros(replay.get("findings").get(0).get("input")))
        .as("input of %s", file)
        .isEqualTo(withoutZeros(finding.get("input")));
    for (String field : List.of("property", "detail", "fingerprint")) {
      assertThat(replay.get("findings").get(0).get(field))
          .as("%s of %s", field, file)
          .isEqualTo(finding.get(field));
    }
  }

  /** A report may leave out the members that are zero. */
  private static String withoutZeros(JsonNode input) {
    String zero = "\\.\\w+ = (0|NULL)";
    return input.toString().replaceAll(zero + ", |, " + zero + "(?=})", "");
  }

  private JsonNode json(int exitCode, String... arguments) {
    List<String> command = new ArrayList<>(List.of(arguments));
    command.add("--format=json");
    Cordon.Answer answer = new Cordon(folder).run(command, new byte[0]);
    assertThat(answer.exitCode()).as("%s: %s", command, answer).isEqualTo(exitCode);
    return answer.json();
  }

  private JsonNode report(String name) {
    return JsonMapper.shared().readTree(folder.resolve("stored/reports/" + name + ".json"));
  }

  private static List<String> answersIn(Path journal) throws IOException {
    return fields(
        Files.readAllLines(journal).stream().map(JsonMapper.shared()::readTree).toList(),
        List.of("id", "name", "verdict", "message", "assumptions", "saved", "millis"));
  }

  /** The named fields of each object, as one line of text. */
  private static List<String> fields(Iterable<JsonNode> objects, List<String> names) {
    List<String> lines = new ArrayList<>();
    for (JsonNode object : objects) {
      String line = names.stream().map(object::required).toList().toString();
      // The input of a fuzz target was taken for a global.
      lines.add(
          object.path("message").asString("").endsWith("input 'data'")
              ? line.replace("global-buffer", "heap-buffer")
              : line);
    }
    return lines;
  }

  private static List<Path> filesUnder(Path root) throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      return files.filter(Files::isRegularFile).toList();
    }
  }
}
