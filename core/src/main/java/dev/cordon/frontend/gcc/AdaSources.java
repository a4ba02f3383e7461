package dev.cordon.frontend.gcc;

import dev.cordon.project.AdaFile;
import dev.cordon.project.AdaFlags;
import dev.cordon.project.Language;
import dev.cordon.project.Project;
import dev.cordon.project.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Where the files of Ada units are, and their switches. What no GNAT project lists is looked for
 * under GNAT's default names, beside the given files and then in the {@code -I} folders.
 */
public final class AdaSources {
  private final List<Path> searchPath;
  private final Map<String, AdaFile> byName = new HashMap<>();
  private final Map<String, Path> bodies = new HashMap<>();
  private final Map<Path, List<String>> flags = new HashMap<>();
  private final List<String> clientFlags;
  private final String mapping;

  public AdaSources(Project project) {
    Set<Path> folders = new LinkedHashSet<>();
    Set<String> forClients = new LinkedHashSet<>();
    for (SourceFile source : project.units()) {
      if (source.language() == Language.ADA) {
        flags.put(source.file(), source.flags());
        if (source.offersEntries()) {
          folders.add(DiskAccess.folderOf(source.file()));
          forClients.addAll(
              source.flags().isEmpty() ? List.of() : AdaFlags.forClients(source.flags()));
        }
      }
    }
    folders.addAll(project.includeFolders());
    searchPath = List.copyOf(folders);
    clientFlags = List.copyOf(forClients);
    StringBuilder lines = new StringBuilder();
    for (AdaFile each : project.adaFiles()) {
      boolean isBody = each.part() == AdaFile.Part.BODY;
      byName.put(DiskAccess.nameOf(each.file()), each);
      if (isBody) {
        bodies.put(each.unit(), each.file());
      }
      lines.append(each.unit()).append(isBody ? "%b\n" : "%s\n");
      lines.append(DiskAccess.nameOf(each.file())).append('\n').append(each.file()).append('\n');
    }
    mapping = lines.toString();
  }

  /** The text of a file for {@code -gnatem}; empty without a GNAT project. */
  public String mapping() {
    return mapping;
  }

  /** The project's switches for a file, or for one that it does not list, such as a driver. */
  public List<String> flagsOf(Path source) {
    return flags.getOrDefault(source, clientFlags);
  }

  public List<Path> searchPath() {
    return searchPath;
  }

  /** Where GNAT looks for a file, up to the place where it is. */
  List<Path> placesOf(Path firstFolder, String name) {
    AdaFile listed = byName.get(name);
    if (listed != null) {
      return List.of(listed.file());
    }
    List<Path> places = new ArrayList<>(List.of(firstFolder.resolve(name)));
    for (Path folder : searchPath) {
      if (!places.getLast().toFile().isFile()) {
        places.add(folder.resolve(name));
      }
    }
    return places;
  }

  Optional<Path> find(String name) {
    Path last = placesOf(searchPath.getFirst(), name).getLast();
    return last.toFile().isFile() ? Optional.of(last) : Optional.empty();
  }

  /** GNAT compiles a specification together with its body, where there is one. */
  public Path withBody(Path source) {
    AdaFile listed = byName.get(DiskAccess.nameOf(source));
    if (listed != null) {
      return bodies.getOrDefault(listed.unit(), source);
    }
    Path body =
        placesOf(DiskAccess.folderOf(source), AdaUnit.stemOf(DiskAccess.nameOf(source)) + ".adb")
            .getLast();
    return body.toFile().isFile() ? body : source;
  }
}
