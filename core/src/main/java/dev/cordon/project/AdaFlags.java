package dev.cordon.project;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Picks the switches that affect the meaning of an Ada unit. No other reaches GNAT. */
public final class AdaFlags {
  private static final String GNAT = "-gnat";
  private static final String PRAGMAS = "-gnatec=";
  private static final String PREPROCESSING = "-gnatep=";

  /** No {@code gnat.adc} is read, and restrictions only warn, since a driver would break them. */
  private static final List<String> ALWAYS = List.of("-gnatA", "-gnatr");

  /** One of several switches that share a {@code -gnat}. Some letters take all that follows. */
  private static final Pattern PIECE =
      Pattern.compile("[wyVedRz].*|[Wi-].|[a-zA-Z]\\d*|\\d+", Pattern.DOTALL);

  /** How source text is read, which a client of the unit must agree on. */
  private static final Pattern READING =
      Pattern.compile("-gnat(202[02]|X0?|W[husEe8b]|i[1-589pfnw]|eD\\w+(=.*)?|ep=.*)");

  private static final Pattern MEANING =
      Pattern.compile("-gnat(83|95|(20)?(05|12)|-?p|o[0-3]{0,2}|V[a-zA-Z]+|e[AFV]|[aBEI])");

  private AdaFlags() {}

  /** Relative paths start from {@code folder}. */
  static List<String> allowed(List<String> words, Path folder) {
    List<String> flags = new ArrayList<>(ALWAYS);
    for (String word : words) {
      if (word.startsWith(PRAGMAS)) {
        flags.add(PRAGMAS + SourceFiles.resolve(folder, word.substring(PRAGMAS.length())));
      } else if (word.startsWith(GNAT)) {
        Matcher pieces = PIECE.matcher(word.substring(GNAT.length()));
        while (pieces.find()) {
          String flag = GNAT + pieces.group();
          if (READING.matcher(flag).matches() || MEANING.matcher(flag).matches()) {
            flags.add(flag);
          }
        }
      } else if (word.startsWith("-I") && word.length() > 2 && !word.equals("-I-")) {
        flags.add("-I" + SourceFiles.resolve(folder, word.substring(2)));
      }
    }
    return List.copyOf(flags);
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
