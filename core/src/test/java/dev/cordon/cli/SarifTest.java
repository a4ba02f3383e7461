package dev.cordon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

class SarifTest {
  private static final String POOL =
      """
      #include <stdlib.h>
      static int touch(int *slot) {
        free(slot);
        /* é😀 */ return *slot;
      }
      int first(void) { return touch(calloc(1, 4)); }
      int second(void) { return touch(calloc(2, 4)); }
      int third(void) { return 0; }
      """;

  private static Schema schema;
  private Cordon cordon;

  @BeforeAll
  static void readSchema() throws IOException {
    try (InputStream in = SarifTest.class.getResourceAsStream("/schema/sarif-schema-2.1.0.json")) {
      schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(in);
    }
  }

  @BeforeEach
  void writePool(@TempDir Path folder) throws IOException {
    cordon = new Cordon(folder);
    cordon.write("my: sources/à #1%.c", POOL);
  }

  @Test
  void aFaultIsOneResultWithAFlowFromEachEntryPoint() {
    JsonNode run = run(1, "check", "my: sources", "--entry=first", "--entry=second");
    assertThat(run.get("results")).hasSize(1);
    JsonNode result = run.at("/results/0");
    assertThat(result.get("level").asString()).isEqualTo("error");
    assertThat(run.at("/tool/driver/rules/" + result.get("ruleIndex").asInt() + "/id").asString())
        .isEqualTo(result.get("ruleId").asString())
        .isEqualTo("use-after-free");
    JsonNode place = result.at("/locations/0/physicalLocation");
    assertThat(place.at("/artifactLocation/uri").asString())
        .isEqualTo("my%3A%20sources/%C3%A0%20%231%25.c");
    assertThat(place.at("/region/startLine").asInt()).isEqualTo(4);
    assertThat(place.at("/region/startColumn").asInt())
        .isEqualTo(POOL.lines().toList().get(3).indexOf("*slot") + 1);
    assertThat(result.get("codeFlows")).hasSize(2);
    assertThat(result.at("/codeFlows/1/threadFlows/0/locations").findValues("startLine"))
        .map(JsonNode::asInt)
        .containsExactly(7, 3, 7, 4);
  }

  @Test
  void noLocationIsInADriverOrAModel() throws IOException {
    cordon.write(
        "name.c",
        "#include <string.h>\nvoid copy(const char *name) { char own[4]; strcpy(own, name); }\nvoid drop(char *text) { char *p = strdup(text); p = 0; }\n");
    JsonNode run = run(1, "check", "name.c", "--all-entries", "--timeout=300", "--first");
    assertThat(run.get("results").findValues("uri"))
        .isNotEmpty()
        .map(JsonNode::asString)
        .containsOnly("name.c");
    assertThat(run.at("/tool/driver/rules/0/properties/security-severity").asString())
        .matches("\\d\\.\\d");
  }

  @Test
  void aProofHasNoResults() {
    JsonNode run = run(0, "check", "my: sources", "--entry=third");
    assertThat(run.get("results")).isEmpty();
    assertThat(run.at("/properties/verdict").asString()).isEqualTo("true");
  }

  @Test
  void whatIsIncompleteIsANotification() throws IOException {
    cordon.write("open.c", "void sensor(void);\nint main(void) { sensor(); }\n");
    JsonNode run = run(3, "check", "open.c");
    assertThat(run.at("/invocations/0/toolExecutionNotifications/0/message/text").asString())
        .contains("missing-function", "sensor");
  }

  @Test
  void tellsWhatIsKnownAndSuppressed() throws IOException {
    cordon.run("check", "my: sources", "--entry=first", "--report=old.sarif");
    cordon.write("quiet", "use-after-free:touch # on purpose\n");
    JsonNode result =
        run(
                3,
                "check",
                ".",
                "--entry=second",
                "--baseline=old.sarif",
                "--suppressions=quiet",
                "--report=new.sarif")
            .at("/properties/suppressedResults/0");
    assertThat(
            JsonMapper.shared()
                .readTree(cordon.directory().resolve("new.sarif"))
                .at("/runs/0/results"))
        .isEmpty();
    assertThat(
            run(0, "check", ".", "--entry=first", "--baseline=new.sarif")
                .at("/results/0/baselineState")
                .asString())
        .isEqualTo("unchanged");
    assertThat(result.get("baselineState").asString()).isEqualTo("unchanged");
    assertThat(result.at("/suppressions/0/justification").asString()).isEqualTo("on purpose");
  }

  @Test
  void aDeepStackIsAbridged() throws IOException {
    cordon.write(
        "deep.c",
        """
        int down(int *at, int n) { return n ? down(at, n - 1) : *at; }
        int main(void) { return down(0, 500); }
        """);
    List<JsonNode> texts = run(1, "check", "deep.c").at("/results/0/codeFlows").findValues("text");
    assertThat(texts).hasSizeLessThan(40).anyMatch(text -> text.asString().contains("not shown"));
  }

  @Test
  void theSchemaRejectsAWrongLog() {
    JsonNode log = cordon.run("check", ".", "--entry=first", "--format=sarif").json();
    ((ObjectNode) log.at("/runs/0/results/0")).put("level", "grave");
    assertThat(schema.validate(log)).isNotEmpty();
  }

  private JsonNode run(int exitCode, String... words) {
    String[] command = Arrays.copyOf(words, words.length + 1);
    command[words.length] = "--format=sarif";
    Cordon.Answer answer = cordon.run(command);
    assertThat(answer.exitCode()).as(answer.err()).isEqualTo(exitCode);
    assertThat(schema.validate(answer.json())).isEmpty();
    return answer.json().at("/runs/0");
  }
}
