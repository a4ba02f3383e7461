package dev.cordon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadInputTest {
  private Cordon cordon;

  @BeforeEach
  void writeFiles(@TempDir Path folder) throws IOException {
    cordon = new Cordon(folder);
    cordon.write("ok.c", "int main(void) { return 0; }\n");
    cordon.write("library.c", "int parse_header(void) { return 0; }\n");
    cordon.write("broken.c", "int main(void) { return missing; }\n");
    cordon.write("notes.txt", "Check everything, please.\n");
    cordon.write("empty.prp", "");
    cordon.write("UART.C", "int main(void) { return 0; }\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          check                                    | INPUT is missing
          chekc ok.c                               | did you mean 'check'?
          check ok.c --timeot 3                    | did you mean '--timeout'
          check ok.c --timeout                     | --timeout needs a value
          check ok.c --out --format json           | --out needs a value
          check ok.c --seed 1 --seed=2             | --seed may be given only once
          check ok.c --allocation-may-fail=no      | takes no value
          run ok.c -O2                             | run has no option -O
          check ok.c --timeout 0                   | --timeout takes a number of seconds above zero
          check ok.c --timeout NaN                 | not 'NaN'
          check ok.c --jobs 0                      | --jobs takes a whole number from 1
          check ok.c --max-length many             | not 'many'
          check ok.c --format xml                  | text or json
          check ok.c --data-model LLP64            | ILP32 or LP64
          check ok.c --checks valid-deref,leaks    | valid-memtrack
          check ok.c --checks no-crash --property p | give one
          check ok.c --property absent.prp         | absent.prp (No such file or directory)
          check ok.c --property .                  | Is a directory
          check ok.c --property notes.txt          | notes.txt:1: not a property file: expected '('
          check ok.c --property empty.prp          | expected 'CHECK'
          check absent.c                           | absent.c: no such file
          check notes.txt                          | notes.txt is not a .c
          check UART.C                             | Write its ending in lower case
          check broken.c                           | broken.c:1:25: error:
          run broken.c                             | undeclared
          run -- ok.c                              | name the sources before --
          check library.c                          | no entry point
          check library.c --entry prase_header     | did you mean 'parse_header'?
          replay absent.json                       | absent.json (No such file or directory)
          replay notes.txt                         | damaged or no saved finding
          replay one.json two.json                 | two.json
          """)
  void namesTheCause(String command, String cause) {
    Cordon.Answer answer = cordon.run(command.split(" "));
    assertThat(answer.err()).contains(cause).doesNotContain("Exception");
    assertThat(answer.out()).isEmpty();
    assertThat(answer.exitCode()).isEqualTo(2);
  }

  @Test
  void noCommandShowsTheUsage() {
    Cordon.Answer answer = cordon.run();
    assertThat(answer.err()).contains("Usage: cordon", "check", "run", "replay");
    assertThat(answer.exitCode()).isEqualTo(2);
  }

  @Test
  void helpIsNoMistake() {
    Cordon.Answer answer = cordon.run("check", "--help");
    assertThat(answer.out()).contains("Usage: cordon check", "--allocation-may-fail");
    assertThat(answer.exitCode()).isZero();
  }

  @Test
  void compilerMessagesCannotSteerTheTerminal() throws IOException {
    cordon.write("loud.c", "#error \033[2J\n");
    assertThat(cordon.run("check", "loud.c").err()).contains("#error").doesNotContain("\033");
  }
}
