package dev.cordon.witness;

import dev.cordon.property.Property;
import dev.cordon.property.Violation;
import dev.cordon.report.format.Release;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.representer.StandardRepresenter;

/**
 * Writes format 2.0: a waypoint for each input value and one for the violation, or else invariants.
 */
final class YamlWriter {
  private YamlWriter() {}

  /** The format cannot say that memory is lost, nor state a schedule or invariants about memory. */
  static boolean covers(Witness witness) {
    Set<Property> covered =
        witness.run().isPresent()
            ? Set.of(
                Property.VALID_DEREF,
                Property.VALID_FREE,
                Property.NO_OVERFLOW,
                Property.UNREACH_CALL)
            : Set.of(Property.NO_OVERFLOW, Property.UNREACH_CALL);
    return covered.containsAll(witness.properties())
        && witness.run().map(run -> run.schedule().isEmpty()).orElse(true);
  }

  static String of(Witness witness) {
    Map<String, Object> entry = new LinkedHashMap<>();
    entry.put("entry_type", witness.run().isPresent() ? "violation_sequence" : "invariant_set");
    entry.put("metadata", metadata(witness));
    entry.put(
        "content", witness.run().map(YamlWriter::segments).orElseGet(() -> invariants(witness)));
    // Validators read YAML 1.1, where a bare date or "no" is not a string; so strings are quoted.
    DumpSettings settings =
        DumpSettings.builder()
            .setDefaultFlowStyle(FlowStyle.BLOCK)
            .setSplitLines(false)
            .setUseUnicodeEncoding(false)
            .build();
    return new Dump(settings, new QuotedValues(settings)).dumpToString(List.of(entry));
  }

  /** Puts every string in double quotes, except for the format's own keys. */
  private static final class QuotedValues extends StandardRepresenter {
    QuotedValues(DumpSettings settings) {
      super(settings);
      representers.put(
          String.class, text -> representScalar(Tag.STR, (String) text, ScalarStyle.DOUBLE_QUOTED));
    }

    @Override
    protected NodeTuple representMappingEntry(Map.Entry<?, ?> entry) {
      String key = String.valueOf(entry.getKey());
      Node name = key.matches("[a-z_]+") ? representScalar(Tag.STR, key) : representData(key);
      return new NodeTuple(name, representData(entry.getValue()));
    }
  }

  private static Map<String, Object> metadata(Witness witness) {
    Map<String, Object> producer = new LinkedHashMap<>();
    producer.put("name", "Cordon");
    producer.put("version", Release.version());
    witness.run().ifPresent(run -> producer.put("description", run.finding()));

    Map<String, Object> metadata = new LinkedHashMap<>();
    metadata.put("format_version", "2.0");
    metadata.put("uuid", randomUuid().toString());
    metadata.put("creation_time", witness.creationTime());
    metadata.put("producer", producer);
    metadata.put("task", task(witness));
    return metadata;
  }

  private static Map<String, Object> task(Witness witness) {
    Map<String, Object> hashes = new LinkedHashMap<>();
    witness.files().forEach(file -> hashes.put(file.name(), file.sha256()));

    Map<String, Object> task = new LinkedHashMap<>();
    task.put("input_files", witness.files().stream().map(ProgramFile::name).toList());
    task.put("input_file_hashes", hashes);
    task.put("specification", String.join("\n", witness.specification()));
    task.put("data_model", witness.dataModel().name());
    task.put("language", "C");
    return task;
  }

  private static List<Object> segments(Witness.Run run) {
    List<Object> segments = new ArrayList<>();
    for (Witness.Return step : run.returns()) {
      Violation.Place place = step.place();
      OptionalInt end = step.file().endOfCall(step.choice().label(), place.line(), place.column());
      Map<String, Object> constraint = new LinkedHashMap<>();
      constraint.put("value", step.equation());
      constraint.put("format", "acsl_expression");
      Map<String, Object> waypoint = waypoint("function_return", step.file().name(), place, end);
      waypoint.put("constraint", constraint);
      segments.add(segment(waypoint));
    }
    segments.add(
        segment(waypoint("target", run.target().file(), run.target(), run.statementColumn())));
    return segments;
  }

  private static List<Object> invariants(Witness witness) {
    List<Object> invariants = new ArrayList<>();
    for (Witness.Claim claim : witness.invariants()) {
      Map<String, Object> invariant = new LinkedHashMap<>();
      invariant.put("type", claim.isOfLoop() ? "loop_invariant" : "location_invariant");
      invariant.put(
          "location", location(claim.file().name(), claim.place(), OptionalInt.of(claim.column())));
      invariant.put("value", claim.condition());
      invariant.put("format", "c_expression");
      invariants.add(Map.of("invariant", invariant));
    }
    return invariants;
  }

  private static Map<String, Object> segment(Map<String, Object> waypoint) {
    return Map.of("segment", List.of(Map.of("waypoint", waypoint)));
  }

  private static Map<String, Object> waypoint(
      String type, String file, Violation.Place place, OptionalInt column) {
    Map<String, Object> waypoint = new LinkedHashMap<>();
    waypoint.put("type", type);
    waypoint.put("action", "follow");
    waypoint.put("location", location(file, place, column));
    return waypoint;
  }

  private static Map<String, Object> location(
      String file, Violation.Place place, OptionalInt column) {
    Map<String, Object> location = new LinkedHashMap<>();
    location.put("file_name", file);
    location.put("line", Math.max(1, place.line()));
    column.ifPresent(number -> location.put("column", number));
    if (!place.function().isEmpty()) {
      location.put("function", place.function());
    }
    return location;
  }

  /** Of version 4. {@link UUID#randomUUID} would start a secure generator, which takes long. */
  private static UUID randomUuid() {
    ThreadLocalRandom random = ThreadLocalRandom.current();
    return new UUID(
        (random.nextLong() & ~0xf000L) | 0x4000L, (random.nextLong() >>> 2) | Long.MIN_VALUE);
  }
}
