package dev.cordon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** A second check repeats what a change can affect, and only that. */
class KeptVerdictsTest {
  private static final String HEADER =
      """
      #define SIZE 4
      typedef unsigned char position;
      struct pair { char first[2]; char second[2]; };
      enum { LAST = 3 };
      static inline int same(int i) { return i; }
      int by_macro(void), by_callee(void), by_table(void), by_pointer(void), by_text(void), by_state(void);
      int by_type(void), by_layout(void), by_library(void), by_hook(void), by_local(void), apart(int);
      void reset(void);
      """;

  private static final String LIBRARY =
      """
      #include "lib.h"
      #include <stdlib.h>
      #include <string.h>
      static const char cells[SIZE];
      static const int table[] = {0, 3};
      static int low(int i) { return i - 1; }
      static int high(int i) { return i + 1; }
      static int (*const steps[])(int) = {low, high};
      static int state = 1;
      int helper(void);
      __attribute__((weak)) int hook(void) { return 0; }
      int by_macro(void) { return cells[same(LAST)]; }
      int by_callee(void) { return cells[helper()]; }
      int by_table(void) { int i = 1; return cells[table[i]]; }
      int by_pointer(void) { int i = 0; return cells[steps[i](4)]; }
      int by_text(void) { char own[4]; return *strcpy(own, "abc"); }
      int by_state(void) { return cells[state]; }
      void reset(void) { state = 2; }
      int by_type(void) { position p = 255; p++; return cells[p]; }
      int by_layout(void) { struct pair p = {0}; int i = 1; return p.first[i]; }
      int by_library(void) { int (*size)(int) = abs; return cells[size(-3)]; }
      int by_hook(void) { return cells[hook()]; }
      int by_local(void) { int i = 0; return cells[i]; }
      int apart(int i) { return i > 0; }
      """;

  private Cordon cordon;

  @BeforeEach
  void writeLibrary(@TempDir Path folder) throws IOException {
    cordon = new Cordon(folder);
    cordon.write("src/lib.h", HEADER);
    cordon.write("src/lib.c", LIBRARY);
    cordon.write("src/helper.c", "/* more */\nint helper(void) { return 3; }\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      lib.h    | SIZE 4          | SIZE 3          | by_macro
      lib.h    | LAST = 3        | LAST = 4        | by_macro
      lib.h    | return i;       | return i + 1;   | by_macro
      lib.h    | unsigned char   | unsigned short  | by_type
      lib.h    | first[2]; char second[2] | first[1]; char second[3] | by_layout
      helper.c | return 3        | return 4        | by_callee
      helper.c | /* more */      | int abs(int i) { return i; }        | by_library
      helper.c | /* more */      | int hook(void) { return 9; }        | by_hook
      helper.c | /* more */      | __attribute__((constructor)) static void early(void) { *(volatile int *)0 = 0; } | by_macro
      lib.c    | {0, 3}          | {0, 4}          | by_table
      lib.c    | {low, high}     | {high, low}     | by_pointer
      lib.c    | return i - 1    | return i        | by_pointer
      lib.c    | "abc"           | "abcd"          | by_text
      lib.c    | state = 1       | state = 4       | by_state
      lib.c    | state = 2       | state = 4       | by_state
      lib.c    | return i > 0;   | return state = i; | by_state
      lib.c    | int i = 0; return cells[i] | int i; return cells[i] | by_local
      """)
  void noEditLeavesAStaleTrue(String file, String before, String after, String entry)
      throws IOException {
    assertThat(verdicts(check()))
        .hasSize(13)
        .allSatisfy((_, verdict) -> assertThat(verdict).isEqualTo("true"));
    Path edited = cordon.directory().resolve("src").resolve(file);
    Files.writeString(edited, Files.readString(edited).replace(before, after));
    Map<String, String> second = verdicts(check());
    assertThat(second.get(entry)).startsWith("false");
    assertThat(second).isEqualTo(verdicts(check("--fresh")));
  }

  @Test
  void onlyWhatAnEditCanAffectIsRepeated() throws IOException {
    assertThat(repeated(check())).hasSize(13);
    assertThat(repeated(check())).isEmpty();
    cordon.write("src/lib.c", "// Lines move.\n\n" + LIBRARY.replace("{0, 3}", "{0, 2}"));
    assertThat(repeated(check())).containsExactly("by_table");
    cordon.write(
        "src/lib.c",
        LIBRARY.replace("{0, 3}", "{0, 2}").replace("cells[state]", "cells[state - 1]"));
    assertThat(repeated(check())).containsExactly("by_state");
    assertThat(repeated(check("--allocation-may-fail"))).hasSize(13);
  }

  @Test
  void keptFindingsAndSentencesFollowTheirLines() throws IOException {
    String faulty =
        LIBRARY
            .replace("{0, 3}", "{0, 4}")
            .replace("cells[hook()]", "absent()")
            .replace("int helper(void);", "int helper(void), absent(void);");
    cordon.write("src/lib.c", faulty);
    check();
    cordon.write("src/lib.c", "\n\n" + faulty);
    JsonNode kept = check("--report=page.html");
    JsonNode again = check("--report=page.html");
    cordon.write("src/lib.c", "\n\n\n" + faulty);
    JsonNode moved = check();
    assertThat(repeated(again)).isEmpty();
    assertThat(repeated(moved)).isEmpty();
    assertThat(again.get("findings")).isEqualTo(kept.get("findings"));
    assertThat(moved.at("/findings/0/line").asInt()).isEqualTo(17);
    assertThat(moved.get("doubts")).isNotEmpty().isEqualTo(check("--fresh").get("doubts"));
  }

  @Test
  void anEditedVerdictIsCheckedAgain() throws IOException {
    cordon.write("src/helper.c", "int helper(void) { return 4; }\n");
    check();
    for (File file : cordon.directory().resolve("cordon-out/verdicts").toFile().listFiles()) {
      Files.writeString(
          file.toPath(),
          Files.readString(file.toPath())
              .replaceFirst("(?s)\"faults\":.*\"doubts\"", "\"faults\": [], \"doubts\""));
    }
    assertThat(verdicts(check()).get("by_callee")).startsWith("false");
  }

  @Test
  void adaIsCheckedAgainWhenASpecificationChanges() throws IOException {
    String specification =
        "package P is\n subtype Index is Integer range 1 .. 4;\n function Get (I : Index) return Integer;\n function One return Integer is (1);\nend P;\n";
    cordon.write("ada/p.ads", specification);
    cordon.write(
        "ada/p.adb",
        "package body P is\n T : constant array (1 .. 4) of Integer := (others => 0);\n function Get (I : Index) return Integer is (T (I));\nend P;\n");
    assertThat(cordon.run("check", "ada", "--all-entries").exitCode()).isZero();
    assertThat(cordon.run("check", "ada", "--all-entries").err()).contains("still holds for 2 ");
    cordon.write("ada/p.ads", specification.replace("1 .. 4", "1 .. 5"));
    assertThat(cordon.run("check", "ada", "--all-entries").exitCode()).isEqualTo(1);
  }

  @Test
  void changedCodeGetsTheTime() throws Exception {
    String hard =
        "void old(unsigned long n) { static const char one[1]; unsigned long h = 7; while (n--) h = h * h * 31 + n; if (h == 123456789) (void)*(volatile char *)&one[h]; }\n";
    cordon.write(
        "work/a.c", hard + "int fresh(int i) {\n static const char t[4];\n return t[i & 3];\n}\n");
    for (String words :
        List.of(
            "init -q",
            "add work",
            "-c user.name=test -c user.email=test@localhost commit -qm Start")) {
      HostCommand.run(new ProcessBuilder(("git " + words).split(" ")), cordon.directory());
    }
    cordon.write(
        "work/a.c",
        Files.readString(cordon.directory().resolve("work/a.c")).replace("i & 3", "i & 7"));
    JsonNode report =
        cordon
            .run(
                "check",
                "work/a.c",
                "--all-entries",
                "--changed=HEAD",
                "--timeout=100",
                "--format=json")
            .json();
    assertThat(verdicts(report).get("fresh")).isEqualTo("false(valid-deref)");
    assertThat(report.get("doubts").toString()).contains("only a brief look");
    assertThat(cordon.run("check", "work/a.c", "--changed=--output=x").err())
        .contains("--changed needs a revision");
  }

  private JsonNode check(String... options) {
    List<String> words = new ArrayList<>(List.of("check", "src", "--all-entries", "--format=json"));
    words.addAll(List.of(options));
    Cordon.Answer answer = cordon.run(words, new byte[0]);
    assertThat(answer.exitCode()).as(answer.err()).isNotEqualTo(2);
    return answer.json();
  }

  private static Map<String, String> verdicts(JsonNode report) {
    return report
        .get("entries")
        .valueStream()
        .collect(
            Collectors.toMap(
                entry -> entry.get("name").asString(), entry -> entry.get("verdict").asString()));
  }

  private static List<String> repeated(JsonNode report) {
    return report
        .get("entries")
        .valueStream()
        .filter(entry -> !entry.has("kept"))
        .map(entry -> entry.get("name").asString())
        .toList();
  }
}
