package dev.cordon.check.entrypoint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cordon.cli.Cordon;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Findings that only break an unwritten contract are told from the rest. */
class ArgumentAssumptionsTest {
  private static final String DECLARATIONS =
      """
      #include <assert.h>
      #include <stdint.h>
      #include <stdlib.h>
      struct node { struct node *next; int value; };
      struct ring { unsigned char head; int slots[8]; int spare[256]; };
      struct handle { int kind; };
      struct whole { struct handle head; long secret; };
      static int table[16];
      static int *shared;
      """;

  private Cordon cordon;

  @BeforeEach
  void start(@TempDir Path folder) {
    cordon = new Cordon(folder);
  }

  @Test
  void eachKindOfGuessIsNamed() throws IOException {
    cordon.write(
        "trusting.c",
        DECLARATIONS
            + """
            int index_of(unsigned i) { return table[i]; }
            int divisor(int n) { return 100 / n; }
            void range(int level) { assert(level >= 0 && level <= 9); }
            int member(struct ring *ring) { return ring->slots[ring->head]; }
            int link_of(struct node *list) { return list->next->value; }
            long size(struct handle *handle) { return ((struct whole *)handle)->secret; }
            int callback(unsigned (*pick)(void *), void *data) { return table[pick(data)]; }
            int state(void) { return *shared; }
            void set_up(void) { shared = table; }
            """);
    assertThat(premisesByEntry("trusting.c"))
        .containsOnly(
            Map.entry("index_of", "i may be any number of its type"),
            Map.entry("divisor", "n may be any number of its type"),
            Map.entry("range", "level may be any number of its type"),
            Map.entry("member", "ring may hold any numbers, whether or not they fit together"),
            Map.entry(
                "link_of",
                "list may be or hold pointers that are null or lead to separate objects"),
            Map.entry("size", "handle leads to no more memory than Cordon guessed"),
            Map.entry(
                "callback",
                "a callback given through pick may return anything, and writes nothing"),
            Map.entry("state", "state may be called before anything has set 'shared'"));
    assertThat(cordon.run("check", "trusting.c", "--all-entries", "--any-state").out())
        .contains(
            "Depending on an assumption about arguments (8)", "division-by-zero at trusting.c:11")
        .doesNotContain("error[");
  }

  @Test
  void faultsOfTheCodeItselfStayFirm() throws IOException {
    cordon.write(
        "faulty.c",
        DECLARATIONS
            + """
            int off_by_one(unsigned i) { return i <= 16 ? table[i] : 0; }
            void magic(int code) { char *p = malloc(1); free(p); if (code == 1000412) free(p); }
            int parse(struct handle *h, const uint8_t *data, size_t size)
            {
                h->kind = 0;
                return size > 0 && data[0] == 'x' ? data[1] : 0;
            }
            int early(struct node *list) { free(list); return list->value; }
            int reset(void) { shared = NULL;
                              return *shared; }
            """);
    Map<String, String> premises = premisesByEntry("faulty.c");
    assertThat(premises).containsOnlyKeys("off_by_one", "magic", "parse", "early", "reset");
    assertThat(premises.values()).containsOnly("");
  }

  @Test
  void namesDoNotMakeArraysOfSingleObjects() throws IOException {
    cordon.write(
        "names.c",
        """
        typedef struct { int blocks; } fs_t, my_stream;
        struct options { int level; };
        void grow(fs_t *fs, unsigned block_count) { fs->blocks = block_count; }
        void tune(struct options *options, int size) { options->level = size; }
        int start(my_stream *s, const char *version, int stream_size) { return version[0]; }
        """);
    assertThat(premisesByEntry("names.c")).isEmpty();
  }

  @Test
  void inAdaOnlyFailedChecksAreMarked() throws IOException {
    cordon.write(
        "cells.ads",
        """
        package Cells is
           type Cell is access Integer;
           function Get (From : Cell) return Integer;
           function Letter (Index : Positive) return Character;
           function Stale (From : Cell) return Integer;
           function Pick (Text : String; Index : Positive) return Character is (Text (Index));
           function Head (Text : String; Count : Positive) return Character is (Text (Text'First));
        end Cells;
        """);
    cordon.write(
        "cells.adb",
        """
        with Ada.Unchecked_Deallocation;
        package body Cells is
           procedure Free is new Ada.Unchecked_Deallocation (Integer, Cell);
           Letters : constant String := "abc";
           function Get (From : Cell) return Integer is (From.all);
           function Letter (Index : Positive) return Character is (Letters (Index));
           function Stale (From : Cell) return Integer is
              Own : Cell := new Integer'(1);
              Copy : constant Cell := Own;
           begin
              Free (Own);
              return (if From = null then Copy.all else 0);
           end Stale;
        end Cells;
        """);
    assertThat(premisesByEntry("cells.adb"))
        .containsOnly(
            Map.entry("Cells.Get", "From is null"),
            Map.entry("Cells.Letter", "Index may be any number of its type"),
            Map.entry("Cells.Pick", "Index may be any number of its type"),
            Map.entry("Cells.Head", ""),
            Map.entry("Cells.Stale", ""));
  }

  @Test
  void eachUnknownFunctionIsListedOnce() throws IOException {
    cordon.write(
        "calls.c",
        """
        int rare(void), common(void);
        int first(int x) { return x ? rare()
                                    : common(); }
        int second(void) { return common(); }
        """);
    assertThat(cordon.run("check", "calls.c", "--all-entries").out().lines())
        .filteredOn(line -> line.startsWith("incomplete"))
        .satisfiesExactly(
            line ->
                assertThat(line)
                    .contains("calls.c:3: 'common'", "--model", "--stub common")
                    .endsWith("Paths end at 2 calls of it. It holds up 2 entry points."),
            line -> assertThat(line).contains("calls.c:2: 'rare'").endsWith("--stub rare."));
    assertThat(check("calls.c").get("unknownFunctions").toString())
        .isEqualTo(
            "[{\"name\":\"common\",\"entries\":[\"first\",\"second\"]},"
                + "{\"name\":\"rare\",\"entries\":[\"first\"]}]");
  }

  private JsonNode check(String file) {
    return cordon.run("check", file, "--all-entries", "--any-state", "--format", "json").json();
  }

  private Map<String, String> premisesByEntry(String file) {
    Map<String, String> premises = new HashMap<>();
    for (JsonNode finding : check(file).get("findings")) {
      premises.put(
          finding.get("entry").asString(),
          String.join(
              "; ", finding.get("dependsOn").valueStream().map(JsonNode::asString).toList()));
    }
    return premises;
  }
}
