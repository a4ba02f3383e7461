package dev.cordon.fuzz;

import dev.cordon.fuzz.corpus.Seeds;
import java.util.List;

/**
 * What the user knows about good inputs.
 *
 * @param words from dictionaries, one byte to a character
 */
public record InputHints(Seeds seeds, List<String> words) {
  public static final InputHints NONE = new InputHints(Seeds.NONE, List.of());
}
