package dev.cordon.report.sarif;

import dev.cordon.json.Json;
import dev.cordon.project.Installation;
import dev.cordon.property.Violation.Place;
import dev.cordon.report.source.SourceLines;
import dev.cordon.report.source.WorkingDirectory;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import tools.jackson.core.JsonGenerator;

/** Places in SARIF's terms: files as URIs, and columns in UTF-16 code units. */
final class SarifLocations {
  private static final String ROOT = "SRCROOT";

  private final WorkingDirectory directory;
  private final SourceLines sources;
  private final String root;

  SarifLocations(WorkingDirectory directory) {
    this.directory = directory;
    this.sources = new SourceLines(directory);
    String uri = uriOf("");
    this.root = uri.endsWith("/") ? uri : uri + "/";
  }

  /** The fields of a run that say how to read its locations. */
  void conventions(JsonGenerator json) {
    json.writeStringProperty("columnKind", "utf16CodeUnits");
    json.writeObjectPropertyStart("originalUriBaseIds");
    json.writeObjectPropertyStart(ROOT).writeStringProperty("uri", root).writeEndObject();
    json.writeEndObject();
  }

  /** Whether a place is in neither a library model, a generated driver nor a run time. */
  boolean isUsers(Place place) {
    Path file = directory.resolve(place.file()).toAbsolutePath().normalize();
    Installation own = Installation.current();
    return place.isInProgram()
        && !place.file().isEmpty()
        && !file.startsWith(own.cache().normalize().resolve("files"))
        && !file.startsWith(own.runtime().normalize())
        && !file.startsWith("/usr/lib")
        && !file.startsWith("/usr/include");
  }

  /** The fields of a location. */
  void write(JsonGenerator json, Place place) {
    if (isUsers(place)) {
      json.writeObjectPropertyStart("physicalLocation");
      artifact(json, place.file());
      if (place.line() > 0) {
        region(json, place);
      }
      json.writeEndObject();
    }
    if (!place.function().isEmpty()) {
      Json.objects(
          json,
          "logicalLocations",
          List.of(place.function()),
          name -> json.writeStringProperty("name", name).writeStringProperty("kind", "function"));
    }
  }

  private void artifact(JsonGenerator json, String file) {
    String uri = uriOf(file);
    json.writeObjectPropertyStart("artifactLocation");
    if (uri.startsWith(root)) {
      // A colon would make the start of a relative reference its scheme.
      json.writeStringProperty("uri", uri.substring(root.length()).replace(":", "%3A"));
      json.writeStringProperty("uriBaseId", ROOT);
    } else {
      json.writeStringProperty("uri", uri);
    }
    json.writeEndObject();
  }

  private void region(JsonGenerator json, Place place) {
    json.writeObjectPropertyStart("region");
    json.writeNumberProperty("startLine", place.line());
    Optional<String> line = sources.at(place);
    if (line.isPresent() && place.column() > 0 && place.column() <= line.get().length()) {
      String before = SourceLines.decoded(line.get().substring(0, place.column() - 1));
      json.writeNumberProperty("startColumn", before.length() + 1);
    }
    json.writeEndObject();
  }

  private String uriOf(String file) {
    return directory.resolve(file).toAbsolutePath().normalize().toUri().toASCIIString();
  }
}
