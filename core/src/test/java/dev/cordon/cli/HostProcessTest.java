package dev.cordon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cordon.project.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What Cordon does as a process: to builds, compilers, pipes, signals and its folders. */
class HostProcessTest {
  private static final String LAUNCHER = Cordon.HOME.resolve("cordon").toString();

  private Cordon cordon;

  @BeforeEach
  void start(@TempDir Path folder) throws IOException {
    cordon = new Cordon(Files.createDirectory(folder.resolve("my project")));
  }

  @Test
  void captureRecordsABuildAndAddsToIt() throws Exception {
    cordon.write(
        "Makefile",
        "app: main.o lib/size.o\n\t$(CC) -o $@ $^\nlib/size.o: lib/size.c\n\tcd lib && /usr/bin/gcc '-DSIZE=(1 + 3)' -c size.c\n");
    cordon.write(
        "main.c", "int size(void); int main(void) { char a[5] = {0}; return a[size()]; }\n");
    cordon.write("lib/size.c", "int size(void) { return SIZE; }\n");
    Files.createDirectory(cordon.directory().resolve("t m p"));
    assertThat(shell("TMPDIR=$PWD/'t m p' cordon capture -- make -j2").err())
        .contains("recorded 2 ");
    assertThat(cordon.directory().resolve("t m p")).isEmptyDirectory();
    assertThat(cordon.run("check", ".").lastLine()).isEqualTo("Verdict: true");
    assertThat(shell("sed -i s/5/4/ main.c; rm main.o; cordon capture -- make").err())
        .contains("recorded 1 ", "has 2");
    assertThat(cordon.run("check", ".").lastLine()).isEqualTo("Verdict: false(valid-deref)");
    assertThat(shell("cordon capture -- false").err()).contains("the build failed with status 1");
  }

  @Test
  void aClosedPipeEndsARunQuietly() throws Exception {
    cordon.write("a.c", "#include <stdio.h>\nint main(void) { for (;;) puts(\"y\"); }\n");
    Cordon.Answer answer = shell("cordon run a.c | head -1; exit ${PIPESTATUS[0]}");
    assertThat(answer.out()).isEqualTo("y\n");
    assertThat(answer.err()).doesNotContain("Exception", "Broken");
    assertThat(answer.exitCode()).isEqualTo(141);
  }

  @Test
  void anInterruptedCheckReportsWhatItHas() throws Exception {
    cordon.write(
        "a.c",
        "int rand(void);\nint main(void) { char a[1]; unsigned long h = 1; if (rand() == 7) a[1] = 0;\nwhile (rand()) h = h * h * 31 + rand();\nreturn h == 123456789012 && a[h]; }\n");
    Cordon.Answer answer =
        shell(
            """
        env --default-signal=INT cordon check a.c --timeout 3000 --report a.txt 2>log &
        until grep -qs found log; do sleep 0.1; done
        kill -INT $!; wait $!""");
    assertThat(answer.out()).contains("a.c:2").endsWith("false(valid-deref)\n");
    assertThat(cordon.directory().resolve("a.txt")).content().contains("a.c:2");
  }

  @Test
  void aBlockedCompilerIsStoppedAndNeverOutlivesCordon() throws Exception {
    cordon.write("a.c", "#include \"pipe.h\"\n");
    shell("mkfifo pipe.h");
    assertThat(cordon.run("check", "a.c", "--all-entries", "--timeout=0.5").out())
        .contains("the time ran out while compiling");
    Cordon.Answer killed =
        shell(
            """
        cordon check "$PWD/a.c" --timeout 3000 & owner=$!
        compiler() { grep -las "cc[1].*$PWD/a.c" /proc/[0-9]*/cmdline; }
        until compiler; do sleep 0.1; done; sleep 0.5
        kill -KILL $owner; wait $owner
        while compiler; do sleep 0.1; done
        echo 'int main(void) { return 0; }' >b.c; cordon check b.c
        ls "$CACHE/scratch" | grep -c -- -$owner-""");
    assertThat(killed.out()).endsWith("Verdict: true\n0\n");
  }

  @Test
  void oneJobIsOneCompilerAndTheCacheKeepsToItsSize() throws Exception {
    cordon.write("main.c", "int main(void) { return 0; }\n");
    for (int i = 0; i < 4; i++) {
      cordon.write(
          "src/u" + i + ".c", "const char text" + i + "[] = \"" + "x".repeat(1 << 20) + "\";\n");
    }
    cordon.write(
        "gcc",
        "#!/bin/sh\nmkdir busy || touch overlap\n/usr/bin/gcc \"$@\"\nstatus=$?\nrmdir busy\nexit $status\n");
    Cordon.Answer answer =
        shell(
            "chmod +x gcc; CORDON_GCC=$PWD/gcc CORDON_CACHE=cache CORDON_CACHE_SIZE=3m cordon check main.c src --jobs 1; du -sk cache/entries");
    assertThat(answer.out()).as(answer.err()).startsWith("Verdict: true\n");
    assertThat(Integer.parseInt(answer.lastLine().replaceAll("\\D", ""))).isLessThan(4096);
    assertThat(cordon.directory().resolve("overlap")).doesNotExist();
  }

  @Test
  void aCorpusMayBeLargerThanTheMemory() throws Exception {
    cordon.write(
        "a.c",
        "int LLVMFuzzerTestOneInput(const char *data, unsigned long size) { return size == 1000001 ? data[size] : 0; }\n");
    Cordon.Answer answer =
        shell(
            "mkdir seeds; truncate -s 1000000 seeds/{1..400}; truncate -s 1000001 seeds/last; CORDON_HEAP=200m cordon fuzz a.c --corpus seeds --runs 0 --jobs 1 --first");
    assertThat(answer.lastLine()).as(answer.err()).isEqualTo("Verdict: false(valid-deref)");
  }

  /** Each line that starts with a prompt is run, and must print the lines that follow it. */
  @Test
  void theTutorialWorks() throws Exception {
    shell("cp '" + Cordon.HOME + "'/examples/tutorial/* .");
    String manual = Files.readString(Cordon.HOME.resolve("docs/tutorial.md"));
    List<MatchResult> steps =
        Pattern.compile("(?m)^\\$ (.*)\\n((?:(?!\\$ |```).*\\n)*)")
            .matcher(manual)
            .results()
            .toList();
    assertThat(steps).hasSizeGreaterThan(6);
    for (MatchResult step : steps) {
      String output = shell("exec 2>&1; " + step.group(1)).out().replaceAll(" +", " ");
      assertThat(step.group(2).lines().filter(line -> !line.strip().equals("...")))
          .allSatisfy(
              line ->
                  assertThat(output)
                      .as(step.group(1))
                      .contains(line.replaceAll(" +", " ").replaceFirst(" ?\\.\\.\\.$", "")));
    }
  }

  private Cordon.Answer shell(String script) throws Exception {
    Path bin = Files.createDirectories(cordon.directory().resolveSibling("bin"));
    if (!Files.exists(bin.resolve("cordon"))) {
      Files.createSymbolicLink(bin.resolve("cordon"), Path.of(LAUNCHER));
    }
    ProcessBuilder command = new ProcessBuilder("bash", "-c", script);
    command.environment().put("PATH", bin + ":" + System.getenv("PATH"));
    command.environment().put("CACHE", Installation.current().cache().toString());
    return HostCommand.run(command, cordon.directory());
  }
}
