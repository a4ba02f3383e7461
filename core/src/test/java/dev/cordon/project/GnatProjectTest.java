package dev.cordon.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cordon.cli.Cordon;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Projects that come as a {@code .gpr} file. A program's status shows what it saw. */
class GnatProjectTest {
  private static final String APP = "my app/app.gpr";

  private Cordon cordon;

  @BeforeEach
  void writeProjects(@TempDir Path folder) throws IOException {
    cordon = new Cordon(folder.toRealPath());
    cordon.write(
        APP,
        """
        with "../lib/lib.gpr";
        project App is
           type Modes is ("small", "large");
           Mode : Modes := external ("MODE", "small");
           for Languages use ("Ada", "C", "C++");
           for Source_Dirs use ("src", Mode);
           for Object_Dir use "obj";
           package Naming is
              for Spec_Suffix ("Ada") use ".1.ada";
              for Body_Suffix ("Ada") use ".2.ada";
              for Spec ("Limits") use "the_limits.txt";
           end Naming;
           package Compiler is
              for Driver ("C") use "absent-wrapper";
              for Local_Configuration_Pragmas use "app.adc";
              for Default_Switches ("Ada") use ("-O2", "-gnatwae", "-gnatyy", "-gnateDEXTRA=20");
              for Default_Switches ("C") use ("-DVALUE=1 + 2", "-I../extra", "-fplugin=absent.so");
           end Compiler;
        end App;
        """);
    cordon.write("my app/app.adc", "pragma Ada_2022;");
    cordon.write(
        "my app/src/main.2.ada",
        """
        with Counter, Limits;
        function Main return Integer is
           function From_C return Integer with Import, Convention => C;
           Sum : Integer := Limits.Size + From_C + $EXTRA;
        begin
           Sum := @ + Counter.Next;
           return Sum;
        end Main;
        """);
    cordon.write(
        "my app/src/table.1.ada",
        "package Table is function Get (I : Boolean) return Integer; end;");
    cordon.write(
        "my app/src/table.2.ada",
        """
        with Limits;
        package body Table is
           A : array (1 .. Limits.Size) of Integer := (others => 0);
           function Get (I : Boolean) return Integer is (A (1 + Boolean'Pos (I) * 5));
        end Table;
        """);
    cordon.write("my app/small/the_limits.txt", "package Limits is Size : constant := 4; end;");
    cordon.write("my app/large/the_limits.txt", "package Limits is Size : constant := 8; end;");
    cordon.write(
        "my app/src/part.c", "#include <zero.h>\nint from_c(void) { return VALUE + ZERO; }");
    cordon.write("my app/extra/zero.h", "#define ZERO 0");
    cordon.write("my app/src/view.cpp", "class View {};");
    cordon.write(
        "lib/lib.gpr",
        "library project Lib is for Library_Name use \"l\"; for Library_Dir use \"out\"; end Lib;");
    cordon.write("lib/counter.ads", "package Counter is function Next return Integer; end;");
    cordon.write(
        "lib/counter.adb",
        "package body Counter is function Next return Integer is separate; end;");
    cordon.write(
        "lib/counter-next.adb",
        "separate (Counter) function Next return Integer is begin return 100; end;");
  }

  @Test
  void importsNamesSwitchesAndScenariosCountAndNothingIsWritten() throws IOException {
    List<Path> before = files();
    Cordon.Answer small = cordon.run("run", APP);
    assertThat(small.err()).contains("view.cpp");
    assertThat(small.exitCode()).isEqualTo(127);
    assertThat(cordon.run("run", APP, "-XMODE=large").exitCode()).isEqualTo(131);
    assertThat(files()).isEqualTo(before);
  }

  @Test
  void onlyItsOwnUnitsOfferEntryPointsAndFindingsReplay() {
    assertThat(cordon.run("entries", APP).out()).contains("Table.Get").doesNotContain("Counter");
    assertThat(cordon.run("check", APP, "--entry", "Table.Get", "-X", "MODE=large").out())
        .contains("view.cpp", "-fplugin=absent.so", "Verdict: unknown(unsupported)");
    Cordon.Answer found = cordon.run("check", APP, "--entry", "Table.Get", "--format", "json");
    assertThat(found.json().at("/findings/0/file").asString()).isEqualTo("my app/src/table.2.ada");
    assertThat(cordon.run("replay", found.json().at("/findings/0/saved").asString()).out())
        .contains("still there");
  }

  @Test
  void anAggregateProjectOffersAllItsParts() throws IOException {
    cordon.write(
        "all.gpr",
        "aggregate project All_Of is for Project_Files use (\"" + APP + "\"); end All_Of;");
    assertThat(cordon.run("entries", "all.gpr").out()).contains("Table.Get", "Counter.Next");
  }

  @Test
  void objectsInAnAbsoluteFolderAreLeftAlone() throws IOException {
    cordon.write(
        "lib/lib.gpr",
        """
        project Lib is
           for Target use "arm-eabi";
           for Object_Dir use Project'Project_Dir & "objects";
        end Lib;
        """);
    assertThat(cordon.run("entries", "lib/lib.gpr").err()).contains("create that first");
    Path object = cordon.write("lib/objects/counter.o", "precious");
    assertThat(cordon.run("check", "lib/lib.gpr", "--all-entries").out())
        .contains("cortex-m4", "Verdict: true");

    cordon.write(
        "lib/lib.gpr",
        """
        project Lib is
           for Object_Dir use Project'Project_Dir & "objects";
           package Compiler is
              for Switches ("Ada") use ("-gnatp");
           end Compiler;
        end Lib;
        """);
    assertThat(cordon.run("check", "lib/lib.gpr", "--all-entries").out())
        .contains("compiler switches", "Verdict: unknown(unsupported)");
    assertThat(object).hasContent("precious");
  }

  @Test
  void switchesThatGprbuildDoesNotTellRuleOutAProof() throws IOException {
    cordon.write("old/main.adb", "procedure Main is begin null; end;");
    String project =
        """
        project Old is
           for Main use ("main.adb");
           package Builder is
              for %s ("Ada") use ("-gnatp");
           end Builder;
        end Old;
        """;
    cordon.write("old/old.gpr", project.formatted("Default_Switches"));
    assertThat(cordon.run("check", "old/old.gpr").lastLine()).isEqualTo("Verdict: true");

    String ownCompiler =
        "package Compiler is for Driver (\"Ada\") use \"gcc\"; end Compiler; end Old;";
    cordon.write(
        "old/old.gpr", project.formatted("Default_Switches").replace("end Old;", ownCompiler));
    assertThat(cordon.run("check", "old/old.gpr").out())
        .contains("-gnatp", "Verdict: unknown(unsupported)");

    cordon.write("old/old.gpr", project.formatted("Global_Compilation_Switches"));
    assertThat(cordon.run("check", "old/old.gpr").lastLine()).isEqualTo("Verdict: true");
  }

  @Test
  void genericMayHandleAnException() throws IOException {
    cordon.write("p/p.gpr", "project P is for Main use (\"main.adb\"); end P;");
    cordon.write("p/bump.ads", "generic function Bump (Start : Natural) return Natural;");
    cordon.write(
        "p/bump.adb",
        """
        function Bump (Start : Natural) return Natural is
           N : Natural := Start;
           function Too_Large return Natural is (0);
        begin
           begin
              N := N + 0;
           exception
              when Constraint_Error =>
                 return Too_Large;
           end;
           return N;
        end Bump;
        """);
    cordon.write(
        "p/main.adb",
        """
        with Bump, Ada.Containers.Vectors;
        procedure Main is
           package V is new Ada.Containers.Vectors (Positive, Natural);
           function Step is new Bump;
           N : Natural := Step (0);
        begin
           null;
        end Main;
        """);
    assertThat(cordon.run("check", "p/p.gpr").lastLine()).isEqualTo("Verdict: true");
  }

  @Test
  void mistakesShowGprbuildsMessage() throws IOException {
    assertThat(cordon.run("check", APP, "-XMODE=huge").err()).contains("\"huge\" is illegal");
    assertThat(cordon.run("check", APP, "-XMODE").err()).contains("NAME=VALUE");
    cordon.write("lost.gpr", "with \"absent\"; project Lost is end Lost;");
    Cordon.Answer lost = cordon.run("check", "lost.gpr");
    assertThat(lost.err()).contains("\"absent\" not found");
    assertThat(lost.exitCode()).isEqualTo(2);
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> files = Files.walk(cordon.directory())) {
      return files.sorted().toList();
    }
  }
}
