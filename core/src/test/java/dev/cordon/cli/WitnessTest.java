package dev.cordon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The witnesses that {@code check} writes and {@code replay} follows. */
class WitnessTest {
  private static final String GRAPHML = "cordon-out/witness.graphml";
  private static final String YAML = "cordon-out/witness.yml";
  private static final String SAFETY =
      Cordon.HOME.resolve("tests/properties/valid-memsafety.prp").toString();
  private static final String TWO_INPUTS =
      """
      int __VERIFIER_nondet_int(void);
      int main(void) {
        int a = __VERIFIER_nondet_int(), b = __VERIFIER_nondet_int( );
        if (a == 41 && b == -7)
          return *(int *)0;
      }
      """;

  @TempDir Path folder;
  private Cordon cordon;

  @BeforeEach
  void start() {
    cordon = new Cordon(folder);
  }

  @Test
  void statesEachInputAtItsCall() throws IOException {
    check(TWO_INPUTS, SAFETY);

    assertThat(read(GRAPHML))
        .containsSubsequence(
            ">violation_witness<",
            ">CHECK( init(main()), LTL(G valid-deref) )<",
            ">64bit<",
            "\"startline\">3<",
            ">\\result == 41;<",
            ">__VERIFIER_nondet_int<",
            ">\\result == -7;<",
            "\"violation\">true<",
            "\"startline\">5<")
        .doesNotContain("LTL(G valid-free)");
    assertThat(read(YAML))
        .containsSubsequence(
            "violation_sequence",
            "column: 33",
            "\\\\result == 41",
            "column: 63",
            "\\\\result == -7",
            "\"target\"",
            "line: 5");
  }

  @ParameterizedTest
  @ValueSource(strings = {GRAPHML, YAML})
  void aReplayFollowsTheStatedValues(String witness) throws IOException {
    check(TWO_INPUTS, SAFETY);
    assertThat(cordon.run("replay", witness).out()).contains("p.c:5", "still there");
    assertThat(cordon.run("replay", witness, "p.c").exitCode()).isEqualTo(1);

    cordon.write(witness, read(witness).replace("result == 41", "result == 40"));
    assertThat(cordon.run("replay", witness).exitCode()).isZero();
    assertThat(cordon.run("replay", witness, "p.c").exitCode()).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({
    "long, long, -9223372036854775807L - 1",
    "unsigned long, ulong, 18446744073709551615UL",
    "signed char, char, -128",
    "float, float, 0.1f",
    "double, double, -1e300"
  })
  void extremeValuesSurvive(String type, String name, String value) throws IOException {
    check(
        "%s __VERIFIER_nondet_%s(void);\nint main(void) { if (__VERIFIER_nondet_%2$s() == %s) return *(int *)0; }"
            .formatted(type, name, value),
        SAFETY);
    for (String witness : List.of(GRAPHML, YAML)) {
      assertThat(cordon.run("replay", witness, "p.c").exitCode()).isEqualTo(1);
    }
  }

  @Test
  void anOverflowIsWitnessedAndReplayed() throws IOException {
    check(
        "int __VERIFIER_nondet_int(void);\nint main(void) { return __VERIFIER_nondet_int() + 1; }",
        Cordon.HOME.resolve("tests/properties/no-overflow.prp").toString());
    for (String witness : List.of(GRAPHML, YAML)) {
      assertThat(read(witness)).contains("LTL(G ! overflow)", "result == 2147483647");
      assertThat(cordon.run("replay", witness).out()).contains("signed-overflow", "still there");
      assertThat(cordon.run("replay", witness, "p.c").exitCode()).isEqualTo(1);
    }
  }

  @Test
  void inputThatNoFormatCanStateIsReplayedToo() throws IOException {
    String name = "a <&> \"é\".c";
    cordon.write(
        name,
        """
        #include <stdio.h>
        int main(void) { if (getchar() == '<' && getchar() == 127) return *(int *)0; }
        """);
    cordon.run("check", "--property", SAFETY, name);
    for (String witness : List.of(GRAPHML, YAML)) {
      assertThat(cordon.run("replay", witness).out()).contains("still there");
    }
  }

  @Test
  void eachCheckLeavesOnlyItsOwnWitnesses() throws IOException {
    check(TWO_INPUTS, SAFETY);
    check("void *malloc(unsigned long);\nint main(void) { malloc(1); }", SAFETY);
    assertThat(read(GRAPHML)).contains("LTL(G valid-memtrack)");
    assertThat(folder.resolve(YAML)).doesNotExist();
    assertThat(cordon.run("replay", GRAPHML).exitCode()).isEqualTo(1);

    check("void absent(int *);\nint main(void) { absent(0); }", SAFETY);
    assertThat(folder.resolve(GRAPHML)).doesNotExist();
  }

  @Test
  void trueHasACorrectnessWitness() throws IOException {
    cordon.write("reach.prp", "CHECK( init(main()), LTL(G ! call(reach_error())) )");
    check("int main(void) {}", "reach.prp");

    assertThat(read(GRAPHML)).contains(">correctness_witness<", "LTL(G ! call(reach_error()))");
    assertThat(read(YAML)).contains("invariant_set", "content: []");
    for (String witness : List.of(GRAPHML, YAML)) {
      assertThat(cordon.run("replay", witness).err()).contains("is no violation witness");
    }
  }

  @Test
  void aCorrectnessWitnessHoldsWhatEachTurnOfALoopStartsWith() throws IOException {
    cordon.write("reach.prp", "CHECK( init(main()), LTL(G ! call(reach_error())) )");
    check(
        """
        int __VERIFIER_nondet_int(void);
        void reach_error(void);
        int main(void) {
          int limit = __VERIFIER_nondet_int(), taken = 0;
          for (int i = 0; i < limit; i++) {
            taken += __VERIFIER_nondet_int() & 1;
          }
          if (taken < 0) reach_error();
        }
        """,
        "reach.prp");

    assertThat(read(YAML))
        .contains("loop_invariant", "line: 5\n", "column: 3\n", "0 <= i", "taken <= i");
  }

  @Test
  void followsAnotherToolsWitnessPastItsSinks() throws IOException {
    cordon.write("p.c", TWO_INPUTS);
    String edge =
        """
        <edge source="%s" target="%s"><data key="assumption">%s</data>
          <data key="assumption.resultfunction">__VERIFIER_nondet_int</data></edge>
        """;
    cordon.write(
        "other.graphml",
        """
        \uFEFF<graphml><graph>
        <data key="witness-type">violation_witness</data><data key="architecture">32bit</data>
        <data key="specification">CHECK( init(main()), LTL(G valid-deref) )</data>
        <data key="programfile">/elsewhere/p.c</data>
        <node id="end"><data key="violation">true</data></node>
        <node id="start"><data key="entry">true</data></node>
        """
            + edge.formatted("middle", "end", "b == (-7);")
            + edge.formatted("start", "sink", "a == 1;")
            + edge.formatted("start", "middle", "\\result == 0x29U")
            + "</graph></graphml>");

    assertThat(cordon.run("replay", "other.graphml").out()).contains("false(valid-deref)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "w.graphml | <graphml><graph> | w.graphml:1: invalid XML",
        "w.graphml | <graphml/> | it lacks 'witness-type'",
        "w.graphml | <!DOCTYPE g [<!ENTITY e SYSTEM \"p.c\">]><g>&e;</g> | DOCTYPE",
        "w.yml | - entry_type: violation_sequence | w.yml:1: an element of the witness lacks",
        "w.yml | [ | invalid YAML"
      })
  void aDamagedWitnessIsBadInput(String name, String text, String message) throws IOException {
    cordon.write(name, text);
    Cordon.Answer answer = cordon.run("replay", name);
    assertThat(answer.err()).contains(message);
    assertThat(answer.exitCode()).isEqualTo(2);
  }

  private void check(String program, String property) throws IOException {
    cordon.write("p.c", program);
    cordon.run("check", "--property", property, "p.c");
  }

  private String read(String name) throws IOException {
    return Files.readString(folder.resolve(name));
  }
}
