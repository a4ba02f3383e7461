package dev.cordon.entry.sequence;

import dev.cordon.ir.Global;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What a client can call in one language, and what Cordon has learnt of it.
 *
 * @param calls the public functions, and the others that a check names
 * @param hidden why a function is not public, by its name
 */
public record Library(List<CallRoles> calls, Map<String, String> hidden, MisuseRules misuse) {
  /** The variables that some call may change. */
  public Set<Global> state() {
    return calls.stream().flatMap(call -> call.changed().stream()).collect(Collectors.toSet());
  }

  /**
   * The groups of functions that can affect each other, through handles, variables or their order.
   * A function that is in none depends on its arguments alone.
   */
  public List<List<CallRoles>> components() {
    Set<Global> state = state();
    List<List<CallRoles>> components = new ArrayList<>();
    List<Set<Object>> shared = new ArrayList<>();
    for (CallRoles call : calls) {
      Set<Object> ties = new HashSet<>(call.used());
      ties.retainAll(state);
      ties.addAll(call.changed());
      call.handles().forEach(role -> ties.add(role.kind()));
      ties.addAll(call.stages().needed());
      ties.addAll(call.stages().reached());
      if (ties.isEmpty()) {
        continue;
      }
      List<CallRoles> members = new ArrayList<>(List.of(call));
      for (int i = shared.size() - 1; i >= 0; i--) {
        if (!Collections.disjoint(shared.get(i), ties)) {
          ties.addAll(shared.remove(i));
          members.addAll(components.remove(i));
        }
      }
      shared.add(ties);
      components.add(members);
    }
    Map<String, Integer> order = new HashMap<>();
    calls.forEach(call -> order.put(call.name(), order.size()));
    components.forEach(each -> each.sort(Comparator.comparing(call -> order.get(call.name()))));
    return components;
  }
}
