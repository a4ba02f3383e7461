package dev.cordon.project;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the sources of a folder, at any depth and through links. Hidden names are passed over. */
final class SourceFolder {
  /** The endings, in lower case, of other sources that may be linked into a program. */
  private static final Set<String> OTHER_LANGUAGES =
      Set.of(
          "cc", "cp", "cpp", "cxx", "c++", "ii", "m", "mm", "cu", "s", "sx", "asm", "f", "f90",
          "rs");

  private final Path root;
  private final Set<Path> visited = new HashSet<>();
  private final List<Path> found = new ArrayList<>();
  private final List<Omission> omitted = new ArrayList<>();

  private SourceFolder(Path root) {
    this.root = root;
  }

  /** What looks like a source and cannot be compiled is added to {@code omissions}. */
  static List<Path> filesIn(Path folder, List<Omission> omissions) {
    SourceFolder search = new SourceFolder(SourceFiles.real(folder));
    try {
      search.collect(folder);
    } catch (IOException | UncheckedIOException e) {
      throw new BadInputException("cannot read " + folder + ": " + e.getMessage(), e);
    }
    if (search.found.isEmpty()) {
      List<String> lines = new ArrayList<>(Omission.sentences(search.omitted));
      lines.addFirst(folder + " holds no .c, .i, .adb or .ads file");
      throw new BadInputException(String.join("\n", lines));
    }
    omissions.addAll(search.omitted);
    return search.found;
  }

  private void collect(Path folder) throws IOException {
    List<Path> children;
    try (Stream<Path> listing = Files.list(folder)) {
      children = listing.sorted().toList();
    }
    for (Path child : children) {
      String name = String.valueOf(child.getFileName());
      if (name.startsWith(".")) {
        continue;
      }
      if (!Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
        if (Files.isDirectory(child) || Language.of(name.toLowerCase(Locale.ROOT)).isPresent()) {
          omit(child, "its name is not in UTF-8, so rename it");
        }
      } else if (!Files.isDirectory(child)) {
        add(child, name);
      } else if (isNew(child.toRealPath())) {
        collect(child);
      }
    }
  }

  /** A link to the given folder, or to one above it, is a loop. */
  private boolean isNew(Path folder) {
    return !root.startsWith(folder) && visited.add(folder);
  }

  private void add(Path file, String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    String ending = lower.contains(".") ? lower.substring(lower.lastIndexOf('.') + 1) : "";
    if (Language.of(name).isPresent()) {
      if (Files.isRegularFile(file)) {
        found.add(file);
      } else {
        omit(file, "it is no ordinary file, or a link to none");
      }
    } else if (Language.of(lower).isPresent()) {
      omit(file, "write the ending in lower case, since GCC tells languages by that");
    } else if (ending.equals("ada")) {
      omit(file, "GNAT reads such a name only through a .gpr project; see also gnatchop");
    } else if (OTHER_LANGUAGES.contains(ending)) {
      omit(file, Omission.OTHER_LANGUAGE);
    }
  }

  private void omit(Path file, String reason) {
    omitted.add(new Omission(file, Set.of(), reason));
  }
}
