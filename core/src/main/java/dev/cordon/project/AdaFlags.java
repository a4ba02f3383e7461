package dev.cordon.project;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sorts the switches of an Ada unit. Only those that are listed here reach GNAT. */
public final class AdaFlags {
  private static final String GNAT = "-gnat";
  private static final String PRAGMAS = "-gnatec=";
  private static final String PREPROCESSING = "-gnatep=";

  /** No {@code gnat.adc} is read, and restrictions only warn, since a driver would break them. */
  private static final List<String> ALWAYS = List.of("-gnatA", "-gnatr");

  /** One of several switches that share a {@code -gnat}. Some letters take all that follows. */
  private static final Pattern PIECE =
      Pattern.compile("[wyVedRz].*|[Wi-].|[a-zA-Z]\\d*|\\d+|.", Pattern.DOTALL);

  private static final Pattern WITH_FILE = Pattern.compile("(?s)(-gnate[cp]|-I(?!-$))=?(.+)");

  /** How source text is read, which a client of the unit must agree on. */
  private static final Pattern READING =
      Pattern.compile("-gnat(202[02]|X0?|W[husEe8b]|i[1-589pfnw]|eD\\w+(=.*)?|ep=.*)");

  private static final Pattern MEANING =
      Pattern.compile("-gnat(83|95|(20)?(05|12)|-?p|o[0-3]{0,2}|V[a-zA-Z]+|e[AEFV]|[aBEFI])");

  private static final Pattern FLOATS =
      Pattern.compile(
          "-f(no-)?((fast|trapping|rounding)-math|math-errno|finite-math-only|signed-zeros)");

  /** Messages, listings, style, inlining and file names. */
  private static final Pattern HARMLESS =
      Pattern.compile(
          "(?s)-gnat([wyR].*|[AbCfgGDhJlLmjknNqQrtTuUvxZ]\\d*|e[abCdfGiIlLnOPStuYz].*)");

  private AdaFlags() {}

  /** Relative paths start from {@code folder}. */
  static SortedFlags sort(List<String> words, Path folder) {
    List<String> kept = new ArrayList<>(ALWAYS);
    List<String> unheeded = new ArrayList<>();
    List<String> refused = new ArrayList<>();
    for (String flag : separated(words)) {
      Matcher withFile = WITH_FILE.matcher(flag);
      if (withFile.matches()) {
        String option = withFile.group(1).equals("-I") ? "-I" : withFile.group(1) + "=";
        kept.add(option + resolve(folder, withFile.group(2), option));
      } else if (flag.equals("-Ofast")) {
        kept.add("-ffast-math");
      } else if (READING.matcher(flag).matches()
          || MEANING.matcher(flag).matches()
          || FLOATS.matcher(flag).matches()) {
        kept.add(flag);
      } else if (flag.startsWith("-gnatd")
          || flag.startsWith("--RTS=")
          || FlagTable.of(flag) == FlagTable.Treatment.TOOL) {
        unheeded.add(flag);
      } else if (!isHarmless(flag)) {
        refused.add(flag);
      }
    }
    return new SortedFlags(List.copyOf(kept), unheeded, refused);
  }

  /** Each switch by itself, without the compiler and the file. */
  private static List<String> separated(List<String> words) {
    List<String> flags = new ArrayList<>();
    for (String word : words) {
      if (word.startsWith(GNAT)) {
        PIECE
            .matcher(word.substring(GNAT.length()))
            .results()
            .forEach(piece -> flags.add(GNAT + piece.group()));
      } else if (word.startsWith("-") || word.startsWith("@")) {
        flags.add(word);
      }
    }
    return flags;
  }

  /** GNAT looks for a data file of the preprocessor among the sources too. */
  private static String resolve(Path folder, String name, String option) {
    Path file = SourceFiles.resolve(folder, name);
    return option.equals(PREPROCESSING) && !Files.exists(file) ? name : file.toString();
  }

  /** Ada has no predefined macros, so the flags that give C only those change nothing. */
  private static boolean isHarmless(String flag) {
    FlagTable.Treatment inC = FlagTable.of(flag);
    return flag.startsWith(GNAT)
        ? HARMLESS.matcher(flag).matches()
        : inC == FlagTable.Treatment.HARMLESS
            || (inC == FlagTable.Treatment.MACROS_ONLY && !flag.equals("-m32"))
            || FlagTable.isInstructionSet(flag)
            || flag.matches("-I-|-[DU].+|-pthread|-fpreserve-control-flow");
  }

  /** Those of a unit's flags that generated code needs in order to read its specification. */
  public static List<String> forClients(List<String> flags) {
    return flags.stream()
        .filter(
            flag ->
                ALWAYS.contains(flag)
                    || flag.startsWith(PRAGMAS)
                    || READING.matcher(flag).matches())
        .toList();
  }

  /** The files that the flags make the compiler read. */
  public static List<Path> filesOf(List<String> flags) {
    return flags.stream()
        .filter(flag -> flag.startsWith(PRAGMAS) || flag.startsWith(PREPROCESSING))
        .map(flag -> Path.of(flag.substring(flag.indexOf('=') + 1)))
        .toList();
  }
}
