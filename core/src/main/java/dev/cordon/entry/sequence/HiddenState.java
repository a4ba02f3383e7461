package dev.cordon.entry.sequence;

import dev.cordon.entry.effects.Effects;
import dev.cordon.ir.Function;
import dev.cordon.ir.Global;
import dev.cordon.ir.Location;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What the C library keeps between calls, such as the environment or a stream's buffer. It counts
 * as one more variable, which ties a function that alters it to all that call the C library.
 */
public final class HiddenState {
  private static final Global VARIABLE =
      new Global(
          -1,
          "cordon_hidden_state",
          "the C library's state",
          Function.Owner.LIBRARY,
          Global.StorageDuration.STATIC,
          () -> new Global.Definition(Global.Kind.VARIABLE, 0, 1, List.of(), Location.NONE));

  private HiddenState() {}

  public static List<CallRoles> tie(
      List<CallRoles> calls, java.util.function.Function<CallRoles, List<Effects>> effects) {
    if (calls.stream().map(effects).flatMap(List::stream).noneMatch(Effects::altersLibrary)) {
      return calls;
    }
    return calls.stream().map(call -> tied(call, effects.apply(call))).toList();
  }

  private static CallRoles tied(CallRoles call, List<Effects> effects) {
    return new CallRoles(
        call.candidate(),
        call.handles(),
        with(call.used(), effects.stream().anyMatch(Effects::callsLibrary)),
        with(call.changed(), effects.stream().anyMatch(Effects::altersLibrary)),
        call.stages());
  }

  private static Set<Global> with(Set<Global> variables, boolean isAdded) {
    Set<Global> all = new HashSet<>(variables);
    if (isAdded) {
      all.add(VARIABLE);
    }
    return all;
  }
}
