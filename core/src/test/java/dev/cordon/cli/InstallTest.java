package dev.cordon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Clones today's sources, installs and packs them, and deletes the clone. An ordinary user with an
 * empty home then checks a CMake project from the read-only result.
 */
class InstallTest {
  private static final String NOBODY = "65534";

  @TempDir static Path root;

  private static Path installed;
  private static Path unpacked;

  @BeforeAll
  static void installAndUnpack() throws Exception {
    must("git", "init", "--quiet", "--bare", "origin.git");
    List<String> git = List.of("git", "--git-dir=origin.git", "--work-tree=" + Cordon.HOME);
    must(git, "add", "--all");
    must(git, "-c", "user.name=test", "-c", "user.email=test@localhost", "commit", "-nqm", "Test");
    must("git", "clone", "--quiet", root.resolve("origin.git").toUri().toString(), "a clone");

    installed = root.resolve("read only/prefix");
    must("make", "-C", "a clone", "install", "PREFIX=" + installed);
    String archive = must("make", "--no-print-directory", "-C", "a clone", "dist").lastLine();
    must("tar", "-xzf", archive, "-C", "read only");
    String version = must(installed.resolve("bin/cordon").toString(), "--version").lastLine();
    unpacked = root.resolve("read only").resolve(version.replace(' ', '-'));

    must("rm", "-rf", "a clone", "origin.git");
    must("chmod", "-R", "a-w", "read only");
    must("chmod", "a+rx", ".", "read only");
  }

  @AfterAll
  static void allowDeleting() throws Exception {
    must("chmod", "-R", "u+w", ".");
  }

  @Test
  void theInstallationChecksACmakeProject() throws Exception {
    checksACmakeProject(installed);
    assertThat(installed.resolve("share/bash-completion/completions/cordon")).isNotEmptyFile();
  }

  @Test
  void theArchiveChecksACmakeProject() throws Exception {
    checksACmakeProject(unpacked);
    assertThat(unpacked.resolve("LICENSE")).isNotEmptyFile();
  }

  /**
   * The models were compiled in the clone, so their paths say nothing about whose code they are.
   */
  @Test
  void theArchiveReportsALibraryFaultAtItsAdaBinding() throws Exception {
    Path home = newHome();
    new Cordon(home)
        .write(
            "binding.ads",
            """
            package Binding is
               type Letters is array (1 .. 2) of Character;
               function Length (Text : Letters) return Long_Integer
                 with Import, Convention => C, External_Name => "strlen";
            end Binding;
            """);
    Cordon.Answer answer =
        asUser(home, unpacked + "/bin/cordon", "check", "binding.ads", "--all-entries");
    assertThat(answer.out()).as(answer.err()).contains("--> binding.ads:3:13 in Binding.Length");
  }

  @Test
  void theArchiveChecksALibraryThreadsAndFirmware() throws Exception {
    Path home = newHome();
    String examples = unpacked + "/lib/cordon/examples/";
    for (List<String> check :
        List.of(
            List.of("heap-buffer-overflow", examples + "tutorial", "--all-entries"),
            List.of("data-race", examples + "counter.c"),
            List.of(
                "global-buffer-overflow", examples + "firmware/meter.c", "--target=cortex-m4"))) {
      List<String> words =
          new ArrayList<>(List.of(unpacked + "/bin/cordon", "check", "--first", "--timeout=300"));
      words.addAll(check.subList(1, check.size()));
      Cordon.Answer answer = asUser(home, words.toArray(String[]::new));
      assertThat(answer.out()).as(answer.err()).contains("error[" + check.getFirst() + "]");
    }
  }

  @Test
  void theDoctorNamesAMissingCompiler() throws Exception {
    Path home = newHome();
    Path tools = Files.createDirectory(home.resolve("tools"));
    for (String tool : List.of("bash", "readlink")) {
      Files.createSymbolicLink(tools.resolve(tool), Path.of("/bin", tool));
    }
    Cordon.Answer answer = asUser(home, "env", "PATH=" + tools, unpacked + "/bin/cordon", "doctor");
    assertThat(answer.out()).as(answer.err()).contains("missing", "install gcc");
    assertThat(answer.exitCode()).isEqualTo(2);
  }

  private static void checksACmakeProject(Path prefix) throws Exception {
    Path home = newHome();
    writeProject(new Cordon(home.resolve("my project")));
    Cordon.Answer configured =
        asUser(home, "cmake", "-Smy project", "-Bmy build", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON");
    assertThat(configured.exitCode()).as(configured.err()).isZero();

    Path link = Files.createSymbolicLink(home.resolve("cordon"), prefix.resolve("bin/cordon"));
    Cordon.Answer answer =
        asUser(
            home,
            link.toString(),
            "check",
            "my build/compile_commands.json",
            "--timeout=300",
            "--report=report.html");
    assertThat(answer.out())
        .as(answer.err())
        .contains("error[heap-buffer-overflow]", "my project/the ring.c:6", "=> 123457")
        .endsWith("Verdict: false(valid-deref)\n");
    assertThat(answer.exitCode()).isEqualTo(1);
    assertThat(answer.err()).doesNotContain("plugin", "library models");
    assertThat(home.resolve("report.html")).content().contains("heap-buffer-overflow");

    // In this mode, the JVM refuses to start without a valid start-up cache.
    Cordon.Answer strict =
        asUser(home, "env", "JAVA_TOOL_OPTIONS=-XX:AOTMode=on", link.toString(), "--version");
    assertThat(strict.out()).as(strict.err()).matches("cordon [\\d.]+\n");
  }

  private static void writeProject(Cordon project) throws IOException {
    project.write(
        "CMakeLists.txt",
        """
        cmake_minimum_required(VERSION 3.16)
        project(ring C)
        add_executable(ring main.c "the ring.c")
        target_include_directories(ring PRIVATE "public headers")
        target_compile_definitions(ring PRIVATE SLOTS=8)
        """);
    project.write("public headers/ring.h", "void put(unsigned key);\n");
    project.write(
        "the ring.c",
        """
        #include <stdlib.h>
        #include "ring.h"
        void put(unsigned key)
        {
            char *ring = malloc(SLOTS);
            ring[key * 3 == 370371 ? SLOTS : key % SLOTS] = 1;
            free(ring);
        }
        """);
    project.write(
        "main.c",
        """
        #include <stdlib.h>
        #include "ring.h"
        int main(void) { put(rand()); }
        """);
  }

  private static Path newHome() throws IOException {
    return Files.createTempDirectory(root, "home");
  }

  /** Root may write anywhere, so root hands the home and the command to nobody. */
  private static Cordon.Answer asUser(Path home, String... words) throws Exception {
    List<String> command = new ArrayList<>();
    if (must("id", "-u").lastLine().equals("0")) {
      must("chown", "-hR", NOBODY, home.toString());
      command.addAll(List.of("setpriv", "--reuid", NOBODY, "--regid", NOBODY, "--clear-groups"));
    }
    command.addAll(List.of(words));
    ProcessBuilder process = new ProcessBuilder(command);
    process.environment().clear();
    process.environment().putAll(Map.of("HOME", home.toString(), "PATH", System.getenv("PATH")));
    return HostCommand.run(process, home);
  }

  private static Cordon.Answer must(String... words) throws Exception {
    return must(List.of(), words);
  }

  private static Cordon.Answer must(List<String> start, String... rest) throws Exception {
    List<String> command = new ArrayList<>(start);
    command.addAll(List.of(rest));
    ProcessBuilder process = new ProcessBuilder(command);
    process.environment().keySet().removeIf(name -> name.matches("MAKE.*|GIT_.*|DESTDIR"));
    Cordon.Answer answer = HostCommand.run(process, root);
    assertThat(answer.exitCode()).as("%s%n%s%s", command, answer.out(), answer.err()).isZero();
    return answer;
  }
}
