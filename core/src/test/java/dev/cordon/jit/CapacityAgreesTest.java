package dev.cordon.jit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.cordon.ir.Program;
import dev.cordon.property.Specification;
import dev.cordon.target.DataModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** The programs with large or many objects do the same compiled as interpreted. */
class CapacityAgreesTest {
  private static final Path FOLDER = Path.of(System.getProperty("cordon.home"), "tests/capacity");
  private static final List<String> ARGUMENTS = List.of("program");

  @TestFactory
  List<DynamicTest> programs(@TempDir Path scratch) throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    try (Stream<Path> files = Files.list(FOLDER)) {
      for (Path file : files.filter(name -> name.toString().endsWith(".c")).sorted().toList()) {
        for (DataModel model : List.of(DataModel.LP64, DataModel.ILP32)) {
          String name = file.getFileName() + " " + model;
          tests.add(dynamicTest(name, () -> compare(name, file, model, scratch)));
        }
      }
    }
    assertThat(tests).isNotEmpty();
    return tests;
  }

  private static void compare(String name, Path file, DataModel model, Path scratch)
      throws IOException {
    String header = Files.readString(FOLDER.resolve("capacity.h"));
    String source = Files.readString(file).replace("#include \"capacity.h\"", header);
    Program program = TestSources.link(scratch, source, model);
    try (BothExecutors both =
        new BothExecutors(name, program, TestSources.settings(Specification.strictDefault()))) {
      assertThat(both.compareOutput(ARGUMENTS, "")).isEqualTo(RunEnding.OK);
      assertThat(both.compareOutput(ARGUMENTS, "!")).isEqualTo(RunEnding.SUSPECTED);
    }
  }
}
