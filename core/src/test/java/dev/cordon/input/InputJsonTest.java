package dev.cordon.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cordon.json.Json;
import dev.cordon.json.JsonValue;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;

class InputJsonTest {
  @Property(tries = 200, seed = "1")
  void everyInputSurvivesSaving(
      @ForAll String name,
      @ForAll Choice.Format format,
      @ForAll long number,
      @ForAll @CharRange(from = 0, to = 255) String bytes) {
    Input input =
        new Input(
            List.of(new Choice(name, format, number)),
            Map.of(name, bytes),
            Map.of(name, Map.of(number, (int) number & 255)),
            Map.of(name, number));
    String saved = Json.document(1, json -> InputJson.write(json, input));
    assertThat(InputJson.read(JsonValue.parse(saved.getBytes(UTF_8)))).isEqualTo(input);
  }
}
