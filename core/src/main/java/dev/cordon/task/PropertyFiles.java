package dev.cordon.task;

import dev.cordon.check.setup.PropertyFile;
import dev.cordon.project.BadInputException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The property files that tasks name. Each is read once. */
final class PropertyFiles {
  private static final Map<String, String> STANDARD =
      Map.of(
          "valid-memsafety",
          """
          CHECK( init(main()), LTL(G valid-free) )
          CHECK( init(main()), LTL(G valid-deref) )
          CHECK( init(main()), LTL(G valid-memtrack) )
          """,
          "valid-memcleanup",
          "CHECK( init(main()), LTL(G valid-memcleanup) )\n",
          "no-overflow",
          "CHECK( init(main()), LTL(G ! overflow) )\n",
          "no-data-race",
          "CHECK( init(main()), LTL(G ! data-race) )\n",
          "unreach-call",
          "CHECK( init(main()), LTL(G ! call(reach_error())) )\n");

  private final Map<Path, PropertyFile> byPath = new HashMap<>();
  private final Map<String, PropertyFile> byName = new HashMap<>();

  PropertyFile at(Path file) {
    return byPath.computeIfAbsent(file, PropertyFile::read);
  }

  /** One of SV-COMP's properties, a file beside the table, or nothing for the strict default. */
  Optional<PropertyFile> named(String written, Path table) {
    String name = written.toLowerCase(Locale.ROOT);
    if (name.equals(Task.STRICT)) {
      return Optional.empty();
    }
    if (name.endsWith(".prp")) {
      return Optional.of(at(table.resolveSibling(written)));
    }
    String text = STANDARD.get(name);
    if (text == null) {
      throw new BadInputException(
          "the property is '"
              + written
              + "', not valid-memsafety, valid-memcleanup, no-overflow, no-data-race, unreach-call,"
              + " strict or a .prp file");
    }
    return Optional.of(byName.computeIfAbsent(name, _ -> PropertyFile.parse(name, text)));
  }
}
