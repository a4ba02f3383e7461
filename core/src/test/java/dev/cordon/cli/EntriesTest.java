package dev.cordon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Which subprograms are entry points, and how they are named. */
class EntriesTest {
  @TempDir private static Path folder;

  private final Cordon cordon = new Cordon(folder);

  @BeforeAll
  static void writeSources() throws IOException {
    Cordon cordon = new Cordon(folder);
    cordon.write(
        "my src/shop.ads",
        """
        \uFEFFwith System;
        with Tables;
        with Ada.Containers.Vectors;
        package Shop is
           procedure Put (Item : Integer) is null;
           procedure Put (Item : Boolean; Count : Natural := 1) is null;
           function Get return Integer is (1);
           function Get return Boolean is (True);
           function "+" (Left : Boolean) return Integer is (0);
           package Prices is new Tables (Size => 3);
           package Lists is new Ada.Containers.Vectors (Positive, Integer);
           procedure Poke (Where : System.Address) is null;
           type Till is abstract tagged null record;
           procedure Open (Item : Till) is abstract;
           procedure Count (Item : Till; N : Integer) is null with Pre'Class => N > 0;
           type Drawer is new Till with null record;
           overriding procedure Open (Item : Drawer) is null;
        private
           procedure Secret (Item : Integer) is null;
        end Shop;
        """
            .replace("\n", "\r\n"));
    cordon.write(
        "my src/tables.ads",
        """
        generic
           Size : Positive;
        package Tables is
           Cells : array (1 .. Size) of Integer := (others => 0);
           function Cell (I : Integer) return Integer is (Cells (I)) with Pre => I in 1 .. Size;
        end Tables;
        """);
    cordon.write("my src/shop-back.ads", "private package Shop.Back is end Shop.Back;\n");
    cordon.write(
        "my src/shop-twice.adb",
        "function Shop.Twice (N : Natural) return Natural is begin return N * 2; end;\n");
    cordon.write(
        "my src/store.c",
        """
        static int hidden(int x) { return x; }
        int first(const char *bytes, int length) { return length == 0 ? bytes[0] : hidden(0); }
        void opaque(void *context) {}
        void variadic(int count, ...) {}
        """);
  }

  @Test
  void listsTheVisibleAdaSubprograms() {
    Map<String, String> reasons = reasons("my src");
    assertThat(reasons.keySet().stream().filter(name -> reasons.get(name).isEmpty()))
        .containsExactly(
            "Shop.Put(Integer)",
            "Shop.Put(Boolean, Natural)",
            "Shop.Get() return Integer",
            "Shop.Get() return Boolean",
            "Shop.\"+\"",
            "Shop.Prices.Cell",
            "Shop.Open(Drawer)",
            "Shop.Twice");
    assertThat(reasons.get("Shop.Poke")).startsWith("parameter Where: an address without a length");
    assertThat(reasons.get("Shop.Count")).startsWith("the compiler refuses its driver");
    assertThat(reasons.get("Shop.Open(Till)")).contains("abstract");
    assertThat(reasons.get("Tables")).contains("generic");
    assertThat(reasons.get("Shop.Back")).contains("private");
    assertThat(reasons.get("Shop.Lists")).contains("GNAT's own");
    assertThat(reasons).hasSize(14);
  }

  @Test
  void listsTheExternalCFunctions() {
    assertThat(reasons("my src/store.c")).containsOnlyKeys("first", "opaque", "variadic");
    assertThat(cordon.run("entries", "my src/store.c", "--any-state").out())
        .containsPattern("first +my src/store.c:2 +\\(const char \\*bytes, int length\\)")
        .containsPattern("opaque +my src/store.c:3 +parameter context: a void \\*");
  }

  @Test
  void namesSelectOverloadsInAnyCase() {
    JsonNode report =
        cordon
            .run(
                "check",
                "my src",
                "--format=json",
                "--entry=SHOP.PUT",
                "--entry=shop.put(boolean,natural)",
                "--entry=Shop.Get#2",
                "--entry=Shop.Prices.Cell")
            .json();
    assertThat(report.get("verdict").asString()).isEqualTo("true");
    assertThat(report.get("entries"))
        .extracting(entry -> entry.get("name").asString())
        .containsExactly(
            "Shop.Put(Integer)",
            "Shop.Put(Boolean, Natural)",
            "Shop.Get() return Boolean",
            "Shop.Prices.Cell");
  }

  @Test
  void cFunctionsBehindAdaCanBeNamed() {
    assertThat(cordon.run("check", "my src", "--entry=first").out())
        .contains("bytes = \"\", length = 0")
        .contains("assumed: in first, bytes points to exactly length bytes");
  }

  @Test
  void anEntryThatCannotBeCheckedPreventsAProof() throws IOException {
    cordon.write("partly.c", "void fine(int x) {}\nvoid opaque(_Complex float context) {}\n");
    Cordon.Answer answer = cordon.run("check", "partly.c", "--all-entries");
    assertThat(answer.out()).containsPattern("fine +true").contains("parameter context");
    assertThat(answer.lastLine()).isEqualTo("Verdict: unknown(unsupported)");
  }

  @Test
  void wrongNamesAreBadInput() {
    Map.of(
            List.of("--entry=Shop.Twise"), "did you mean 'Shop.Twice'",
            List.of("--entry=Shop.Poke"), "parameter Where",
            List.of("--entry=Tables"), "generic",
            List.of("--entry=hidden"), "other units cannot call it",
            List.of("--entry=first", "--all-entries"), "give one")
        .forEach(
            (options, message) -> {
              List<String> command = new ArrayList<>(List.of("check", "my src"));
              command.addAll(options);
              Cordon.Answer answer = cordon.run(command, new byte[0]);
              assertThat(answer.exitCode()).as("%s", options).isEqualTo(2);
              assertThat(answer.err()).contains(message);
            });
  }

  private Map<String, String> reasons(String input) {
    Map<String, String> reasons = new LinkedHashMap<>();
    for (JsonNode entry : cordon.run("entries", input, "--format=json").json().get("entries")) {
      assertThat(entry.get("usable").booleanValue()).isNotEqualTo(entry.has("reason"));
      reasons.put(entry.get("name").asString(), entry.path("reason").asString(""));
    }
    return reasons;
  }
}
