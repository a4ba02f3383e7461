package dev.cordon.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cordon.cli.Cordon;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A crate is checked as it comes from its repository. */
class AlireTest {
  private static final String MANIFEST =
      """
      name = "ring"
      version = "1.0.0"
      [[depends-on]]
      store = "^1"
      gnat = ">=11"
      [[pins]]
      store = { path = "../store" }
      [configuration.variables]
      Last = { type = "Integer", first = 1, default = 4 }
      Mode = { type = "Enum", values = ["Fast", "Safe"], default = "Safe" }
      [gpr-set-externals.'case(os)']
      windows = { RING_SOURCES = "absent" }
      '...' = { RING_SOURCES = "src" }
      """;

  private Cordon cordon;

  @BeforeEach
  void writeCrates(@TempDir Path folder) throws IOException {
    cordon = new Cordon(folder.resolve("my crates"));
    cordon.write("ring/alire.toml", MANIFEST);
    cordon.write("ring/ring.gpr", project("Ring", "external (\"RING_SOURCES\")"));
    cordon.write(
        "ring/src/ring.adb",
        """
        with Ring_Config; use Ring_Config;
        with Store;
        procedure Ring is
        begin
           if Mode = Safe and Build_Profile = development then
              Store.Cells (Last) := 1;
           end if;
        end Ring;
        """);
    cordon.write(
        "store/alire.toml",
        "name = 'store'\nversion = '1.2.0'\n[configuration.variables]\nSize = { type = 'Integer', default = 4 }\n");
    cordon.write("store/store.gpr", project("Store", "\"src\""));
    cordon.write(
        "store/src/store.ads",
        "with Store_Config;\npackage Store is\n   Cells : array (1 .. Store_Config.Size) of Integer;\nend Store;\n");
  }

  @Test
  void itsFolderOrProjectFileNeedsNoAlr() {
    for (String input : List.of("ring", "ring/ring.gpr")) {
      Cordon.Answer answer = cordon.run("check", input);
      assertThat(answer.lastLine()).as(answer.err()).isEqualTo("Verdict: true");
    }
    assertThat(cordon.directory().resolve("ring").toFile().list())
        .containsExactlyInAnyOrder("alire.toml", "ring.gpr", "src");
  }

  @Test
  void aCrateConfiguresItsDependencies() throws IOException {
    cordon.write("ring/alire.toml", MANIFEST + "[configuration.values]\nstore.Size = 3\n");
    Cordon.Answer answer = cordon.run("check", "ring", "--format=json");
    assertThat(answer.json().at("/findings/0/file").asString())
        .as(answer.err())
        .isEqualTo("ring/src/ring.adb");
    assertThat(cordon.run("replay", answer.json().at("/findings/0/saved").asString()).exitCode())
        .isEqualTo(1);
  }

  @Test
  void aDependencyThatIsNotOnDiskIsNamed() throws IOException {
    Files.delete(cordon.directory().resolve("store/alire.toml"));
    Cordon.Answer answer = cordon.run("check", "ring");
    assertThat(answer.err()).contains("not on disk play no part: store;");
    assertThat(answer.exitCode()).isEqualTo(2);
  }

  @Test
  void unitsThatDoNotNeedAMissingDependencyAreChecked() throws IOException {
    Files.delete(cordon.directory().resolve("store/alire.toml"));
    cordon.write(
        "ring/src/share.adb",
        "function Share (N : Natural) return Natural is\nbegin\n   return 9 / N;\nend Share;\n");
    Cordon.Answer answer = cordon.run("check", "ring", "--all-entries");
    assertThat(answer.out()).contains("share.adb:3", "ring.adb could not be checked as built");
    assertThat(answer.exitCode()).isEqualTo(1);
  }

  private static String project(String name, String sources) {
    return """
        with "config/%s_config.gpr";
        project %s is
           for Source_Dirs use (%s, "config/");
           for Object_Dir use "obj/" & %2$s_Config.Build_Profile;
           for Create_Missing_Dirs use "True";
           package Compiler is
              for Default_Switches ("Ada") use %2$s_Config.Ada_Compiler_Switches;
           end Compiler;
        end %2$s;
        """
        .formatted(name.toLowerCase(Locale.ROOT), name, sources);
  }
}
