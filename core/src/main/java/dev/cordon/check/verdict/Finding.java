package dev.cordon.check.verdict;

import dev.cordon.entry.sequence.ClientProgram;
import dev.cordon.input.Input;
import dev.cordon.property.Violation;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A violation that a concrete run of an entry point showed.
 *
 * @param shownInput the input as the user would write it: literals by name, in order
 * @param binder what stands between a name and its literal
 * @param premises the guesses about how the entry point may be called that the fault depends on
 * @param client a program that makes the same calls, if a client made them
 * @param sequence the calls that lead to the fault, if that takes more than arguments
 */
public record Finding(
    String entry,
    Violation violation,
    Input input,
    Map<String, String> shownInput,
    String binder,
    List<String> premises,
    Optional<ClientProgram> client,
    List<String> sequence) {
  public Finding with(Violation other) {
    return new Finding(entry, other, input, shownInput, binder, premises, client, sequence);
  }
}
