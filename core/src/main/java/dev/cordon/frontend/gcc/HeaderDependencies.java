package dev.cordon.frontend.gcc;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The files on which a C unit depends. */
final class HeaderDependencies {
  private static final String PROBE = "__has_include";
  private static final int DEEPEST_INCLUDE_PATH = 4;

  private HeaderDependencies() {}

  /** The prerequisites of the Make rule that {@code -MD} writes. */
  static Set<Path> listedIn(String rule) {
    Set<Path> files = new LinkedHashSet<>();
    String text =
        rule.substring(rule.indexOf(':') + 1).replace("\\\n", " ").replace("$$", "$") + " ";
    StringBuilder name = new StringBuilder();
    for (int index = 0; index < text.length(); index++) {
      char character = text.charAt(index);
      if (character == '\\' && " \t#:".indexOf(text.charAt(index + 1)) >= 0) {
        name.append(text.charAt(++index));
      } else if (character != ' ' && character != '\n') {
        name.append(character);
      } else if (!name.isEmpty()) {
        files.add(Path.of(name.toString()));
        name.setLength(0);
      }
    }
    return files;
  }

  /** The folders that these flags have searched before the system's. */
  static List<Path> foldersIn(List<String> flags) {
    List<Path> folders = new ArrayList<>();
    for (String flag : flags) {
      for (String option : List.of("-I", "-iquote", "-isystem")) {
        if (flag.startsWith(option)) {
          folders.add(Path.of(flag.substring(option.length())));
        }
      }
    }
    return folders;
  }

  /**
   * The files, and the paths in the user's folders at which a new header would hide one of them.
   */
  static Set<Path> withRivals(Set<Path> files, List<Path> includeFolders) {
    Set<Path> folders = new LinkedHashSet<>(includeFolders);
    Set<String> names = new HashSet<>();
    Set<String> probed = new HashSet<>();
    for (Path file : files) {
      addNames(file.toString(), names);
      if (!Manifest.isSystemFile(file.toString()) && file.toFile().isFile()) {
        folders.add(DiskAccess.folderOf(file));
        addProbedNames(new String(DiskAccess.read(file), StandardCharsets.ISO_8859_1), probed);
      }
    }
    names.addAll(probed);
    Set<Path> watched = new LinkedHashSet<>(files);
    for (Path folder : folders) {
      addRivals(folder, names, probed, DEEPEST_INCLUDE_PATH, watched);
    }
    return watched;
  }

  private static void addNames(String path, Set<String> names) {
    for (String name : path.split("/", -1)) {
      if (!name.isEmpty() && !name.startsWith(".")) {
        names.add(name);
      }
    }
  }

  /** A header that the source only asks about may appear or vanish too. */
  private static void addProbedNames(String source, Set<String> names) {
    for (int probe = source.indexOf(PROBE); probe >= 0; probe = source.indexOf(PROBE, probe + 1)) {
      StringBuilder path = new StringBuilder();
      int start = source.indexOf('(', probe);
      for (int index = start + 1;
          start >= 0 && index < source.length() && source.charAt(index) != ')';
          index++) {
        char character = source.charAt(index);
        if (character > ' ' && character <= '~' && "\"<>".indexOf(character) < 0) {
          path.append(character);
        }
      }
      addNames(path.toString(), names);
    }
  }

  private static void addRivals(
      Path folder, Set<String> names, Set<String> probed, int depth, Set<Path> watched) {
    for (String name : names) {
      Path candidate = folder.resolve(name);
      File file = candidate.toFile();
      if (!file.exists() || (probed.contains(name) && file.isFile())) {
        watched.add(candidate);
      } else if (depth > 1 && file.isDirectory()) {
        addRivals(candidate, names, probed, depth - 1, watched);
      }
    }
  }
}
