package dev.cordon.report.json;

import dev.cordon.check.setup.CheckSetup;
import dev.cordon.entry.contract.Caller;
import dev.cordon.entry.contract.Contracts;
import dev.cordon.json.Json;
import dev.cordon.json.JsonValue;
import dev.cordon.project.BoardOptions;
import dev.cordon.project.CompileRequest;
import dev.cordon.project.Project;
import dev.cordon.property.Property;
import dev.cordon.property.Settings;
import dev.cordon.property.Specification;
import dev.cordon.report.source.WorkingDirectory;
import dev.cordon.target.AddressRange;
import dev.cordon.target.DataModel;
import dev.cordon.target.TargetMachine;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import tools.jackson.core.JsonGenerator;

/** The sources and options of a check, as a saved finding holds them. */
final class SetupJson {
  private SetupJson() {}

  static void write(JsonGenerator json, CheckSetup setup, WorkingDirectory directory) {
    Project project = setup.project();
    json.writeStringProperty("directory", directory.path().toAbsolutePath().toString());
    Json.strings(json, "sources", names(project.request().inputs(), directory));
    Json.strings(json, "models", names(project.request().models(), directory));
    Json.strings(json, "scenario", project.request().scenario());
    Json.strings(json, "includeFolders", names(project.includeFolders(), directory));
    Json.strings(json, "macros", project.macros());
    json.writeStringProperty("dataModel", project.dataModel().name());
    writeBoard(json, project, directory);
    if (!project.request().focus().isEmpty()) {
      Json.strings(json, "focus", project.request().focus());
    }
    Settings settings = setup.settings();
    List<String> properties = new ArrayList<>();
    for (Property property : new TreeSet<>(settings.specification().properties())) {
      properties.add(property.id());
    }
    Json.strings(json, "properties", properties);
    if (settings.specification().checks(Property.UNREACH_CALL)) {
      json.writeStringProperty("errorFunction", settings.specification().errorFunction());
    }
    json.writeStringProperty("rules", Json.word(settings.specification().rules()));
    json.writeStringProperty("allocation", Json.word(settings.allocation()));
    if (settings.maxLength().isPresent()) {
      json.writeNumberProperty("maxLength", settings.maxLength().getAsLong());
    }
    if (settings.stackSize().isPresent()) {
      json.writeNumberProperty("stackSize", settings.stackSize().getAsLong());
    }
    Json.strings(json, "stubs", new TreeSet<>(setup.stubbed()));
    if (setup.caller() instanceof Caller.Client(Contracts contracts)) {
      json.writeStringProperty("clientContracts", contracts.text());
    }
  }

  /**
   * Relative paths start from the folder of the check. Where that is gone, as when the finding came
   * from another machine, they start from the current one.
   */
  static CheckSetup read(JsonValue setup, WorkingDirectory current) {
    Path original = Path.of(setup.field("directory").string());
    boolean isElsewhere =
        Files.isDirectory(original) && !original.equals(current.path().toAbsolutePath());
    WorkingDirectory base = isElsewhere ? new WorkingDirectory(original) : current;
    Project project =
        Project.of(
            new CompileRequest(
                paths(nonEmpty(setup.field("sources")), base),
                optional(setup, "models").stream().map(base::resolve).toList(),
                paths(setup.field("includeFolders"), base),
                setup.field("macros").strings(),
                optional(setup, "scenario"),
                Optional.of(setup.field("dataModel").oneOf(DataModel.values())),
                board(setup, base),
                optional(setup, "focus")));
    JsonValue contracts = setup.fields().get("clientContracts");
    return new CheckSetup(
        project,
        settings(setup),
        Set.copyOf(setup.field("stubs").strings()),
        contracts == null
            ? new Caller.AnyState()
            : new Caller.Client(Contracts.parse("the saved contracts", contracts.string())));
  }

  private static void writeBoard(JsonGenerator json, Project project, WorkingDirectory directory) {
    BoardOptions board = project.request().board();
    if (project.target().isBoard()) {
      json.writeStringProperty("target", project.target().name());
    }
    if (board.linkerScript().isPresent()) {
      json.writeStringProperty(
          "linkerScript", directory.shorten(board.linkerScript().get().toString()));
    }
    if (!board.devices().isEmpty()) {
      Json.strings(json, "devices", board.devices().stream().map(AddressRange::text).toList());
    }
    if (!board.interrupts().isEmpty()) {
      Json.strings(json, "interrupts", board.interrupts());
    }
  }

  /** Without a target, the finding was made for the x86 of its data model. */
  private static BoardOptions board(JsonValue setup, WorkingDirectory base) {
    JsonValue name = setup.fields().get("target");
    TargetMachine target =
        name == null
            ? TargetMachine.of(setup.field("dataModel").oneOf(DataModel.values()))
            : TargetMachine.named(name.string()).orElseThrow(() -> name.isNot("a target"));
    List<AddressRange> devices = new ArrayList<>();
    for (String text : optional(setup, "devices")) {
      devices.add(
          AddressRange.parse(text)
              .orElseThrow(() -> setup.field("devices").isNot("a list of ranges")));
    }
    return new BoardOptions(
        Optional.of(target),
        Optional.ofNullable(setup.fields().get("linkerScript"))
            .map(file -> base.resolve(file.string())),
        devices,
        optional(setup, "interrupts"));
  }

  private static Settings settings(JsonValue setup) {
    Set<Property> properties = EnumSet.noneOf(Property.class);
    for (JsonValue property : nonEmpty(setup.field("properties")).elements()) {
      properties.add(property.oneOf(Property.values()));
    }
    JsonValue errorFunction = setup.fields().get("errorFunction");

    return new Settings(
        new Specification(
            properties,
            setup.field("rules").oneOf(Specification.Rules.values()),
            errorFunction == null ? Specification.USUAL_ERROR_FUNCTION : errorFunction.string()),
        setup.field("allocation").oneOf(Settings.Allocation.values()),
        optionalNumber(setup, "maxLength"),
        optionalNumber(setup, "stackSize"));
  }

  private static OptionalLong optionalNumber(JsonValue setup, String field) {
    JsonValue number = setup.fields().get(field);
    return number == null
        ? OptionalLong.empty()
        : OptionalLong.of(number.number(0, Long.MAX_VALUE));
  }

  private static List<String> optional(JsonValue setup, String field) {
    JsonValue strings = setup.fields().get(field);
    return strings == null ? List.of() : strings.strings();
  }

  private static JsonValue nonEmpty(JsonValue array) {
    if (array.elements().isEmpty()) {
      throw array.isNot("filled in");
    }
    return array;
  }

  private static List<String> names(List<Path> paths, WorkingDirectory directory) {
    return paths.stream().map(path -> directory.shorten(path.toString())).toList();
  }

  private static List<Path> paths(JsonValue names, WorkingDirectory base) {
    return names.strings().stream().map(base::resolve).toList();
  }
}
