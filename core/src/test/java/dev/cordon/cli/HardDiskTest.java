package dev.cordon.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cordon.project.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A full disk, damaged files and runs that share folders cost no finding and no earlier file. */
class HardDiskTest {
  private static final String FOUND = "Verdict: false(valid-deref)";
  private static final String CHECK = "check pool.c --timeout=120 --jobs=1";
  private static final String FUZZ = "fuzz pool.c --timeout=120 --jobs=1 --runs=3000";

  /** No file may grow. The pipe, which has no such limit, takes the output. */
  private static final String WITHOUT_ROOM =
      "set -o pipefail; (ulimit -f 0; exec \"$@\") 2>&1 | cat";

  /** A name that no cache has seen. */
  private final String mark = "m" + UUID.randomUUID().toString().replace('-', '_');

  @TempDir Path folder;
  private Cordon cordon;

  @BeforeEach
  void writePool() throws IOException {
    cordon = new Cordon(folder);
    cordon.write(
        "pool.c",
        "int rand(void), " + mark + ";\nint main() { return rand() == 412 ? *(int *)0 : 0; }\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {CHECK, FUZZ})
  void aFullDiskStillShowsTheFinding(String command) throws Exception {
    launch("exec \"$@\"", command + " --report=report.json");
    String earlier = Files.readString(folder.resolve("report.json"));

    Cordon.Answer answer = launch(WITHOUT_ROOM, command + " --out=full");
    assertThat(answer.out()).contains("cannot save findings in full", "rand => 412", FOUND);
    assertThat(answer.exitCode()).isEqualTo(1);

    answer = launch(WITHOUT_ROOM, command + " --report=report.json");
    assertThat(answer.out()).contains("cannot write the report", FOUND).doesNotContain("Exception");
    assertThat(answer.exitCode()).isEqualTo(2);
    assertThat(folder.resolve("report.json")).hasContent(earlier);
    assertThat(filesIn(folder)).noneMatch(file -> file.toString().contains(".draft"));
  }

  @Test
  void aFullStandardOutputIsNoSuccess() throws Exception {
    Cordon.Answer answer = launch("exec \"$@\" >/dev/full", CHECK);
    assertThat(answer.err()).contains("cannot write to standard output");
    assertThat(answer.exitCode()).isEqualTo(2);
    assertThat(filesIn(folder.resolve("cordon-out/findings"))).hasSize(1);
  }

  @Test
  void aCacheThatCannotBeWrittenIsNamed() throws Exception {
    Cordon.Answer answer = launch("CORDON_CACHE=pool.c/cache exec \"$@\"", CHECK);
    assertThat(answer.err()).contains("cannot write to the cache", "CORDON_CACHE");
    assertThat(answer.exitCode()).isEqualTo(2);
  }

  @Test
  void aCutCacheEntryIsMadeAgain() throws IOException {
    FileTime start = Files.getLastModifiedTime(folder.resolve("pool.c"));
    String report = run(CHECK).out();
    List<Path> entries = new ArrayList<>();
    for (Path entry : filesIn(Installation.current().cache().resolve("entries"))) {
      if (Files.getLastModifiedTime(entry).compareTo(start) >= 0
          && Files.readString(entry, ISO_8859_1).contains(mark)) {
        entries.add(entry);
        cut(entry);
      }
    }
    assertThat(entries).isNotEmpty();
    assertThat(run(CHECK).out()).contains(FOUND).isEqualTo(report);
  }

  @Test
  void aCutCorpusIsNamedAndTheCampaignGoesOn() throws IOException {
    run(FUZZ);
    for (String part : List.of("corpus", "crashes")) {
      for (Path file : filesIn(folder.resolve("cordon-out").resolve(part))) {
        cut(file);
      }
    }
    Cordon.Answer answer = run(FUZZ);
    assertThat(answer.err()).contains("is damaged");
    assertThat(answer.lastLine()).isEqualTo(FOUND);
  }

  @Test
  void aFindingNeverReplacesAnotherFile() throws IOException {
    run(CHECK);
    Path first = filesIn(folder.resolve("cordon-out/findings")).getFirst();
    Files.writeString(first, "another finding");
    String second = run(CHECK + " --format=json").json().at("/findings/0/saved").asString();
    assertThat(first).hasContent("another finding");
    assertThat(cordon.run("replay", second).exitCode()).isEqualTo(1);
  }

  @Test
  void processesShareTheOutputFolderAndTheCache() throws Exception {
    List<Callable<Cordon.Answer>> commands = new ArrayList<>();
    for (String command : List.of(CHECK, CHECK, FUZZ, FUZZ + " --seed=1")) {
      commands.add(() -> launch("exec \"$@\"", command + " --format=json --report=report.json"));
    }
    try (ExecutorService threads = Executors.newFixedThreadPool(commands.size())) {
      for (Future<Cordon.Answer> each : threads.invokeAll(commands)) {
        Cordon.Answer answer = each.get();
        assertThat(answer.exitCode()).as(answer.err()).isEqualTo(1);
        String saved = answer.json().at("/findings/0/saved").asString();
        assertThat(cordon.run("replay", saved).out()).contains("still there");
      }
    }
    assertThat(run(CHECK + " --baseline=report.json").exitCode()).isZero();
    assertThat(run(FUZZ).err()).doesNotContain("damaged");
  }

  private Cordon.Answer run(String command) {
    return cordon.run(command.split(" "));
  }

  /** Runs a script, whose arguments start Cordon from this test's classes. */
  private Cordon.Answer launch(String script, String command) throws Exception {
    List<String> words = new ArrayList<>(List.of("bash", "-c", script, "bash"));
    words.add(System.getProperty("java.home") + "/bin/java");
    words.addAll(List.of("-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:TieredStopAtLevel=1"));
    words.addAll(List.of("--enable-native-access=ALL-UNNAMED", "-Dcordon.home=" + Cordon.HOME));
    words.add("--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED");
    words.add("-Djava.library.path=" + System.getProperty("java.library.path"));
    words.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    words.addAll(List.of(command.split(" ")));
    return HostCommand.run(new ProcessBuilder(words), folder);
  }

  private static void cut(Path file) throws IOException {
    byte[] whole = Files.readAllBytes(file);
    Files.write(file, Arrays.copyOf(whole, whole.length - 1));
  }

  private static List<Path> filesIn(Path root) throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      return files.filter(Files::isRegularFile).toList();
    }
  }
}
