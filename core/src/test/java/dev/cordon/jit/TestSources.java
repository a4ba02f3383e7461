package dev.cordon.jit;

import dev.cordon.frontend.Codebase;
import dev.cordon.frontend.Stubs;
import dev.cordon.ir.Program;
import dev.cordon.project.Installation;
import dev.cordon.project.Project;
import dev.cordon.property.Settings;
import dev.cordon.property.Specification;
import dev.cordon.target.DataModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Turns the text of a C file into a program. */
final class TestSources {
  private TestSources() {}

  static Program link(Path scratch, String source, DataModel model) throws IOException {
    Path file = Files.writeString(Files.createTempFile(scratch, "program", ".c"), source);
    Project project = Project.of(List.of(file), List.of(), List.of(), model);
    Instant deadline = Instant.now().plus(Duration.ofMinutes(5));
    Codebase codebase = Codebase.load(project, Installation.current(), deadline, _ -> {});
    return codebase.program(codebase.defaultEntry().orElseThrow(), Stubs.NONE);
  }

  static Settings settings(Specification specification) {
    return Settings.of(specification);
  }
}
