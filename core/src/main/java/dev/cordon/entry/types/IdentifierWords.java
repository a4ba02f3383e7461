package dev.cordon.entry.types;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Reads the words that the name of a parameter or a member is made of. */
public final class IdentifierWords {
  private static final List<String> LENGTH_ENDS =
      List.of("len", "length", "size", "count", "bytes");
  private static final Set<String> LENGTHS =
      Set.of("n", "num", "nb", "nmemb", "nelem", "nitems", "cnt", "sz", "siz", "argc", "used");

  private IdentifierWords() {}

  public static boolean says(SignatureNode named, Set<String> vocabulary) {
    return words(named).stream().anyMatch(vocabulary::contains);
  }

  public static boolean saysLength(SignatureNode named) {
    return says(named, LENGTHS)
        || words(named).stream().anyMatch(word -> LENGTH_ENDS.stream().anyMatch(word::endsWith));
  }

  private static List<String> words(SignatureNode named) {
    return of(named.name());
  }

  /** In lower case, and in their order. */
  public static List<String> of(String name) {
    return Arrays.stream(name.split("[_0-9]+|(?<=[a-z])(?=[A-Z])", -1))
        .map(word -> word.toLowerCase(Locale.ROOT))
        .toList();
  }
}
