package dev.cordon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The suite under {@code benchmarks/erts}, against the table in its README. */
class ErtsTest {
  private record Case(String entry, String kind, String place, Predicate<JsonNode> trigger) {}

  private static final String STACK = "stack-buffer-overflow";
  private static final String HEAP = "heap-buffer-overflow";

  private static final List<Case> CASES =
      List.of(
          new Case(
              "Simple_Bugs_C.Simple_Stack_Overflow",
              STACK,
              "simple_bugs.c:15",
              within("Value", -128, -1).or(within("Value", 16, 127))),
          new Case(
              "Bugs_C.Process_User_Config",
              STACK,
              "bugs.c:19",
              within("Config_Id", 800_001, 800_999).and(within("Length", 17, 99))),
          new Case(
              "Ada_Bugs.Buffer_Overflow_Fuzz", STACK, "ada_bugs.adb:22", within("Index", 11, 50)),
          new Case(
              "Simple_Bugs_C.Simple_Heap_Buffer_Overflow",
              HEAP,
              "simple_bugs.c:32",
              within("Value", 1, 255)),
          new Case(
              "Bugs_C.Write_Cache_Entry", HEAP, "bugs.c:34", within("Offset", 500_000, 599_999)),
          new Case(
              "Bugs_C.Cleanup_Resource_Handle",
              "double-free",
              "bugs.c:52",
              within("Cleanup_Id", 150_001, 199_999)),
          new Case(
              "Ada_Bugs.Double_Free_Fuzz",
              "double-free",
              "ada_bugs.adb:38",
              within("Free_Count", 2, Integer.MAX_VALUE)),
          new Case(
              "Bugs_C.Handle_Session_Data",
              "use-after-free",
              "bugs.c:78",
              within("Action_Code", 1_000_000, 1_001_000)),
          new Case(
              "Ada_Bugs.Use_After_Free_Fuzz",
              "use-after-free",
              "ada_bugs.adb:50",
              within("Control", Integer.MIN_VALUE, -1)),
          new Case(
              "Simple_Bugs_C.Simple_Struct_Array_Access",
              "member-overflow",
              "simple_bugs.c:48",
              input -> number(input, "Index") % 8 >= 4),
          new Case(
              "Ada_Bugs.Record_Array_Access",
              "member-overflow",
              "ada_bugs.adb:68",
              within("Index", 129, 255)),
          new Case(
              "Bounds_Test.Execute_Test",
              STACK,
              "out_of_bounds_arithmetic.c:14",
              input -> input.has("Offset_Multiplier")),
          new Case("Simple_Bugs_C.Test_Asan_Evade", HEAP, "asan_evasion.c:11", JsonNode::isEmpty),
          new Case(
              "Bugs_C.Read_Sensor_Gain",
              "uninitialised-value",
              "bugs.c:91",
              within("Sensor_Id", 700_100, 700_199)),
          new Case(
              "Bugs_C.Query_Device_Status",
              "null-dereference",
              "bugs.c:113",
              within("Device_Id", 300_500, 300_599)));

  @TempDir private Path out;

  @Test
  void findsEachFaultOnceInsideItsTrigger() {
    JsonNode findings = check("faulty").get("findings");
    assertThat(findings).hasSameSizeAs(CASES);
    for (Case expected : CASES) {
      assertThat(findings)
          .filteredOn(finding -> finding.get("entry").asString().equals(expected.entry()))
          .as(expected.entry())
          .singleElement()
          .satisfies(
              finding -> {
                assertThat(finding.get("kind").asString()).isEqualTo(expected.kind());
                assertThat(finding.get("file").asString() + ":" + finding.get("line"))
                    .isEqualTo("faulty/" + expected.place());
                assertThat(finding.get("input"))
                    .matches(input -> expected.trigger().test((JsonNode) input));
              });
    }
  }

  @Test
  void provesTheTwins() {
    JsonNode report = check("fixed");
    assertThat(report.get("verdict").asString()).as("%s", report).isEqualTo("true");
    assertThat(report.get("entries"))
        .extracting(entry -> entry.get("name").asString())
        .containsExactlyInAnyOrderElementsOf(CASES.stream().map(Case::entry).toList());
  }

  private JsonNode check(String folder) {
    return new Cordon(Cordon.HOME.resolve("benchmarks/erts"))
        .run("check", folder, "--all-entries", "--format=json", "--out=" + out)
        .json();
  }

  private static Predicate<JsonNode> within(String parameter, long low, long high) {
    return input -> number(input, parameter) >= low && number(input, parameter) <= high;
  }

  private static long number(JsonNode input, String parameter) {
    return Long.parseLong(input.get(parameter).asString());
  }
}
