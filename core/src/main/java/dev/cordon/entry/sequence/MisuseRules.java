package dev.cordon.entry.sequence;

import dev.cordon.property.Violation;
import java.util.List;
import java.util.Optional;

/** Recognises the faults by which a library tells its client that a call was wrong. */
public interface MisuseRules {
  MisuseRules NONE = (_, _) -> Optional.empty();

  /**
   * A precondition that a fault shows.
   *
   * @param reason what happened, as a clause of a sentence
   * @param contract the line that states it in a file of contracts
   */
  record Precondition(String reason, String contract) {}

  /** The fault is in the last of the calls. */
  Optional<Precondition> brokenBy(Violation violation, List<DecodedCall> calls);

  static List<String> namesOf(List<DecodedCall> calls) {
    return calls.stream().map(call -> call.roles().name()).toList();
  }
}
