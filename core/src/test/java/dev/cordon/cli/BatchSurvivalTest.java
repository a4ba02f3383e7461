package dev.cordon.cli;

import static dev.cordon.cli.BatchTest.column;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * Kills workers and batches in the middle of a task. That task includes a named pipe, so the test
 * knows when it is being compiled, and it stays there.
 */
@Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class BatchSurvivalTest {
  @TempDir Path folder;
  private Cordon cordon;
  private Process batch;

  @BeforeEach
  void writeTasks() throws IOException {
    cordon = new Cordon(folder);
    cordon.write("a.c", "int main(void) { return *(int *)0; }\n");
    cordon.write("b.c", "#include \"first.h\"\nint main(void) { return 0; }\n");
    cordon.write("c.c", "#include \"second.h\"\nint main(void) { int *p = 0; return *p; }\n");
    cordon.write("d.c", "int main(void) { return 1; }\n");
    cordon.write("list.tsv", "name\tfiles\na\ta.c\nb\tb.c\nc\tc.c\nd\td.c\n");
    cordon.write("first.h", "");
    cordon.write("second.h", "");
  }

  @AfterEach
  void leaveNothingRunning() {
    if (batch != null) {
      batch.descendants().forEach(ProcessHandle::destroyForcibly);
      batch.destroyForcibly();
    }
  }

  @Test
  void aKilledWorkerAndAKilledBatchChangeNoResult() throws Exception {
    Cordon.Answer undisturbed = run("--out=undisturbed");
    assertThat(column(undisturbed, "verdict"))
        .containsExactly("false(valid-deref)", "true", "false(valid-deref)", "true");
    makePipe("first.h");
    makePipe("second.h");

    start();
    try (OutputStream _ = awaitReader("first.h")) {
      cordon.write("first.h", "");
      killWorker();
    }
    try (OutputStream _ = awaitReader("second.h")) {
      cordon.write("second.h", "");
      assertThat(run("--out=cordon-out").err()).contains("another batch is using");
      ProcessHandle worker = batch.children().findFirst().orElseThrow();
      batch.destroyForcibly().waitFor();
      worker.onExit().join();
    }
    Files.writeString(
        folder.resolve("cordon-out/batch/journal.jsonl"),
        "{\"formatVersion\":1,\"name\":\"c\",\"verdict\":\"tr",
        StandardOpenOption.APPEND);

    Cordon.Answer resumed = run("--out=cordon-out");
    assertThat(resumed.err()).containsPattern("resuming: [12] of 4");
    for (String name : List.of("name", "verdict", "message")) {
      assertThat(column(resumed, name)).isEqualTo(column(undisturbed, name));
    }
  }

  @Test
  void aTaskThatKillsEveryWorkerCostsOnlyItself() throws Exception {
    makePipe("first.h");
    start();
    try (OutputStream _ = awaitReader("first.h")) {
      makePipe("first.h");
      killWorker();
    }
    try (OutputStream _ = awaitReader("first.h")) {
      killWorker();
    }
    assertThat(verdictsAtTheEnd())
        .containsExactly("false(valid-deref)", "error", "false(valid-deref)", "true");
  }

  @Test
  void aWorkerThatHangsCostsOnlyItsTask() throws Exception {
    makePipe("first.h");
    cordon.write("list.tsv", "name\tfiles\nb\tb.c\nd\td.c\n");
    start("--timeout=8");
    try (OutputStream _ = awaitReader("first.h")) {
      String worker = Long.toString(batch.children().findFirst().orElseThrow().pid());
      new ProcessBuilder("sh", "-c", "kill -STOP $0", worker).start().waitFor();
      assertThat(verdictsAtTheEnd()).containsExactly("unknown(timeout)", "true");
    }
  }

  @Test
  void aTaskThatFillsItsMemoryCostsOnlyItself() throws IOException {
    cordon.write(
        "a.c",
        """
        void *malloc(unsigned long);
        void **newest;
        int main(void) {
          for (long i = 0; i < 1000000000; i++) {
            void **block = malloc(8);
            *block = newest;
            newest = block;
          }
          return *(int *)0;
        }
        """);
    cordon.write("list.tsv", "name\tfiles\na\ta.c\nd\td.c\n");
    List<String> verdicts = column(run("--memory=300m"), "verdict");
    assertThat(verdicts.getFirst()).startsWith("unknown");
    assertThat(verdicts.getLast()).isEqualTo("true");
  }

  private Cordon.Answer run(String option) {
    return cordon.run("batch", "list.tsv", "--jobs=1", "--format=json", option);
  }

  private void start(String... options) throws IOException {
    ProcessBuilder command =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-Dcordon.home=" + Cordon.HOME,
            "-Djava.library.path=" + System.getProperty("java.library.path"),
            "--class-path=" + System.getProperty("java.class.path"),
            Main.class.getName());
    command.command().addAll(List.of("batch", "list.tsv", "--jobs=1", "--format=json"));
    command.command().addAll(List.of(options));
    command.redirectOutput(folder.resolve("output").toFile());
    command.redirectError(ProcessBuilder.Redirect.DISCARD);
    batch = command.directory(folder.toFile()).start();
  }

  private List<String> verdictsAtTheEnd() throws IOException, InterruptedException {
    int exitCode = batch.waitFor();
    String output = Files.readString(folder.resolve("output"));
    return column(new Cordon.Answer(exitCode, output, ""), "verdict");
  }

  private void killWorker() {
    ProcessHandle worker = batch.children().findFirst().orElseThrow();
    worker.destroyForcibly();
    worker.onExit().join();
  }

  private void makePipe(String name) throws IOException, InterruptedException {
    Path draft = folder.resolve("pipe");
    assertThat(new ProcessBuilder("mkfifo", draft.toString()).start().waitFor()).isZero();
    Files.move(draft, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
  }

  /** The compiler goes on waiting for the pipe, whose name is free again. */
  private OutputStream awaitReader(String name) throws IOException {
    OutputStream pipe = Files.newOutputStream(folder.resolve(name), StandardOpenOption.WRITE);
    Files.delete(folder.resolve(name));
    return pipe;
  }
}
