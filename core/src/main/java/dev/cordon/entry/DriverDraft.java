package dev.cordon.entry;

import dev.cordon.entry.plan.DriverPlan;
import dev.cordon.entry.plan.EntryDriver;
import dev.cordon.entry.plan.FactoryRegistry;
import dev.cordon.entry.plan.PlanPrinter;
import dev.cordon.entry.sequence.CallRoles;
import dev.cordon.entry.sequence.CallStep;
import dev.cordon.entry.sequence.SequenceGenerator;
import dev.cordon.entry.types.EntryCandidate;
import dev.cordon.entry.types.NoDriverException;
import dev.cordon.entry.types.SignatureNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;

/** The code of one driver, for those of its calls that can be made. */
final class DriverDraft {
  final DriverRequest request;
  final List<CallStep> steps = new ArrayList<>();
  final List<EntryDriver> calls = new ArrayList<>();
  final Map<SignatureNode, String> code = new LinkedHashMap<>();
  private final SequenceGenerator generator;

  /** Why a call cannot be made, by its name. */
  private final Map<String, String> refusals = new LinkedHashMap<>();

  DriverDraft(DriverRequest request, SequenceGenerator generator, FactoryRegistry factories) {
    this.request = request;
    this.generator = generator;
    for (CallRoles roles : request.calls()) {
      SignatureNode subprogram = roles.candidate().subprogram();
      try {
        factories.checkObstacle(subprogram);
        EntryDriver call =
            isLoop() ? generator.step(roles, factories) : generator.call(subprogram, factories);
        factories.requireParts(call);
        DriverPlan plan = call.plan(request.linkNameOf(roles));
        code.put(subprogram, PlanPrinter.print(plan.definition(), generator));
        steps.add(new CallStep(roles, plan));
        calls.add(call);
      } catch (NoDriverException e) {
        refusals.put(roles.name(), e.reason());
      }
    }
    dropUnreachable();
  }

  List<EntryCandidate> usable() {
    return request.wanted().stream().filter(each -> !refusals.containsKey(each.name())).toList();
  }

  List<PreparedEntry> unusable() {
    List<PreparedEntry> entries = new ArrayList<>();
    for (EntryCandidate candidate : request.wanted()) {
      String reason = refusals.get(candidate.name());
      if (reason != null) {
        entries.add(new PreparedEntry.Unusable(candidate, reason));
      }
    }
    return entries;
  }

  /** A call that is left out, and that could change the state, rules out a proof for the others. */
  String loop() {
    if (!isLoop()) {
      return "";
    }
    SequencedMap<Long, String> linkNames = new LinkedHashMap<>();
    steps.forEach(step -> linkNames.put(step.roles().selector(), request.linkNameOf(step.roles())));
    Optional<String> omission =
        request.calls().stream()
            .filter(call -> refusals.containsKey(call.name()) && !call.isPure())
            .findFirst()
            .map(call -> "sequences with " + call.name() + ", for which there is no driver");
    return generator.loop(request.linkName(), linkNames, omission);
  }

  private boolean isLoop() {
    return request.form() == DriverRequest.Form.SEQUENCES;
  }

  private void dropUnreachable() {
    Set<Integer> available = new HashSet<>();
    for (boolean grows = true; grows; ) {
      grows = false;
      for (CallStep step : steps) {
        if (available.containsAll(DriverRequest.needs(step.roles()))) {
          grows |= available.addAll(DriverRequest.gives(step.roles()));
        }
      }
    }
    for (CallStep step : List.copyOf(steps)) {
      if (!available.containsAll(DriverRequest.needs(step.roles()))) {
        steps.remove(step);
        refusals.put(step.roles().name(), whyUnreachable(step.roles(), available));
      }
    }
  }

  private String whyUnreachable(CallRoles call, Set<Integer> available) {
    Set<Integer> lacking = DriverRequest.needs(call);
    lacking.removeAll(available);
    String cause =
        request.calls().stream()
            .filter(
                other ->
                    !Collections.disjoint(DriverRequest.gives(other), lacking)
                        && refusals.containsKey(other.name()))
            .findFirst()
            .map(other -> " (" + other.name() + ": " + refusals.get(other.name()) + ")")
            .orElse("");
    return call.taken().stream()
            .filter(role -> lacking.contains(role.kind().number()))
            .findFirst()
            .map(role -> "no call that can be made gives it a " + role.kind().name())
            .orElse("the call that must come before it cannot be made")
        + cause;
  }
}
