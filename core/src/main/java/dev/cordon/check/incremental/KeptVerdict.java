package dev.cordon.check.incremental;

import dev.cordon.input.Input;
import dev.cordon.input.InputJson;
import dev.cordon.json.Json;
import dev.cordon.json.JsonValue;
import dev.cordon.project.ContentDigest;
import dev.cordon.property.Doubt;
import dev.cordon.property.FaultKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import tools.jackson.core.JsonGenerator;

/**
 * The result of one entry point, as it is stored. Its sentences are {@link PlaceTemplates}.
 *
 * @param shared the code that it has in common with the other entry points of its driver
 * @param own the code that can affect no other entry point
 * @param covered the positions of the lines that the search reached, if a report asked for them
 */
record KeptVerdict(
    String options,
    Code shared,
    Optional<Code> own,
    String anchor,
    List<Fault> faults,
    List<Doubt> doubts,
    List<String> assumptions,
    List<String> invariants,
    long executions,
    boolean alwaysFails,
    Optional<BitSet> covered) {
  private static final int VERSION = 1;

  /** What it takes to repeat a {@link CodeDigest}. */
  record Code(String digest, BitSet opened) {
    static Code of(CodeDigest walk) {
      return new Code(walk.digest(), walk.opened());
    }
  }

  /** A finding is not taken on trust: its input is run again. */
  record Fault(FaultKind kind, Input input) {}

  /** Empty if the file is missing, damaged or of another version, which only costs a new check. */
  static Optional<KeptVerdict> read(Path file) {
    try {
      return Files.isRegularFile(file) ? parse(Files.readAllBytes(file)) : Optional.empty();
    } catch (IOException _) {
      return Optional.empty();
    }
  }

  static Optional<KeptVerdict> parse(byte[] content) {
    try {
      JsonValue kept = JsonValue.parse(content);
      kept.field(Json.VERSION_FIELD).number(VERSION, VERSION);
      KeptVerdict verdict =
          new KeptVerdict(
              kept.field("options").string(),
              code(kept, "shared"),
              kept.has("own") ? Optional.of(code(kept, "own")) : Optional.empty(),
              kept.field("anchor").string(),
              kept.field("faults").elements().stream()
                  .map(
                      fault ->
                          new Fault(
                              fault.field("kind").oneOf(FaultKind.values()), InputJson.read(fault)))
                  .toList(),
              kept.field("doubts").elements().stream()
                  .map(
                      doubt ->
                          new Doubt(
                              doubt.field("reason").oneOf(Doubt.Reason.values()),
                              doubt.field("explanation").string(),
                              doubt.field("function").string()))
                  .toList(),
              kept.field("assumptions").strings(),
              kept.field("invariants").strings(),
              kept.field("executions").number(),
              kept.field("alwaysFails").number() != 0,
              kept.has("covered") ? Optional.of(bits(kept.field("covered"))) : Optional.empty());
      return Optional.of(verdict)
          .filter(_ -> verdict.checksum().equals(kept.field("checksum").string()));
    } catch (JsonValue.MalformedException | IllegalArgumentException _) {
      return Optional.empty();
    }
  }

  String document() {
    return Json.document(
        VERSION,
        json -> {
          write(json);
          json.writeStringProperty("checksum", checksum());
        });
  }

  /** An edit or a merge of the file must not turn its verdict into {@code true}. */
  private String checksum() {
    return ContentDigest.of(Json.document(VERSION, this::write));
  }

  private void write(JsonGenerator json) {
    json.writeStringProperty("options", options);
    write(json, "shared", shared);
    own.ifPresent(code -> write(json, "own", code));
    json.writeStringProperty("anchor", anchor);
    Json.objects(
        json,
        "faults",
        faults,
        fault -> {
          json.writeStringProperty("kind", Json.word(fault.kind));
          InputJson.write(json, fault.input);
        });
    Json.objects(
        json,
        "doubts",
        doubts,
        doubt -> {
          json.writeStringProperty("reason", doubt.reason().id());
          json.writeStringProperty("explanation", doubt.explanation());
          json.writeStringProperty("function", doubt.function());
        });
    Json.strings(json, "assumptions", assumptions);
    Json.strings(json, "invariants", invariants);
    json.writeNumberProperty("executions", executions);
    json.writeNumberProperty("alwaysFails", alwaysFails ? 1 : 0);
    covered.ifPresent(lines -> json.writeStringProperty("covered", text(lines)));
  }

  private static void write(JsonGenerator json, String name, Code code) {
    json.writeStringProperty(name, code.digest);
    json.writeStringProperty(name + "Opened", text(code.opened));
  }

  private static Code code(JsonValue kept, String name) {
    return new Code(kept.field(name).string(), bits(kept.field(name + "Opened")));
  }

  private static String text(BitSet bits) {
    return HexFormat.of().formatHex(bits.toByteArray());
  }

  private static BitSet bits(JsonValue text) {
    return BitSet.valueOf(HexFormat.of().parseHex(text.string()));
  }
}
