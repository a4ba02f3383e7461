package dev.cordon.entry.sequence;

import dev.cordon.property.Violation;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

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

  /**
   * The function of the last call, and those that have done their work before it: on the library's
   * variables, on one of these handles of that call, or on another of its kind that has met it.
   */
  static Set<String> preparing(List<DecodedCall> calls, List<HandleRole> handles) {
    DecodedCall last = calls.getLast();
    Set<HandleKind> kinds = handles.stream().map(HandleRole::kind).collect(Collectors.toSet());
    Set<Long> serials = handles.stream().map(last::serial).collect(Collectors.toSet());
    Set<String> names = new HashSet<>(Set.of(last.roles().name()));
    for (DecodedCall call : calls.subList(0, calls.size() - 1).reversed()) {
      List<Long> own =
          call.roles().handles().stream()
              .filter(role -> kinds.contains(role.kind()))
              .map(call::serial)
              .filter(serial -> serial != 0)
              .toList();
      boolean isRelated = !Collections.disjoint(own, serials);
      if (isRelated) {
        serials.addAll(own);
      }
      boolean isGlobal = own.isEmpty() && !call.roles().changed().isEmpty();
      if ((isRelated || isGlobal) && !call.hasFailed() && !call.hasRaised()) {
        names.add(call.roles().name());
      }
    }
    return names;
  }
}
