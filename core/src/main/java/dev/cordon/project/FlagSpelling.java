package dev.cordon.project;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gives each compiler flag its short name, in one word with its value. */
final class FlagSpelling {
  /** Their value follows in the same word or in the next. */
  private static final Set<String> JOINED =
      words(
          "-D -U -A -I -isystem -iquote -idirafter -include -imacros -iprefix -iwithprefix"
              + " -iwithprefixbefore -isysroot -o -x -MF -MT -MQ -MJ -L -l -B");

  /** Their value is the next word, which is joined to them with an equals sign. */
  private static final Set<String> SEPARATE =
      words(
          "-Xlinker -Xassembler -mllvm -include-pch -wrapper -param -specs -sysroot -target -std"
              + " -arch -load -plugin -add-plugin -aux-info -dumpbase -dumpdir"
              + " -serialize-diagnostics -imultilib -imultiarch -T -u -z -e");

  private static final Map<String, String> LONG_NAMES =
      Map.ofEntries(
          Map.entry("define-macro", "-D"),
          Map.entry("undefine-macro", "-U"),
          Map.entry("assert", "-A"),
          Map.entry("include", "-include"),
          Map.entry("imacros", "-imacros"),
          Map.entry("include-directory", "-I"),
          Map.entry("include-directory-after", "-idirafter"),
          Map.entry("include-prefix", "-iprefix"),
          Map.entry("include-with-prefix", "-iwithprefix"),
          Map.entry("include-with-prefix-after", "-iwithprefix"),
          Map.entry("include-with-prefix-before", "-iwithprefixbefore"),
          Map.entry("no-standard-includes", "-nostdinc"),
          Map.entry("language", "-x"),
          Map.entry("output", "-o"),
          Map.entry("prefix", "-B"),
          Map.entry("library-directory", "-L"),
          Map.entry("machine", "-m"),
          Map.entry("optimize", "-O"),
          Map.entry("debug", "-g"),
          Map.entry("compile", "-c"),
          Map.entry("assemble", "-S"),
          Map.entry("verbose", "-v"),
          Map.entry("profile", "-p"),
          Map.entry("no-warnings", "-w"),
          Map.entry("all-warnings", "-Wall"),
          Map.entry("extra-warnings", "-Wextra"),
          Map.entry("write-dependencies", "-MD"),
          Map.entry("write-user-dependencies", "-MMD"));

  /** These mean the same with one dash or two. */
  private static final Set<String> EITHER_WAY =
      words(
          "std ansi trigraphs traditional-cpp pedantic pedantic-errors pipe param specs sysroot"
              + " target coverage shared static pie save-temps serialize-diagnostics stdlib rtlib"
              + " unwindlib no-canonical-prefixes");

  private FlagSpelling() {}

  /** What is meant for the preprocessor comes last, as it does when GCC runs that. */
  static List<String> normalised(List<String> words) {
    List<String> direct = new ArrayList<>();
    List<String> forPreprocessor = new ArrayList<>();
    for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
      String word = rest.next();
      if (word.startsWith("-Wp,")) {
        forPreprocessor.addAll(List.of(word.substring("-Wp,".length()).split(",", -1)));
      } else if (word.equals("-Xpreprocessor") || word.equals("-Xclang")) {
        forPreprocessor.add(next(rest));
      } else {
        direct.add(joined(word, rest));
      }
    }
    for (Iterator<String> rest = forPreprocessor.iterator(); rest.hasNext(); ) {
      String word = rest.next();
      boolean namesFile = word.equals("-MD") || word.equals("-MMD");
      direct.add(joined(namesFile ? "-MF" : word, rest));
    }
    return direct;
  }

  private static String joined(String word, Iterator<String> rest) {
    String flag = word.startsWith("--") ? shortened(word) : word;
    if (JOINED.contains(flag) || flag.equals("-m")) {
      return flag + next(rest);
    }
    return SEPARATE.contains(flag) ? flag + "=" + next(rest) : flag;
  }

  /** GCC reads any other {@code --name} as {@code -fname}. */
  private static String shortened(String word) {
    String[] parts = word.substring(2).split("=", 2);
    String known = LONG_NAMES.get(parts[0]);
    if (known != null) {
      return known + (parts.length == 2 ? parts[1] : "");
    }
    if (EITHER_WAY.contains(parts[0])) {
      return word.substring(1);
    }
    String flag =
        word.replaceFirst("^--machine-", "-m")
            .replaceFirst("^--warn-", "-W")
            .replaceFirst("^--", "-f");
    return FlagTable.of(flag) == FlagTable.Treatment.UNKNOWN ? word : flag;
  }

  private static String next(Iterator<String> rest) {
    return rest.hasNext() ? rest.next() : "";
  }

  private static Set<String> words(String list) {
    return Set.of(list.split(" ", -1));
  }
}
