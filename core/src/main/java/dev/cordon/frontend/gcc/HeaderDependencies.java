package dev.cordon.frontend.gcc;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;

/** The files on which a C unit depends. */
final class HeaderDependencies {
  private static final List<String> FOLDER_OPTIONS =
      List.of("-I", "-iquote", "-isystem", "-idirafter");
  private static final List<String> SEARCH_VARIABLES = List.of("CPATH", "C_INCLUDE_PATH");
  private static final String SYSROOT = "-isysroot";
  private static final String LOCAL_FOLDER = "/usr/local/include";
  private static final List<String> PACKAGE_FOLDERS =
      List.of("/usr/include/x86_64-linux-gnu", "/usr/include");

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

  /** The environment's part of the include path, as text. */
  static String searchVariables() {
    StringBuilder text = new StringBuilder();
    for (String name : SEARCH_VARIABLES) {
      text.append(System.getenv(name)).append('\n');
    }
    return text.toString();
  }

  /**
   * The files, those that are asked about, and the places where a new header would be found in
   * place of one of them. Any tail of a file's path may be the name by which it was included.
   */
  static Set<Path> withRivals(Set<Path> files, Set<String> probed, List<String> flags) {
    Set<Path> folders = foldersIn(flags);
    Set<Path> names = new LinkedHashSet<>();
    Set<Path> ownNames = new LinkedHashSet<>();
    for (Path file : files) {
      boolean isOwn = !Manifest.isSystemFile(file.toString());
      if (isOwn) {
        folders.add(DiskAccess.folderOf(file));
      }
      for (int start = 0; start < file.getNameCount(); start++) {
        (isOwn ? ownNames : names).add(file.subpath(start, file.getNameCount()));
      }
    }
    names.addAll(ownNames);
    Set<Path> watched = new LinkedHashSet<>(files);
    for (Path folder : folders) {
      addAbsent(folder, names, watched);
    }
    for (String name : PACKAGE_FOLDERS) {
      folders.add(Path.of(name));
      if (flags.stream().anyMatch(flag -> flag.startsWith("-idirafter"))) {
        addAbsent(Path.of(name), ownNames, watched);
      }
    }
    for (Path folder : folders) {
      probed.forEach(name -> watched.add(folder.resolve(name)));
    }
    return watched;
  }

  /** The folders that are searched, apart from those of this machine's packages. */
  private static Set<Path> foldersIn(List<String> flags) {
    String sysroot = "";
    for (String flag : flags) {
      sysroot = flag.startsWith(SYSROOT) ? flag.substring(SYSROOT.length()) : sysroot;
    }
    List<String> names = new ArrayList<>(List.of(sysroot + LOCAL_FOLDER));
    for (String folder : sysroot.isEmpty() ? List.<String>of() : PACKAGE_FOLDERS) {
      names.add(sysroot + folder);
    }
    for (String flag : flags) {
      for (String option : FOLDER_OPTIONS) {
        if (flag.startsWith(option)) {
          names.add(
              flag.substring(option.length())
                  .replaceFirst("^(=|\\$SYSROOT)", Matcher.quoteReplacement(sysroot)));
        }
      }
    }
    for (String variable : SEARCH_VARIABLES) {
      String value = System.getenv(variable);
      names.addAll(value == null || value.isEmpty() ? List.of() : List.of(value.split(":", -1)));
    }
    Set<Path> folders = new LinkedHashSet<>();
    names.forEach(name -> folders.add(Path.of(name.isEmpty() ? "." : name)));
    return folders;
  }

  /** Where a folder on the way to a file is absent, it stands for all that it could hold. */
  private static void addAbsent(Path folder, Set<Path> names, Set<Path> watched) {
    if (!folder.toAbsolutePath().toFile().exists()) {
      watched.add(folder);
      return;
    }
    Map<Path, Set<Path>> below = new LinkedHashMap<>();
    for (Path name : names) {
      Set<Path> rests = below.computeIfAbsent(name.getName(0), _ -> new LinkedHashSet<>());
      if (name.getNameCount() > 1) {
        rests.add(name.subpath(1, name.getNameCount()));
      }
    }
    if (folder.toAbsolutePath().toFile().isDirectory()) {
      below.forEach((first, rests) -> addAbsent(folder.resolve(first), rests, watched));
    }
  }
}
