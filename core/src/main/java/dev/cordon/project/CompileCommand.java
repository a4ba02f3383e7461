package dev.cordon.project;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How a project's own build compiles one file.
 *
 * @param words the compiler, perhaps after a launcher such as ccache, and its arguments
 * @param flags the same words as {@link FlagSpelling} writes them
 */
record CompileCommand(Path file, Path folder, List<String> words, List<String> flags) {
  /** CMake and Meson keep the objects of each target in a folder of its own. */
  private static final Pattern TARGET =
      Pattern.compile("(.*CMakeFiles/[^/]+\\.dir|.*[^/]\\.p)/.*\\.o(bj)?");

  private static final Pattern CPP_COMPILER = Pattern.compile(".*(g|c|clang)\\+\\+[-.\\d]*");
  private static final Pattern CLANG = Pattern.compile("clang[-.\\d]*");
  private static final Pattern MICROSOFT_COMPILER = Pattern.compile("(clang-)?cl(\\.exe)?");

  private static final Pattern WINDOWS = Pattern.compile(".*-(w64|mingw32|windows|cygwin).*");

  /** Those of Microsoft's flags that concern macros, headers and types. */
  private static final Pattern MICROSOFT_FLAG = Pattern.compile("(?s)[-/]([DIU].*|FI.*|J|Zp\\d*)");

  static CompileCommand of(Path file, Path folder, List<String> words) {
    boolean isMicrosofts =
        new CompileCommand(file, folder, words, List.of()).runs(MICROSOFT_COMPILER);
    return new CompileCommand(
        file, folder, words, FlagSpelling.normalised(isMicrosofts ? inGccsWords(words) : words));
  }

  boolean isC() {
    Optional<String> language = language();
    if (language.isPresent()) {
      return language.get().equals("c") || language.get().equals("cpp-output");
    }
    return Language.of(file.toString()).equals(Optional.of(Language.C)) && !runs(CPP_COMPILER);
  }

  /** Whether it precompiles a header, which adds no code to a program. */
  boolean isHeader() {
    return language().map(name -> name.endsWith("-header")).orElse(file.toString().endsWith(".h"));
  }

  /** Whether its file is compiled already. */
  boolean onlyLinks() {
    return file.toString().matches(".*\\.(o|obj|a)");
  }

  /** How a C file is built. */
  Configuration configuration(SourceFile.Role role) {
    return configuration(role, Processor.of(machines(), flags));
  }

  Configuration configuration(SourceFile.Role role, Processor processor) {
    List<String> all = new ArrayList<>(flags);
    if (!processor.isX86()) {
      all.removeIf(Processor::describesMachine);
    }
    SortedFlags sorted = CFlags.sort(all, folder);
    return new Configuration(
        new SourceFile(file, Language.C, role, sorted.kept(), targets()), sorted, processor);
  }

  /** The linker script, if the command also links and names one that exists. */
  Optional<Path> linkerScript() {
    return LinkerFlags.scriptOf(words, folder);
  }

  Set<String> targets() {
    Matcher target = TARGET.matcher(valueOf("-o").orElse("").replace('\\', '/'));
    return target.matches() ? Set.of(folder.resolve(target.group(1)).toString()) : Set.of();
  }

  /** Says how the compiler differs from this machine's GCC, if it does. */
  Optional<String> note() {
    if (runs(MICROSOFT_COMPILER) || machines().stream().anyMatch(WINDOWS.asMatchPredicate())) {
      return Optional.of(
          "code for Windows behaves as on Linux, with this machine's types, headers and macros");
    }
    return runs(CLANG)
        ? Optional.of("code for Clang behaves as with GCC, whose macros are predefined")
        : Optional.empty();
  }

  /** The words before the first flag, without their folders. */
  private List<String> programs() {
    return words.stream()
        .takeWhile(word -> !word.startsWith("-"))
        .map(word -> word.substring(word.lastIndexOf('/') + 1))
        .filter(name -> !name.equals(String.valueOf(file.getFileName())))
        .toList();
  }

  private boolean runs(Pattern compiler) {
    return programs().stream().anyMatch(compiler.asMatchPredicate());
  }

  /** The names that may tell the machine which it compiles for. */
  private List<String> machines() {
    List<String> names = new ArrayList<>(programs());
    valueOf("-target=").ifPresent(names::addFirst);
    return names;
  }

  private Optional<String> language() {
    return valueOf("-x").filter(name -> !name.equals("none"));
  }

  private static List<String> inGccsWords(List<String> words) {
    List<String> translated = new ArrayList<>();
    boolean isValue = false;
    for (String word : words) {
      if (isValue) {
        translated.add(word);
      } else if (MICROSOFT_FLAG.matcher(word).matches()) {
        translated.add(
            ("-" + word.substring(1))
                .replaceFirst("^-FI", "-include")
                .replaceFirst("^-J$", "-funsigned-char")
                .replaceFirst("^-Zp$", "-Zp1")
                .replaceFirst("^-Zp", "-fpack-struct="));
      }
      isValue = !isValue && word.matches("[-/]([DIU]|FI)");
    }
    return translated;
  }

  private Optional<String> valueOf(String option) {
    return flags.reversed().stream()
        .filter(flag -> flag.startsWith(option))
        .map(flag -> flag.substring(option.length()))
        .findFirst();
  }
}
