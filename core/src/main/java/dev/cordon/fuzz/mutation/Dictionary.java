package dev.cordon.fuzz.mutation;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Words that are likely to mean something to the program: the user's, and its own constants. */
public final class Dictionary {
  private static final byte[] NO_WORD = {};

  private final List<byte[]> given = new ArrayList<>();
  private final List<byte[]> learned = new ArrayList<>();

  /** Words have one byte to a character. */
  public Dictionary(List<String> words) {
    addNew(words, given);
  }

  /** Takes the program's words, of which those from earlier calls come first. */
  public void learn(List<String> words) {
    addNew(words, learned);
  }

  /** Any word, or an empty one if there is none. */
  byte[] pick(RandomSource random) {
    List<byte[]> words =
        learned.isEmpty() || (!given.isEmpty() && random.oneIn(2)) ? given : learned;
    return words.isEmpty() ? NO_WORD : words.get(random.below(words.size()));
  }

  private static void addNew(List<String> words, List<byte[]> known) {
    for (String word : words.subList(known.size(), words.size())) {
      known.add(word.getBytes(StandardCharsets.ISO_8859_1));
    }
  }
}
