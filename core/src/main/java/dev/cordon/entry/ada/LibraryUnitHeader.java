package dev.cordon.entry.ada;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;

/** Reads which library unit a file holds. */
final class LibraryUnitHeader {
  private static final Set<String> UNIT_KINDS = Set.of("package", "procedure", "function");
  private static final Set<String> BEFORE_FORMALS = Set.of("with", "access", "protected");

  /** A library unit, which only its relatives can see if it is private. */
  record Unit(String name, boolean isPrivate) {}

  private LibraryUnitHeader() {}

  /** Empty for a subunit, and for a file that holds only pragmas. */
  static Optional<Unit> of(Path file) {
    AdaLexer tokens = new AdaLexer(file, 0);
    boolean isPrivate = false;
    while (!UNIT_KINDS.contains(tokens.current()) || BEFORE_FORMALS.contains(tokens.previous())) {
      if (tokens.atEnd() || tokens.current().equals("separate")) {
        return Optional.empty();
      }
      boolean startsClause = tokens.previous().isEmpty() || tokens.previous().equals(";");
      if (startsClause && tokens.accept("private")) {
        isPrivate = !tokens.current().equals("with");
      } else {
        tokens.advance();
      }
    }
    tokens.advance();
    tokens.accept("body");
    StringBuilder name = new StringBuilder();
    do {
      int start = tokens.position();
      tokens.advance();
      name.append(name.isEmpty() ? "" : ".").append(tokens.textSince(start).split("[\\s-]", 2)[0]);
    } while (tokens.accept("."));
    return Optional.of(new Unit(name.toString(), isPrivate));
  }
}
