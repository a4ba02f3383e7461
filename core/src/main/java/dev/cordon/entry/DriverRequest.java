package dev.cordon.entry;

import dev.cordon.entry.sequence.CallRoles;
import dev.cordon.entry.sequence.CallStep;
import dev.cordon.entry.sequence.HandleRole;
import dev.cordon.entry.types.EntryCandidate;
import dev.cordon.ir.CallCatalogue;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * A driver that is to be made.
 *
 * @param calls all that it may call
 * @param wanted those that a check asks about
 */
record DriverRequest(List<CallRoles> calls, List<EntryCandidate> wanted, Form form) {
  enum Form {
    ONE_CALL,
    SEQUENCES
  }

  static DriverRequest once(EntryCandidate candidate) {
    CallRoles roles =
        new CallRoles(candidate, List.of(), Set.of(), Set.of(), new CallRoles.Stages());
    return new DriverRequest(List.of(roles), List.of(candidate), Form.ONE_CALL);
  }

  /** It does not depend on what is wanted, so all checks of a library share its corpus. */
  String name() {
    return calls.getFirst().name() + (form == Form.SEQUENCES ? " and its kin" : "");
  }

  String linkName() {
    return (form == Form.SEQUENCES ? "cordon_calls_" : "cordon_driver_")
        + calls.getFirst().candidate().subprogram().id();
  }

  String linkNameOf(CallRoles call) {
    return form == Form.SEQUENCES
        ? "cordon_step_" + call.candidate().subprogram().id()
        : linkName();
  }

  CallCatalogue catalogue(List<CallStep> steps) {
    if (form == Form.ONE_CALL) {
      return CallCatalogue.NONE;
    }
    return new CallCatalogue(
        steps.stream()
            .map(CallStep::roles)
            .map(
                call ->
                    new CallCatalogue.Call(
                        call.selector(),
                        needs(call),
                        gives(call),
                        consumes(call),
                        call.isPure(),
                        call.isIsolable(),
                        wanted.contains(call.candidate())))
            .toList());
  }

  /** Stages are numbered downward, apart from the kinds of handle. */
  static Set<Integer> needs(CallRoles call) {
    return numbers(call.taken(), call.stages().needed());
  }

  static Set<Integer> gives(CallRoles call) {
    return numbers(call.given(), call.stages().reached());
  }

  private static Set<Integer> consumes(CallRoles call) {
    return numbers(
        call.taken().stream()
            .filter(role -> role.use().ends() || role.use() == HandleRole.Use.GIVES_AWAY)
            .toList(),
        call.stages().left());
  }

  private static Set<Integer> numbers(List<HandleRole> handles, Set<Integer> stages) {
    Set<Integer> numbers = new TreeSet<>();
    handles.forEach(role -> numbers.add(role.kind().number()));
    stages.forEach(stage -> numbers.add(~stage));
    return numbers;
  }
}
