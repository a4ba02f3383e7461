package dev.cordon.witness;

import dev.cordon.project.BadInputException;
import dev.cordon.target.DataModel;
import dev.cordon.task.YamlValue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads format 2: of its waypoints, those that say what a call returns. */
final class YamlReader {
  private YamlReader() {}

  static WitnessValues read(Path file) {
    YamlValue entry =
        YamlValue.read(file, WitnessValues.LARGEST_FILE, "witness").elements().stream()
            .filter(each -> each.field("entry_type").text().equals("violation_sequence"))
            .findFirst()
            .orElseThrow(() -> new BadInputException(file + WitnessValues.NO_RUN));
    YamlValue task = entry.field("metadata").field("task");
    YamlValue producer = entry.field("metadata").field("producer");
    List<WitnessValues.Value> values = new ArrayList<>();
    for (YamlValue segment : entry.field("content").elements()) {
      for (YamlValue waypoint : segment.field("segment").elements()) {
        value(waypoint.field("waypoint")).ifPresent(values::add);
      }
    }
    return new WitnessValues(
        file,
        task.field("input_files").elements().stream().map(YamlValue::text).toList(),
        task.field("specification").text(),
        DataModel.valueOf(task.field("data_model").oneOf("ILP32", "LP64")),
        values,
        producer.field("name").text().equals("Cordon")
            ? producer.optional("description").map(YamlValue::text)
            : Optional.empty());
  }

  private static Optional<WitnessValues.Value> value(YamlValue waypoint) {
    if (!waypoint.field("type").text().equals("function_return")
        || !waypoint.field("action").text().equals("follow")) {
      return Optional.empty();
    }
    YamlValue location = waypoint.field("location");
    return waypoint
        .optional("constraint")
        .flatMap(constraint -> WitnessConstants.inEquation(constraint.field("value").text()))
        .map(
            constant ->
                new WitnessValues.Value(
                    constant,
                    "",
                    location.optional("file_name").map(YamlValue::text).orElse(""),
                    number(location.field("line")),
                    location.optional("column").map(YamlReader::number).orElse(0)));
  }

  private static int number(YamlValue value) {
    if (!value.text().matches("\\d{1,9}")) {
      throw value.mistake("'" + value.text() + "' is no line or column");
    }
    return Integer.parseInt(value.text());
  }
}
