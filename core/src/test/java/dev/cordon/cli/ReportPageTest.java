package dev.cordon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReportPageTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"check --seed=1", "fuzz --runs=2000"})
  void showsTheFaultItsInputAndTheCoveredLines(String command) throws IOException {
    Cordon cordon = new Cordon(folder);
    cordon.write(
        "pool.c",
        """
        #include <stdlib.h>
        int never(void) {
          return 7;
        }
        int main(void) {
          int key = rand();
          if (key < 0)
            return never();
          if (key == 412)
            return *(int *)0;
          return 0;
        }
        """);
    String page = cordon.run((command + " pool.c --jobs=1 --format=html").split(" ")).out();
    assertThat(page)
        .contains("null-dereference", "rand =&gt; 412", "cordon replay cordon-out/findings/")
        .contains("class=\"miss\" data-line=\"3\"", "class=\"miss\" data-line=\"8\"")
        .contains("class=\"bad\" data-line=\"10\"", "class=\"hit\" data-line=\"11\"");
    assertThat(Pattern.compile("href=\"(.)(.*?)\"").matcher(page).results().toList())
        .isNotEmpty()
        .allMatch(link -> link.group(1).equals("#"))
        .allMatch(link -> page.contains("id=\"" + link.group(2) + "\""));
  }

  @Test
  void theUsersTextStaysText() throws IOException {
    Cordon cordon = new Cordon(folder);
    cordon.write(
        "<img src=x>.c", "int main(void) { return *(int *)0; } // <script>\033</script>\n");
    cordon.write("quiet", "*:main # <iframe>\n");
    assertThat(cordon.run("check", ".", "--format=html", "--suppressions=quiet").out())
        .contains("&lt;img src=x&gt;.c", "&lt;script&gt;", "&lt;iframe&gt;")
        .doesNotContain("<img", "<script", "<iframe", "\033");
  }
}
