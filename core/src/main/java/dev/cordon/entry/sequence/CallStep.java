package dev.cordon.entry.sequence;

import dev.cordon.entry.plan.DecodedArguments;
import dev.cordon.entry.plan.DriverPlan;
import dev.cordon.entry.plan.PlanDecoder;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.SignatureNode;
import dev.cordon.input.CallLabels;
import dev.cordon.input.Choice;
import dev.cordon.input.Input;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The part of a library's driver that makes one call. */
public record CallStep(CallRoles roles, DriverPlan plan) {
  /** What {@code __cordon_sequence_survives} records. */
  private static final long RAISED = -1;

  /** What {@code __cordon_sequence_outcome} records. */
  private static final long FAILED = -2;

  private static final long SUCCEEDED = -3;

  /** The calls that an input stands for. Those that the driver left out are not among them. */
  public static List<DecodedCall> decode(
      List<CallStep> steps, Map<SignatureNode, ValuePlan<String>> types, Input input) {
    Map<Long, CallStep> bySelector = new HashMap<>();
    steps.forEach(step -> bySelector.put(step.roles.selector(), step));
    PlanDecoder decoder = PlanDecoder.ofArguments(types, input);
    List<DecodedCall> calls = new ArrayList<>();
    List<Choice> choices = input.choices();
    for (int i = 0; i < choices.size(); i++) {
      CallStep step =
          choices.get(i).label().equals(CallLabels.CALL)
              ? bySelector.get(choices.get(i).value())
              : null;
      if (step != null) {
        step.decode(observations(choices.subList(i + 1, choices.size())), decoder)
            .ifPresent(calls::add);
      }
    }
    return calls;
  }

  private static Iterator<Long> observations(List<Choice> rest) {
    return rest.stream()
        .takeWhile(choice -> !choice.label().equals(CallLabels.CALL))
        .filter(choice -> choice.label().equals(CallLabels.OBSERVED))
        .map(Choice::value)
        .iterator();
  }

  /**
   * The driver tests the stages, takes its handles, makes the other arguments, calls, and gives.
   */
  private Optional<DecodedCall> decode(Iterator<Long> observed, PlanDecoder decoder) {
    if (roles.stages().areTested() && next(observed) == 0) {
      return Optional.empty();
    }
    Map<HandleRole, Long> serials = new HashMap<>();
    for (HandleRole role : roles.taken()) {
      long serial = next(observed);
      if (serial == 0) {
        return Optional.empty();
      }
      serials.put(role, serial);
    }
    DecodedArguments arguments = decoder.arguments(plan);
    long next = next(observed);
    boolean hasRaised = next == RAISED;
    boolean hasFailed = next == FAILED;
    if (hasFailed || next == SUCCEEDED) {
      next = next(observed);
    }
    for (HandleRole role : hasRaised ? List.<HandleRole>of() : roles.given()) {
      serials.put(role, next);
      next = next(observed);
    }
    return Optional.of(new DecodedCall(roles, serials, arguments, hasRaised, hasFailed));
  }

  private static long next(Iterator<Long> observed) {
    return observed.hasNext() ? observed.next() : 0;
  }
}
