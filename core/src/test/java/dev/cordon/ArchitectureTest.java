package dev.cordon;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.cordon.cli.Cordon;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

/** Holds the direction of imports, and that a file can be found by its name. */
class ArchitectureTest {
  private static final String ROOT = "dev.cordon.";

  /**
   * For each package, with its sub-packages, the others that it may use besides json and target.
   */
  private static final Map<String, String> MAY_USE =
      Map.ofEntries(
          entry("desugar", ""),
          entry("target", ""),
          entry("ir", "property"),
          entry("property", ""),
          entry("input", ""),
          entry("json", ""),
          entry("number", ""),
          entry("term", "number"),
          entry("solver", "number term"),
          entry("memory", "ir property term"),
          entry("project", "ir input"),
          entry("capture", "input project"),
          entry("frontend", "ir property input project"),
          entry("entry", "ir property input project frontend"),
          entry("machine", "ir property input number term solver memory"),
          entry("replay", "ir property input term memory machine"),
          entry("search", "ir property input term solver memory machine replay"),
          entry("jit", "ir property input number memory"),
          entry("fuzz", "ir property input project machine replay jit"),
          entry("proof", "ir property term solver memory machine search"),
          entry(
              "check",
              "ir property input project frontend entry machine replay search proof jit fuzz"),
          entry(
              "compare",
              "ir property input term memory project frontend entry machine replay search fuzz check"),
          entry("task", "ir project check"),
          entry("batch", "ir property input project frontend check task"),
          entry("report", "ir property input project entry machine check compare task batch"),
          entry("witness", "ir property input project entry check task report"),
          entry(
              "cli",
              "ir property input project entry machine fuzz check compare task batch report witness capture"));

  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(location -> !location.contains("/test-classes/"))
          .importPackages("dev.cordon");

  @Test
  void importsFlowOneWay() {
    List<String> forbidden = new ArrayList<>();
    for (JavaClass origin : CLASSES) {
      String own = area(origin);
      assertThat(MAY_USE).containsKey(own);
      List<String> allowed = List.of((own + " json target " + MAY_USE.get(own)).split(" "));
      for (Dependency dependency : origin.getDirectDependenciesFromSelf()) {
        JavaClass target = dependency.getTargetClass().getBaseComponentType();
        if (target.getName().startsWith(ROOT) && !allowed.contains(area(target))) {
          forbidden.add(origin.getName() + " uses " + target.getName());
        }
      }
    }
    assertThat(forbidden.stream().distinct()).isEmpty();
  }

  @Test
  void packagesFormNoCycles() {
    slices().matching(ROOT + "(**)").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void everyPackageIsNullMarked() {
    assertThat(CLASSES.stream().map(JavaClass::getPackage).distinct())
        .allMatch(each -> each.isAnnotatedWith(NullMarked.class));
  }

  @Test
  void noTwoFilesShareAName() throws IOException {
    List<String> names = new ArrayList<>();
    for (String module : List.of("core", "spark")) {
      try (Stream<Path> files = Files.walk(Cordon.HOME.resolve(module).resolve("src"))) {
        files
            .map(file -> file.getFileName().toString())
            .filter(name -> name.endsWith(".java") && !name.equals("package-info.java"))
            .forEach(names::add);
      }
    }
    assertThat(names).isNotEmpty();
    assertThat(names.stream().filter(name -> Collections.frequency(names, name) > 1)).isEmpty();
  }

  private static String area(JavaClass type) {
    return type.getName().substring(ROOT.length(), type.getName().indexOf('.', ROOT.length()));
  }
}
