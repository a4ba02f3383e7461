package dev.cordon.project.alire;

import dev.cordon.project.toml.TomlValue;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The project file, package and header that {@code alr} generates for a crate. */
final class CrateConfiguration {
  private final Crate crate;
  private final StringBuilder project = new StringBuilder();
  private final StringBuilder ada = new StringBuilder();
  private final StringBuilder header = new StringBuilder();

  private CrateConfiguration(Crate crate) {
    this.crate = crate;
  }

  /**
   * The texts by the paths at which the crate expects them.
   *
   * @param imports the project files of its dependencies
   * @param settings the values that any crate gives to variables, by {@code crate.variable}
   */
  static Map<Path, String> of(
      Crate crate, String profile, List<String> imports, Map<String, TomlValue> settings) {
    CrateConfiguration configuration = new CrateConfiguration(crate);
    if (configuration.option("disabled").filter(TomlValue::truth).isPresent()) {
      return Map.of();
    }
    configuration.declareUsual(profile);
    for (TomlValue variable :
        configuration.option("variables").map(TomlValue::members).orElse(List.of())) {
      configuration.declare(
          variable, Optional.ofNullable(settings.get(crate.name() + "." + variable.plainKey())));
    }
    return configuration.files(imports);
  }

  private Optional<TomlValue> option(String key) {
    return crate.members("configuration").stream()
        .filter(each -> each.plainKey().equals(key))
        .findFirst();
  }

  private Map<Path, String> files(List<String> imports) {
    String unit = crate.name() + "_config";
    Path folder =
        crate
            .folder()
            .resolve(option("output-dir").map(TomlValue::text).orElse("config"))
            .normalize();
    StringBuilder clauses = new StringBuilder();
    if (option("auto-gpr-with").map(TomlValue::truth).orElse(true)) {
      imports.forEach(file -> clauses.append("with " + quoted(file) + ";\n"));
    }
    Map<Path, String> files = new TreeMap<>();
    if (option("generate-gpr").map(TomlValue::truth).orElse(true)) {
      files.put(
          folder.resolve(unit + ".gpr"),
          "%sabstract project %s is\n%send %2$s;\n".formatted(clauses, unit, project));
    }
    if (option("generate-ada").map(TomlValue::truth).orElse(true)) {
      files.put(
          folder.resolve(unit + ".ads"),
          "package %s is\n   pragma Pure;\n%send %1$s;\n".formatted(unit, ada));
    }
    if (option("generate-c").map(TomlValue::truth).orElse(true)) {
      files.put(folder.resolve(unit + ".h"), "#pragma once\n" + header);
    }
    return files;
  }

  private void declareUsual(String profile) {
    declareString(
        "Crate_Version", crate.manifest().member("version").map(TomlValue::text).orElse("0.0.0"));
    declareString("Crate_Name", crate.name());
    declareString("Alire_Host_OS", "linux");
    declareString("Alire_Host_Arch", "x86_64");
    declareString("Alire_Host_Distro", "debian");
    project.append("   Ada_Compiler_Switches := (" + listed(switches(profile)) + ");\n");
    declareEnumeration("Build_Profile", List.of("release", "validation", "development"), profile);
  }

  /** Of Alire's named switches, only those that change what the source means. */
  private List<String> switches(String profile) {
    Map<String, List<String>> byCategory =
        new TreeMap<>(Map.of("source-encoding", List.of("-gnatW8")));
    for (String wanted : List.of("*", profile)) {
      for (TomlValue group : crate.members("build-switches")) {
        for (TomlValue category :
            group.plainKey().equals(wanted) ? group.members() : List.<TomlValue>of()) {
          byCategory.put(
              category.plainKey(),
              category.texts().stream()
                  .map(word -> switchFor(category.plainKey(), word))
                  .filter(word -> !word.isEmpty())
                  .toList());
        }
      }
    }
    return byCategory.values().stream().flatMap(List::stream).toList();
  }

  private static String switchFor(String category, String word) {
    return word.startsWith("-")
        ? word
        : switch (category + " " + word.toLowerCase(Locale.ROOT)) {
          case "ada-version ada83" -> "-gnat83";
          case "ada-version ada95" -> "-gnat95";
          case "ada-version ada05" -> "-gnat05";
          case "ada-version ada12" -> "-gnat12";
          case "ada-version ada2022" -> "-gnat2022";
          case "ada-version gnat_extensions" -> "-gnatX";
          case "contracts yes" -> "-gnata";
          case "runtime-checks none", "runtime-checks overflow" -> "-gnatp";
          case "source-encoding utf_8" -> "-gnatW8";
          default -> "";
        };
  }

  private void declare(TomlValue variable, Optional<TomlValue> setting) {
    String name = Crate.identifier(variable, variable.key());
    TomlValue value =
        setting
            .or(() -> variable.member("default"))
            .orElseThrow(
                () ->
                    variable.mistake(
                        name + " has no default; give it a value under [configuration.values]"));
    TomlValue type = variable.required("type");
    switch (type.text().toLowerCase(Locale.ROOT)) {
      case "string" -> declareString(name, value.text());
      case "boolean" ->
          declareConstant(
              name, "Boolean", value.truth() ? "True" : "False", value.truth() ? "1" : "0");
      case "enum" ->
          declareEnumeration(
              name,
              variable.required("values").texts().stream()
                  .map(each -> Crate.identifier(variable, each))
                  .toList(),
              Crate.identifier(value, value.text()));
      case "integer" ->
          declareNumbers(
              variable, value, Long.toString(Long.MIN_VALUE), Long.toString(Long.MAX_VALUE));
      case "real" ->
          declareNumbers(variable, value, "-1.79769313486231E+308", "1.79769313486231E+308");
      default -> throw type.isNot("Boolean, String, Enum, Integer or Real");
    }
  }

  private void declareNumbers(TomlValue variable, TomlValue value, String least, String most) {
    String first = variable.member("first").map(CrateConfiguration::number).orElse(least);
    String last = variable.member("last").map(CrateConfiguration::number).orElse(most);
    declareConstant(variable.key() + "_First", "", first, first);
    declareConstant(variable.key() + "_Last", "", last, last);
    declareConstant(variable.key(), "", number(value), number(value));
  }

  private static String number(TomlValue value) {
    if (!(value.content() instanceof Number)) {
      throw value.isNot("a number");
    }
    return value.text();
  }

  private void declareString(String name, String value) {
    project.append("   " + name + " := " + quoted(value) + ";\n");
    ada.append("   " + name + " : constant String := " + quoted(value) + ";\n");
    define(name, '"' + oneLine(value).replace("\\", "\\\\").replace("\"", "\\\"") + '"');
  }

  private void declareConstant(String name, String type, String inAda, String inC) {
    project.append("   " + name + " := " + quoted(inAda) + ";\n");
    ada.append("   " + name + " : constant " + type + " := " + inAda + ";\n");
    define(name, inC);
  }

  private void declareEnumeration(String name, List<String> literals, String value) {
    int position = 0;
    for (int i = 0; i < literals.size(); i++) {
      define(name + "_" + literals.get(i), Integer.toString(i + 1));
      position = literals.get(i).equalsIgnoreCase(value) ? i : position;
    }
    define(name, Integer.toString(position + 1));
    project.append(
        "   type %s_Kind is (%s);\n   %1$s : %1$s_Kind := %s;\n"
            .formatted(name, listed(literals), quoted(value)));
    ada.append(
        "   type %s_Kind is (%s);\n   %1$s : constant %1$s_Kind := %s;\n"
            .formatted(name, String.join(", ", literals), value));
  }

  private void define(String name, String value) {
    header.append("#define " + name.toUpperCase(Locale.ROOT) + " " + value + "\n");
  }

  private static String listed(List<String> words) {
    return words.stream().map(CrateConfiguration::quoted).collect(Collectors.joining(", "));
  }

  private static String quoted(String text) {
    return '"' + oneLine(text).replace("\"", "\"\"") + '"';
  }

  private static String oneLine(String text) {
    return text.replaceAll("\\p{Cntrl}", " ");
  }
}
