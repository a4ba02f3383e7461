package dev.cordon.witness;

import dev.cordon.property.Property;
import dev.cordon.property.Violation;
import dev.cordon.report.Release;
import java.util.HexFormat;
import java.util.OptionalInt;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;

/** Writes format 2.0: a waypoint for each input value, and one for the violation. */
final class YamlWriter {
  private final StringBuilder yaml = new StringBuilder();

  private YamlWriter() {}

  /** The format cannot say that memory is lost, nor state invariants about memory. */
  static boolean covers(Witness witness) {
    Set<Property> covered =
        witness.run().isPresent()
            ? Set.of(Property.VALID_DEREF, Property.VALID_FREE, Property.UNREACH_CALL)
            : Set.of(Property.UNREACH_CALL);
    return covered.containsAll(witness.properties());
  }

  static String of(Witness witness) {
    YamlWriter writer = new YamlWriter();
    writer.describe(witness);
    if (witness.run().isPresent()) {
      writer.follow(witness.run().get());
    } else {
      writer.line("  content: []");
    }
    return writer.yaml.toString();
  }

  private void describe(Witness witness) {
    field("- entry_type", witness.run().isPresent() ? "violation_sequence" : "invariant_set");
    line("  metadata:");
    field("    format_version", "2.0");
    field("    uuid", randomUuid().toString());
    field("    creation_time", witness.creationTime());
    line("    producer:");
    field("      name", "Cordon");
    field("      version", Release.version());
    if (witness.run().isPresent()) {
      field("      description", witness.run().get().finding());
    }
    line("    task:");
    line("      input_files:");
    for (ProgramFile file : witness.files()) {
      line("      - " + quoted(file.name()));
    }
    line("      input_file_hashes:");
    for (ProgramFile file : witness.files()) {
      field("        " + quoted(file.name()), file.sha256());
    }
    field("      specification", String.join("\n", witness.specification()));
    field("      data_model", witness.dataModel().name());
    field("      language", "C");
  }

  private void follow(Witness.Run run) {
    line("  content:");
    for (Witness.Return step : run.returns()) {
      Violation.Place place = step.place();
      OptionalInt end = step.file().endOfCall(step.choice().label(), place.line(), place.column());
      waypoint("function_return", step.file().name(), place, end);
      line("        constraint:");
      field("          value", step.equation());
      field("          format", "acsl_expression");
    }
    waypoint("target", run.target().file(), run.target(), OptionalInt.empty());
  }

  private void waypoint(String type, String file, Violation.Place place, OptionalInt column) {
    line("  - segment:");
    line("    - waypoint:");
    field("        type", type);
    field("        action", "follow");
    line("        location:");
    field("          file_name", file);
    line("          line: " + Math.max(1, place.line()));
    if (column.isPresent()) {
      line("          column: " + column.getAsInt());
    }
    if (!place.function().isEmpty()) {
      field("          function", place.function());
    }
  }

  private void field(String key, String value) {
    line(key + ": " + quoted(value));
  }

  private void line(String text) {
    yaml.append(text).append('\n');
  }

  private static String quoted(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
      int next = text.codePointAt(at);
      if (next == '"' || next == '\\') {
        quoted.append('\\').append((char) next);
      } else if (next == '\n') {
        quoted.append("\\n");
      } else if (next < ' ' || next > '~') {
        quoted.append("\\U").append(HexFormat.of().toHexDigits(next));
      } else {
        quoted.append((char) next);
      }
    }
    return quoted.append('"').toString();
  }

  /** Of version 4. {@link UUID#randomUUID} would start a secure generator, which takes long. */
  private static UUID randomUuid() {
    ThreadLocalRandom random = ThreadLocalRandom.current();
    return new UUID(
        (random.nextLong() & ~0xf000L) | 0x4000L, (random.nextLong() >>> 2) | Long.MIN_VALUE);
  }
}
