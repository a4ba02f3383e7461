package dev.cordon.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Runs the launcher on a cluster of two executors, all on this machine's loopback interface. */
@Timeout(value = 1200, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SparkTest {
  private static final Path LAUNCHER = Path.of(System.getProperty("cordon.home"), "cordon");

  /** 127.0.0.1 as the kernel lists it, for both versions of IP. */
  private static final List<String> LOOPBACK =
      List.of("0100007F", "0000000000000000FFFF00000100007F");

  @TempDir Path folder;
  private final List<Process> started = new ArrayList<>();

  @AfterEach
  void leaveNothingRunning() {
    for (Process process : started) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
  }

  /** One task includes a named pipe, which holds it until the test has killed its executor. */
  @Test
  void aClusterGivesTheLocalResultsThoughAnExecutorIsKilled() throws Exception {
    Path gate = write("gate.h", "");
    Path sources = writeTasks(gate);
    assertThat(start("batch", "list.tsv", "--jobs=1", "--out=local").waitFor()).isZero();
    Files.delete(gate);
    assertThat(new ProcessBuilder("mkfifo", gate.toString()).start().waitFor()).isZero();

    Process batch = start("batch", "list.tsv", "--spark=local-cluster[2,1,2048]", "--out=spread");
    try (OutputStream _ = holdExecutorAt(gate, batch)) {
      Files.delete(gate);
      Files.createFile(gate);
      // From here on, executors have only what was shipped.
      Files.move(sources, folder.resolve("hidden"));
      assertThat(addressesListenedOn(batch)).isNotEmpty().allMatch(LOOPBACK::contains);
      ProcessHandle executor = executorCompiling("gated.c", batch).orElseThrow();
      executor.destroyForcibly();
      executor.onExit().join();
    }
    assertThat(batch.waitFor()).as(Files.readString(folder.resolve("log"))).isZero();
    Files.move(folder.resolve("hidden"), sources);

    assertThat(rows("spread")).isEqualTo(rows("local"));
    assertThat(rows("spread").stream().map(row -> row.get(5)))
        .containsExactly(
            "verdict", "true", "false(valid-deref)", "false(valid-deref)", "error", "true");
    try (Stream<Path> files = Files.walk(folder.resolve("spread"))) {
      Path witness = files.filter(file -> file.endsWith("witness.yml")).findFirst().orElseThrow();
      assertThat(start("replay", witness.toString()).waitFor()).isEqualTo(1);
    }
  }

  /** The driver opens the pipe too, to list the task's headers, and is let through. */
  private static OutputStream holdExecutorAt(Path gate, Process batch) throws IOException {
    while (true) {
      OutputStream writer = Files.newOutputStream(gate, StandardOpenOption.WRITE);
      if (executorCompiling("gated.c", batch).isPresent()) {
        return writer;
      }
      writer.close();
    }
  }

  private Path writeTasks(Path gate) throws IOException {
    Path sources = folder.resolve("é src");
    write("é src/gated.c", "#include \"" + gate + "\"\nint main(void) { return 0; }\n");
    write("é src/include/last.h", "#define LAST 2\n");
    write(
        "é src/index.c",
        """
        #include <last.h>
        unsigned __VERIFIER_nondet_uint(void);
        int table[2];
        int main(void) { return table[__VERIFIER_nondet_uint() % (LAST + 1)]; }
        """);
    write(
        "é src/compile_commands.json",
        """
        [{"directory": "%s", "file": "index.c", "arguments": ["cc", "-I%1$s/include", "index.c"]}]
        """
            .formatted(sources));
    write("é src/broken.c", "int main(void) { return }\n");
    write("é src/safe.c", "int main(void) { return 0; }\n");
    write(
        "list.tsv",
        """
        name\trepo\tfiles\tflags\tproperty
        gated\té src\tgated.c\t-\tstrict
        index\té src\tindex.c\t-Iinclude\tvalid-memsafety
        database\té src\tcompile_commands.json\t-\tstrict
        broken\té src\tbroken.c\t-\tstrict
        safe\té src\tsafe.c\t-\tvalid-memsafety
        """);
    return sources;
  }

  private static Optional<ProcessHandle> executorCompiling(String file, Process batch) {
    return batch
        .descendants()
        .filter(process -> commandOf(process).contains("CoarseGrainedExecutorBackend"))
        .filter(process -> process.descendants().anyMatch(each -> commandOf(each).contains(file)))
        .findFirst();
  }

  private static List<String> addressesListenedOn(Process batch) throws IOException {
    Set<String> open = new HashSet<>();
    for (ProcessHandle process : batch.descendants().toList()) {
      File[] descriptors = new File("/proc/" + process.pid() + "/fd").listFiles();
      for (File descriptor : Objects.requireNonNullElse(descriptors, new File[0])) {
        try {
          open.add(Files.readSymbolicLink(descriptor.toPath()).toString());
        } catch (IOException _) {
          // It has just been closed.
        }
      }
    }
    List<String> addresses = new ArrayList<>();
    for (Path table : List.of(Path.of("/proc/net/tcp"), Path.of("/proc/net/tcp6"))) {
      for (String line : Files.exists(table) ? Files.readAllLines(table) : List.<String>of()) {
        String[] cells = line.strip().split(" +", -1);
        if (cells[3].equals("0A") && open.contains("socket:[" + cells[9] + "]")) {
          addresses.add(cells[1].substring(0, cells[1].indexOf(':')));
        }
      }
    }
    return addresses;
  }

  private static String commandOf(ProcessHandle process) {
    try {
      return Files.readString(Path.of("/proc/" + process.pid() + "/cmdline"));
    } catch (IOException _) {
      return "";
    }
  }

  /** The cells of the results, but for the seconds. */
  private List<List<String>> rows(String out) throws IOException {
    return Files.readAllLines(folder.resolve(out).resolve("batch/results.csv")).stream()
        .map(line -> List.of(line.replaceFirst(",\\d+\\.\\d+,", ",,").split(",", -1)))
        .toList();
  }

  private Process start(String... arguments) throws IOException {
    ProcessBuilder command = new ProcessBuilder(LAUNCHER.toString()).directory(folder.toFile());
    command.command().addAll(List.of(arguments));
    command.redirectErrorStream(true).redirectOutput(folder.resolve("log").toFile());
    started.add(command.start());
    return started.getLast();
  }

  private Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}
