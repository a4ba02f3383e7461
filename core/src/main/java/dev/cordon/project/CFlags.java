package dev.cordon.project;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Sorts the flags of a C file. Only what is listed here or in {@link FlagTable} reaches GCC, so a
 * project cannot load a plugin, wrap the compiler or make it write a file.
 */
final class CFlags {
  private static final Pattern WITH_PATH =
      Pattern.compile(
          "(-I|-isystem|-iquote|-idirafter|-include-pch=|-include|-imacros|-iprefix"
              + "|-iwithprefixbefore|-iwithprefix|-isysroot|-sysroot=)([^\\x00-][^\\x00]*)");

  /** GCC's back end would take a value that starts with {@code @} for a file of options. */
  private static final Pattern MACRO = Pattern.compile("-[DUA][\\p{L}_$][^\\n\\x00]*");

  /** Words that are no flags, but through which a shell would give the compiler some. */
  private static final Pattern SHELL_WORD =
      Pattern.compile("(?s)[$`].*|(CPATH|C_INCLUDE_PATH|GCC_EXEC_PREFIX)=.*");

  /** In a command that also links, these send calls elsewhere. */
  private static final Pattern REDIRECTION =
      Pattern.compile("(?s)(-Wl,(.*,)?|-Xlinker=)--?(wrap|defsym)\\b.*");

  private final Path folder;
  private final List<String> kept = new ArrayList<>();
  private final List<String> unheeded = new ArrayList<>();
  private final List<String> refused = new ArrayList<>();
  private final List<String> forced = new ArrayList<>();
  private String prefix = "";
  private String sysroot = "";

  private CFlags(Path folder) {
    this.folder = folder;
  }

  /**
   * Relative paths start from {@code folder}.
   *
   * @param words as {@link FlagSpelling} writes them
   */
  static SortedFlags sort(List<String> words, Path folder) {
    CFlags flags = new CFlags(folder);
    boolean links = !words.contains("-c") && !words.contains("-S");
    for (String word : words) {
      if (links && REDIRECTION.matcher(word).matches()) {
        flags.unheeded.add(word);
      } else {
        flags.add(word);
      }
    }
    List<String> levels = words.stream().filter(word -> word.startsWith("-O")).toList();
    if (!levels.isEmpty() && levels.getLast().equals("-Ofast")) {
      flags.kept.addFirst("-ffast-math");
    }
    if (!flags.sysroot.isEmpty()) {
      // For headers the two are the same, except that -isysroot wins wherever it stands.
      flags.kept.addFirst("-isysroot" + flags.resolve(flags.sysroot));
    }
    flags.settleOverflow(words);
    flags.addForcedHeaders();
    return new SortedFlags(
        List.copyOf(flags.kept), List.copyOf(flags.unheeded), List.copyOf(flags.refused));
  }

  private void add(String word) {
    Matcher withPath = WITH_PATH.matcher(word);
    if (withPath.matches()) {
      addWithPath(withPath.group(1), withPath.group(2));
    } else if (MACRO.matcher(word).matches()) {
      kept.add(word);
    } else if (word.startsWith("-fsanitize=") || word.startsWith("-fno-sanitize=")) {
      String[] parts = word.split("=", 2);
      for (String sanitizer : parts[1].split(",", -1)) {
        addSwitch(parts[0] + "=" + sanitizer);
      }
    } else if (word.startsWith("-") || SHELL_WORD.matcher(word).matches()) {
      addSwitch(inGcc12(word));
    }
  }

  private static String inGcc12(String flag) {
    return flag.replaceFirst("^(-std=(c|gnu))23$", "$12x")
        .replaceFirst("^-Ofast$", "-O3")
        .replaceFirst("^-fopenmp=.*", "-fopenmp")
        .replaceFirst("^-ffile-prefix-map=", "-fmacro-prefix-map=");
  }

  private void addSwitch(String flag) {
    switch (FlagTable.of(flag)) {
      case KEEP, MACROS_ONLY -> kept.add(flag);
      case HARMLESS -> {}
      case TOOL -> unheeded.add(flag);
      case UNKNOWN -> refused.add(flag);
    }
  }

  private void addWithPath(String option, String value) {
    switch (option) {
      case "-include", "-imacros", "-include-pch=" -> forced.add(option + value);
      case "-iprefix" -> prefix = value;
      case "-iwithprefix", "-iwithprefixbefore" -> {
        if (prefix.isEmpty()) {
          refused.add(option + value);
        } else {
          addWithPath(option.equals("-iwithprefix") ? "-idirafter" : "-I", prefix + value);
        }
      }
      case "-sysroot=" -> sysroot = value;
      default -> {
        boolean isInSysroot = value.startsWith("=") || value.startsWith("$SYSROOT");
        kept.add(option + (isInSysroot ? value : resolve(value)));
      }
    }
  }

  /** Of the flags that say what a signed overflow does, the last one counts. */
  private void settleOverflow(List<String> words) {
    int wraps = Math.max(words.lastIndexOf("-fwrapv"), words.lastIndexOf("-fno-strict-overflow"));
    if (wraps > words.lastIndexOf("-ftrapv")) {
      kept.removeIf("-ftrapv"::equals);
      if (wraps
          > Math.max(words.lastIndexOf("-fno-wrapv"), words.lastIndexOf("-fstrict-overflow"))) {
        kept.add("-fwrapv");
      }
    }
  }

  /** Clang's precompiled header is made from one that is forced too, or that lies beside it. */
  private void addForcedHeaders() {
    for (String flag : forced) {
      if (flag.startsWith("-include-pch=")) {
        Path header = resolve(flag.substring(flag.indexOf('=') + 1).replaceFirst("\\.[pg]ch$", ""));
        if (header.toString().endsWith(".h") && Files.isRegularFile(header)) {
          if (!forced.contains("-include" + header)) {
            kept.add("-include" + header);
          }
        } else {
          refused.add(flag);
        }
      } else {
        String option = flag.startsWith("-include") ? "-include" : "-imacros";
        kept.add(option + locate(flag.substring(option.length())));
      }
    }
  }

  /** GCC looks for a forced header in its working folder, and then on the include path. */
  private String locate(String header) {
    List<Path> folders = new ArrayList<>(List.of(folder));
    for (String option : List.of("-iquote", "-I", "-isystem")) {
      kept.stream()
          .filter(flag -> flag.startsWith(option + "/"))
          .forEach(flag -> folders.add(Path.of(flag.substring(option.length()))));
    }
    return folders.stream()
        .map(each -> SourceFiles.resolve(each, header))
        .filter(Files::isRegularFile)
        .map(Path::toString)
        .findFirst()
        .orElse(header.startsWith("/") ? header : "./" + header);
  }

  private Path resolve(String name) {
    return SourceFiles.resolve(folder, name);
  }
}
