package dev.cordon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ThreadsTest {
  private static final Path FAULTY = Cordon.HOME.resolve("tests/fail/threads");

  @TempDir Path folder;

  @Test
  void theFuzzerFindsAScheduleThatReplays() {
    Cordon cordon = new Cordon(folder);
    String source = FAULTY.resolve("frame_refcount.c").toString();
    Cordon.Answer found =
        cordon.run("fuzz", source, "--runs", "1500", "--jobs", "1", "--format", "json");
    assertThat(found.json().get("verdict").asString()).isEqualTo("false(valid-free)");
    String saved = found.json().get("findings").get(0).get("saved").asString();
    assertThat(cordon.run("replay", saved).lastLine()).contains("still there");
    assertThat(cordon.run("fuzz", source, "--runs", "1").lastLine()).contains("false(valid-free)");
  }

  @Test
  void theFuzzerMutatesDataBesideThreads() throws IOException {
    Cordon cordon = new Cordon(folder);
    cordon.write(
        "late.c",
        """
        #include <pthread.h>
        unsigned char __VERIFIER_nondet_uchar(void);
        static int shared;
        static void *work(void *unused) {
            if (__VERIFIER_nondet_uchar() > 200) shared = 1;
            return unused;
        }
        int main(void) {
            pthread_t worker;
            pthread_create(&worker, 0, work, 0);
            shared = 2;
            return pthread_join(worker, 0);
        }
        """);
    assertThat(cordon.run("fuzz", "late.c", "--runs", "500", "--jobs", "1").lastLine())
        .contains("false(no-data-race)");
  }

  @Test
  void aWitnessNamesTheThreadsAndReplays() throws IOException {
    Cordon cordon = new Cordon(folder);
    String property = Cordon.HOME.resolve("tests/properties/no-data-race.prp").toString();
    cordon.run("check", FAULTY.resolve("status_bits.c").toString(), "--property", property);
    assertThat(Files.readString(folder.resolve("cordon-out/witness.graphml")))
        .contains(
            "G ! data-race",
            "<data key=\"createThread\">2</data>",
            "<data key=\"threadId\">1</data>");
    assertThat(folder.resolve("cordon-out/witness.yml")).doesNotExist();
    assertThat(cordon.run("replay", "cordon-out/witness.graphml").exitCode()).isOne();
  }

  @Test
  void compareAsksTheRaceDetectors() {
    String source = Cordon.HOME.resolve("examples/counter.c").toString();
    Cordon.Answer answer = new Cordon(folder).run("compare", source, "--format", "json");
    var results = answer.json().findValue("results");
    assertThat(results.get("helgrind").asString()).isEqualTo("found");
    assertThat(results.get("asan").asString()).isEqualTo("missed");
    assertThat(results.get("tsan").asString()).isIn("found", "unavailable");
  }

  @Test
  void anEntryPointIsProvedBesideATask() throws IOException {
    Cordon cordon = new Cordon(folder);
    cordon.write(
        "meter.ads", "package Meter is\n function Sum (N : Natural) return Natural;\nend Meter;\n");
    cordon.write(
        "meter.adb",
        """
        with Ada.Real_Time; use Ada.Real_Time;
        package body Meter is
           task Cyclic;
           task body Cyclic is
              Next : Time := Clock;
           begin
              loop
                 Next := Next + Milliseconds (10);
                 delay until Next;
              end loop;
           end Cyclic;
           function Sum (N : Natural) return Natural is
              Total : Natural := 0;
           begin
              while Total < N loop
                 Total := Total + 1;
              end loop;
              return Total;
           end Sum;
        end Meter;
        """);
    assertThat(
            cordon.run("check", "meter.adb", "--entry", "Meter.Sum", "--timeout", "120").lastLine())
        .isEqualTo("Verdict: true");
  }
}
