package dev.cordon.project;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Picks the flags that affect the meaning of a C file. Only what is listed here reaches GCC, so a
 * project cannot load a plugin, wrap the compiler or make it write a file.
 */
final class CFlags {
  private static final List<String> FOLDERS = List.of("-I", "-isystem", "-iquote", "-idirafter");
  private static final List<String> FILES = List.of("-include", "-imacros");
  private static final List<String> MACROS = List.of("-D", "-U");

  /** GCC's back end would take a value that starts with {@code @} for a file of options. */
  private static final Pattern MACRO = Pattern.compile("[\\p{L}_$][^\\n\\x00]*");

  private static final Pattern SWITCH =
      Pattern.compile(
          """
          -ansi | -trigraphs | -pthread
          | -std=(c|gnu)(89|90|9x|99|1x|11|17|18|2x) | -std=iso9899:(1990|199409|1999|2011|201[78])
          | -f(no-)?( (un)?signed-(char|bitfields) | short-(enums|wchar) | (ms|plan9)-extensions
                    | gnu89-inline | freestanding | hosted | asm | dollars-in-identifiers
                    | pack-struct | single-precision-constant )
          | -fpack-struct=(1|2|4|8|16) | -f(input|exec|wide-exec)-charset=[\\w-]+
          | -m(no-)?ms-bitfields
          | -m(s?sse[2-4][.12a]* | avx\\w* | aes | pclmul | bmi2? | fma | popcnt | lzcnt | f16c)
          """,
          Pattern.COMMENTS);

  /** The next word is their value, whatever it looks like. */
  private static final Set<String> DROPPED_WITH_VALUE =
      Set.of(
          "-o",
          "-x",
          "-MF",
          "-MT",
          "-MQ",
          "-Xlinker",
          "-Xassembler",
          "-mllvm",
          "-include-pch",
          "-wrapper",
          "--param");

  private CFlags() {}

  /** Relative paths start from {@code folder}. */
  static List<String> allowed(List<String> words, Path folder) {
    List<String> flags = new ArrayList<>();
    Iterator<String> rest = unwrapped(words).iterator();
    while (rest.hasNext()) {
      String word = rest.next().replaceFirst("^(-std=(c|gnu))23$", "$12x");
      if (DROPPED_WITH_VALUE.contains(word)) {
        valueOf(word, word, rest);
      } else if (SWITCH.matcher(word).matches()) {
        flags.add(word);
      } else {
        addWithValue(word, rest, folder, flags);
      }
    }
    return List.copyOf(flags);
  }

  private static void addWithValue(
      String word, Iterator<String> rest, Path folder, List<String> flags) {
    for (List<String> kind : List.of(FOLDERS, FILES, MACROS)) {
      for (String option : kind) {
        if (word.startsWith(option) && !word.startsWith(option + "-")) {
          String value = valueOf(option, word, rest);
          if (MACROS.contains(option) ? MACRO.matcher(value).matches() : !value.isEmpty()) {
            flags.add(option + spelling(option, value, folder));
          }
        }
      }
    }
  }

  /** A forced header that is not in the folder is looked for on the include path. */
  private static String spelling(String option, String value, Path folder) {
    if (MACROS.contains(option)) {
      return value;
    }
    Path path = SourceFiles.resolve(folder, value);
    boolean isSearched = FILES.contains(option) && !Files.exists(path) && !value.startsWith("/");
    return isSearched ? "./" + value : path.toString();
  }

  private static String valueOf(String option, String word, Iterator<String> rest) {
    return word.equals(option) && rest.hasNext() ? rest.next() : word.substring(option.length());
  }

  /** What is meant for the preprocessor or for Clang's front end counts like any other word. */
  private static List<String> unwrapped(List<String> words) {
    List<String> plain = new ArrayList<>();
    for (String word : words) {
      if (word.startsWith("-Wp,")) {
        plain.addAll(List.of(word.substring("-Wp,".length()).split(",", -1)));
      } else if (word.startsWith("--include=")) {
        plain.addAll(List.of("-include", word.substring("--include=".length())));
      } else if (!word.equals("-Xclang") && !word.equals("-Xpreprocessor")) {
        plain.add(word.replaceFirst("^--(std=|include$)", "-$1"));
      }
    }
    return plain;
  }
}
