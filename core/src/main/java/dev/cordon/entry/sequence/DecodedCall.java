package dev.cordon.entry.sequence;

import dev.cordon.entry.plan.DecodedArguments;
import java.util.Map;

/**
 * One call that a run has made.
 *
 * @param serials the number that the run gave to each handle; zero for one that the call did not
 *     give
 * @param hasFailed whether its result said that it has not done its work
 * @param hasRaised whether it ended in an exception, which the client handled
 */
public record DecodedCall(
    CallRoles roles,
    Map<HandleRole, Long> serials,
    DecodedArguments arguments,
    boolean hasRaised,
    boolean hasFailed) {
  public long serial(HandleRole role) {
    return serials.getOrDefault(role, 0L);
  }
}
