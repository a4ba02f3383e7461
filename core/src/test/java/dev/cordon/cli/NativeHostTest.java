package dev.cordon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What native runs need from the host, and what they leave on it. */
class NativeHostTest {
  /**
   * Its child leaves the session, makes a folder named by its number, and sleeps. It makes system
   * calls itself, as a native run refuses mkdir() and lets read() and write() fail.
   */
  private static final String DAEMON =
      """
      #include <stdio.h>
      #include <sys/syscall.h>
      #include <unistd.h>
      int main(void) {
        int ready[2];
        pipe(ready);
        if (fork() == 0) {
          char name[4096];
          setsid();
          snprintf(name, sizeof name, "%s/%d", CHILDREN, getpid());
          syscall(SYS_mkdir, name, 0700);
          syscall(SYS_write, ready[1], "", 1);
          sleep(600);
        }
        syscall(SYS_read, ready[0], ready, 1);
        sleep(PAUSE);
      }
      """;

  @TempDir Path folder;

  @Test
  void aMissingDetectorIsUnavailableAndNoProcessOutlivesARun() throws Exception {
    Path programs = Files.createDirectory(folder.resolve("bin"));
    for (Path program : list(Path.of("/usr/bin"))) {
      if (!program.getFileName().toString().matches("(valgrind|clang|afl).*")) {
        Files.createSymbolicLink(programs.resolve(program.getFileName()), program);
      }
    }
    ProcessBuilder command = compareDaemon(0);
    command.environment().put("PATH", programs.toString());
    Cordon.Answer answer = HostCommand.run(command, folder);
    for (Path link : list(programs)) {
      Files.delete(link);
    }
    assertThat(answer.out())
        .as(answer.err())
        .containsPattern("main +- +clean +clean +clean +clean +unavailable +unavailable")
        .contains("install valgrind", "install clang-19 and libclang-rt-19-dev");
    assertChildrenHaveEnded();
  }

  @Test
  void noProcessOutlivesAnInterruptedRun() throws Exception {
    Process cordon = compareDaemon(600).directory(folder.toFile()).start();
    try {
      while (cordon.isAlive() && list(folder.resolve("children")).isEmpty()) {
        Thread.sleep(50);
      }
    } finally {
      cordon.destroy();
    }
    cordon.waitFor();
    assertChildrenHaveEnded();
  }

  private ProcessBuilder compareDaemon(int pause) throws IOException {
    Path children = Files.createDirectory(folder.resolve("children"));
    Files.writeString(folder.resolve("daemon.c"), DAEMON);
    return new ProcessBuilder(
        Cordon.HOME.resolve("cordon").toString(),
        "compare",
        "daemon.c",
        "-DCHILDREN=\"" + children + "\"",
        "-DPAUSE=" + pause);
  }

  /** One that has ended, but that nobody has waited for, has no command. */
  private void assertChildrenHaveEnded() throws IOException {
    assertThat(list(folder.resolve("children")))
        .isNotEmpty()
        .map(child -> Long.parseLong(child.getFileName().toString()))
        .allMatch(id -> ProcessHandle.of(id).flatMap(each -> each.info().command()).isEmpty());
  }

  private static List<Path> list(Path parent) throws IOException {
    try (Stream<Path> files = Files.list(parent)) {
      return files.toList();
    }
  }
}
