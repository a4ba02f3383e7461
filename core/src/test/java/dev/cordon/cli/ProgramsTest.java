package dev.cordon.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import tools.jackson.databind.JsonNode;

/** Runs every program under {@code tests/}. */
@Execution(ExecutionMode.CONCURRENT)
class ProgramsTest {
  private static final Path TESTS = Cordon.HOME.resolve("tests");
  private static final Map<String, String> EXPECTATION_BY_FOLDER =
      Map.of("pass", "true", "fail", "false(", "unknown", "unknown(", "run", "native");
  private static final Map<String, Integer> EXIT_CODE_BY_FOLDER =
      Map.of("pass", 0, "fail", 1, "unknown", 3);

  @TestFactory
  List<DynamicTest> programs(@TempDir Path scratch) throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    for (TestProgram program : TestProgram.under(TESTS)) {
      for (String model : modelsOf(program)) {
        String name = TESTS.relativize(program.file()) + " " + model;
        boolean isPinned = Files.exists(program.sibling("expected"));
        if (TestProgram.isSelected(isPinned ? name + " .expected" : name)) {
          tests.add(dynamicTest(name, () -> test(name, program, model, scratch)));
        }
      }
    }
    assertThat(tests).isNotEmpty();
    return tests;
  }

  /** For {@code make targets}, each program of {@code tests/run} on each board that it suits. */
  private static List<String> modelsOf(TestProgram program) {
    if (System.getProperty("cordon.boards", "").isEmpty()) {
      return program.models();
    }
    if (!program.expectation().equals("native")) {
      return List.of();
    }
    List<String> named = program.words("boards");
    return EmulatedBuild.boardsFor(program).stream()
        .filter(board -> named.isEmpty() || named.contains(board))
        .toList();
  }

  private static void test(String name, TestProgram program, String model, Path shared)
      throws IOException, InterruptedException {
    String folder = TESTS.relativize(program.file()).getName(0).toString();
    assertThat(program.expectation()).as(name).startsWith(EXPECTATION_BY_FOLDER.get(folder));
    Path scratch = Files.createTempDirectory(shared, "test");
    if (folder.equals("run")) {
      compareWithNative(name, program, model, scratch);
      return;
    }
    List<String> command = program.command("check", model);
    command.add("--fresh");
    command.addAll(List.of("--out", scratch.resolve("cordon-out").toString()));
    judgeCheck(name, program, command, EXIT_CODE_BY_FOLDER.get(folder));
    if (Files.exists(program.sibling("expected")) && model.equals(program.models().getFirst())) {
      compareReport(name, program, command);
    }
  }

  private static void judgeCheck(
      String name, TestProgram program, List<String> command, int exitCode) throws IOException {
    List<String> asJson = Stream.concat(command.stream(), Stream.of("--format", "json")).toList();
    Cordon.Answer answer = new Cordon(program.folder()).run(asJson, new byte[0]);
    String story = name + "\n" + answer.err() + answer.out().replaceAll("\\s+", " ");
    assertThat(answer.exitCode()).as("%s", story).isEqualTo(exitCode);
    assertThat(answer.json().get("verdict").asString())
        .as("%s", story)
        .isEqualTo(program.expectation());
    Set<String> kinds = new TreeSet<>();
    Set<String> places = new TreeSet<>();
    for (JsonNode finding : answer.json().get("findings")) {
      kinds.add(finding.get("kind").asString());
      places.add(Path.of(finding.get("file").asString()).getFileName() + ":" + finding.get("line"));
      Cordon.Answer replay = new Cordon(TESTS).run("replay", finding.get("saved").asString());
      assertThat(replay.lastLine()).as("%s: %s", name, replay).contains("still there");
    }
    if (program.header().containsKey("kind")) {
      assertThat(kinds).as("%s", story).hasSameElementsAs(program.words("kind"));
    }
    if (!program.faultPlaces().isEmpty()) {
      assertThat(places).as("%s", story).isEqualTo(program.faultPlaces());
    }
  }

  private static void compareReport(String name, TestProgram program, List<String> command)
      throws IOException {
    String report =
        new Cordon(program.folder())
            .run(command, new byte[0])
            .out()
            .replace(program.folder() + "/", "")
            .replaceAll("(?m)cordon replay .*$", "cordon replay FINDING")
            .replaceAll("(?m)\\d+\\.\\d+ s$", "TIME")
            .replaceAll("invariant of \\d+ cases?", "invariant of N cases");
    Path expected = program.sibling("expected");
    if (!System.getProperty("cordon.bless", "").isEmpty()) {
      Files.writeString(expected, report);
    }
    assertThat(report).as(name).isEqualTo(Files.readString(expected));
  }

  private static void compareWithNative(
      String name, TestProgram program, String model, Path scratch)
      throws IOException, InterruptedException {
    Path stdin = program.sibling("stdin");
    File input = Files.exists(stdin) ? stdin.toFile() : new File("/dev/null");
    List<String> nativeCommand = new ArrayList<>(program.words("arguments"));
    nativeCommand.addAll(
        0,
        TestProgram.isBoard(model)
            ? EmulatedBuild.command(program, model, scratch)
            : List.of(NativeBuild.executable(program, model, scratch).toString()));
    Cordon.Answer expected =
        HostCommand.run(new ProcessBuilder(nativeCommand).redirectInput(input), scratch);

    List<String> command = program.command("run", model);
    command.add("--");
    command.addAll(program.words("arguments"));
    Cordon.Answer actual =
        new Cordon(program.folder()).run(command, Files.readAllBytes(input.toPath()));
    assertThat(actual.err()).as(name).doesNotContain("error[", "incomplete[");
    assertThat(actual.out()).as("%s%n%s", name, actual.err()).isEqualTo(expected.out());
    assertThat(actual.exitCode()).as("%s%n%s", name, actual.err()).isEqualTo(expected.exitCode());
  }
}
