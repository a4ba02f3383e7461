package dev.cordon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** An Ada assertion that only Cordon has switched on hides nothing that the real build does. */
class AddedAssertionsTest {
  private static final String SPECIFICATION =
      """
      package Guards is
         procedure Swallowed (I : Integer);
         procedure Named (I : Integer);
         procedure Unhandled (I : Integer);
         procedure After_Handler (I : Integer);
         procedure Debugged;
      end Guards;
      """;

  private static final String BODY =
      """
      with Ada.Assertions;
      package body Guards is
         Table : array (1 .. 4) of Integer := (others => 0);
         Index : Integer := 5;
         procedure Put (I : Integer) with Pre => I /= 5 is
         begin
            if I in 1 .. 5 then
               Table (I) := 1;
            end if;
         end Put;
         procedure Reset is
         begin
            Index := 1;
         end Reset;
         procedure Swallowed (I : Integer) is
         begin
            Put (I);
         exception
            when others => null;
         end Swallowed;
         procedure Named (I : Integer) is
         begin
            Put (I);
         exception
            when Ada.Assertions.Assertion_Error => null;
         end Named;
         procedure Unhandled (I : Integer) is
         begin
            Put (I);
         exception
            when Storage_Error => null;
         end Unhandled;
         procedure After_Handler (I : Integer) is
         begin
            Swallowed (1);
            Put (I);
         end After_Handler;
         procedure Debugged is
         begin
            pragma Debug (Reset);
            Table (Index) := 1;
         end Debugged;
      end Guards;
      """;

  private static final List<String> WITH_ASSERTIONS =
      List.of("Unhandled assertion-failure", "After_Handler assertion-failure");

  @TempDir private Path folder;

  @Test
  void aBuildWithoutAssertionsGoesOnToTheOverflow() throws IOException {
    assertThat(findings("\"-gnatp\"", "", "guards.gpr"))
        .containsExactly(
            "Swallowed global-buffer-overflow",
            "Named global-buffer-overflow",
            "Unhandled assertion-failure",
            "After_Handler assertion-failure",
            "Debugged global-buffer-overflow");
  }

  @Test
  void aBuildWithAssertionsEntersTheHandler() throws IOException {
    assertThat(findings("\"-gnatpa\"", "", "guards.gpr")).isEqualTo(WITH_ASSERTIONS);
  }

  @Test
  void aPolicyEnablesThemAsTheSwitchDoes() throws IOException {
    String policy = "pragma Assertion_Policy (Pre => Check, Debug => Check);\n";
    assertThat(findings("\"-gnatp\"", policy, "guards.gpr")).isEqualTo(WITH_ASSERTIONS);
  }

  @Test
  void aPolicyForOtherAssertionsChangesNothing() throws IOException {
    String policy = "pragma Assertion_Policy (Post => Check);\n";
    assertThat(findings("\"-gnatp\"", policy, "guards.gpr"))
        .contains("Swallowed global-buffer-overflow");
  }

  @Test
  void withoutAProjectBothBuildsAreTried() throws IOException {
    assertThat(findings("\"-g\"", "pragma Suppress (All_Checks);\n", "guards.adb"))
        .containsExactly(
            "Swallowed global-buffer-overflow",
            "Unhandled assertion-failure",
            "After_Handler assertion-failure");
  }

  private List<String> findings(String switches, String pragmas, String input) throws IOException {
    Files.writeString(folder.resolve("guards.ads"), SPECIFICATION);
    Files.writeString(folder.resolve("guards.adb"), pragmas + BODY);
    Files.writeString(
        folder.resolve("guards.gpr"),
        """
        project Guards is
           package Compiler is
              for Default_Switches ("Ada") use (%s);
           end Compiler;
        end Guards;
        """
            .formatted(switches));
    JsonNode report =
        new Cordon(folder).run("check", input, "--all-entries", "--format=json").json();
    List<String> findings = new ArrayList<>();
    for (JsonNode finding : report.get("findings")) {
      String entry = finding.get("entry").asString().substring("Guards.".length());
      findings.add(entry + " " + finding.get("kind").asString());
    }
    return findings;
  }
}
