package dev.cordon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A long run changes executors on its way, which must not show. */
class LongRunTest {
  private static final String SOURCE =
      """
    #include <stdio.h>
    #include <stdlib.h>
    #include <sanitizer/asan_interface.h>
    int main(void) {
      unsigned sum = 0, *cells = calloc(4, sizeof *cells);
      for (int line = 0, c; (c = getchar()) != EOF; line++) {
        for (int i = 0; i < 20000; i++) sum = sum * 31 + c + cells[i & 3]++;
        printf("%d%c", line, c);
      }
      ENDING;
      free(cells);
      return 7;
    }
    """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "sum++ | 7 | ''",
        "cells[4] = sum | 1 | error[heap-buffer-overflow]",
        "cells = NULL | 1 | error[memory-leak]",
        "__asan_poison_memory_region(cells, 16); sum = *cells | 1 | error[use-after-poison]"
      })
  void printsEverythingOnceAndFindsALateFault(String ending, int exitCode, String report)
      throws IOException {
    Cordon cordon = new Cordon(folder);
    cordon.write("main.c", SOURCE.replace("ENDING", ending));
    Cordon.Answer answer =
        cordon.run(List.of("run", "main.c"), "abcdef".getBytes(StandardCharsets.UTF_8));
    assertThat(answer.out()).isEqualTo("0a1b2c3d4e5f");
    assertThat(answer.err()).contains(report);
    assertThat(answer.exitCode()).as(answer.err()).isEqualTo(exitCode);
  }
}
