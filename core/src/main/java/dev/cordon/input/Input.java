package dev.cordon.input;

import java.util.List;
import java.util.Map;

/**
 * Everything that one run takes from outside. Whatever it leaves out is zero or empty, so any input
 * decides a whole run of any program.
 *
 * @param choices the scalars that the program asked for, in order
 * @param streams byte streams by name ({@code stdin}, {@code argv[1]}), one byte to a character
 * @param residue for each object that was read before it was written, its non-zero bytes by offset
 * @param addresses where the objects lie whose address mattered
 */
public record Input(
    List<Choice> choices,
    Map<String, String> streams,
    Map<String, Map<Long, Integer>> residue,
    Map<String, Long> addresses) {

  public static final Input EMPTY = new Input(List.of(), Map.of(), Map.of(), Map.of());

  /** Whether anything unusual happens, such as a call that fails. */
  public boolean hasRareEvent() {
    for (Choice choice : choices) {
      if (choice.format() == Choice.Format.RARE && choice.value() != 0) {
        return true;
      }
    }
    return false;
  }

  public Input withoutRareEvents() {
    return new Input(
        choices.stream().filter(choice -> choice.format() != Choice.Format.RARE).toList(),
        streams,
        residue,
        addresses);
  }
}
