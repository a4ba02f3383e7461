package dev.cordon.entry.sequence;

import dev.cordon.entry.contract.Clause;
import dev.cordon.entry.contract.Clause.Form;
import dev.cordon.entry.contract.Contracts;
import dev.cordon.ir.Global;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Which calls must come before which: a library's set-up, and what the contracts add. */
public final class CallOrder {
  private static final Set<String> SET_UP = Set.of("init", "initialize", "initialise", "setup");
  private static final Set<String> SHUT_DOWN =
      Set.of(
          "deinit",
          "uninit",
          "fini",
          "cleanup",
          "shutdown",
          "teardown",
          "finalize",
          "finalise",
          "terminate",
          "destroy");
  private static final Set<String> WHOLE = Set.of("", "all", "lib", "library", "module");
  private static final int MOST_STAGES = 64;
  private static final int MOST_MARKS = 24;

  private final List<CallRoles> calls;
  private int stages;
  private int marks;

  private CallOrder(List<CallRoles> calls) {
    this.calls = new ArrayList<>(calls);
  }

  /** {@code allocates} tells the functions whose second call would lose what the first has made. */
  public static List<CallRoles> impose(
      List<CallRoles> calls, Predicate<CallRoles> allocates, Contracts contracts) {
    CallOrder order = new CallOrder(calls);
    order.findSetUp(allocates, contracts);
    for (int i = 0; i < calls.size(); i++) {
      for (Clause clause : contracts.about(calls.get(i).name(), Form.AFTER)) {
        order.follow(i, clause);
      }
    }
    return order.calls;
  }

  /** Functions that set up the same variables are alternatives. */
  private void findSetUp(Predicate<CallRoles> allocates, Contracts contracts) {
    List<CallRoles> open = new ArrayList<>(calls);
    open.removeIf(
        call ->
            !call.says(SET_UP)
                || !call.handles().isEmpty()
                || call.changed().isEmpty()
                || !contracts.about(call.name(), Form.USES).isEmpty());
    List<CallRoles> all = List.copyOf(open);
    while (!open.isEmpty() && stages < MOST_STAGES) {
      int stage = stages++;
      Set<Global> variables = new HashSet<>(open.getFirst().changed());
      for (CallRoles call : List.copyOf(open)) {
        if (!Collections.disjoint(call.changed(), variables)) {
          open.remove(call);
          call.stages().reached().add(stage);
          call.stages().excluded().addAll(allocates.test(call) ? Set.of(stage) : Set.of());
        }
      }
      for (CallRoles call : calls) {
        if (!all.contains(call) && !Collections.disjoint(call.used(), variables)) {
          call.stages().needed().add(stage);
          if (shutsDown(call, all) && call.handles().isEmpty() && !call.changed().isEmpty()) {
            call.stages().left().add(stage);
          }
        }
      }
    }
  }

  /** A further word at the end of the name, as in {@code cleanup_errors}, speaks of a part. */
  private static boolean shutsDown(CallRoles call, List<CallRoles> setUps) {
    String last = call.words().getLast();
    return call.says(SHUT_DOWN)
        && (SHUT_DOWN.contains(last)
            || WHOLE.contains(last)
            || setUps.stream().anyMatch(setUp -> setUp.words().contains(last)));
  }

  /** If both calls have a handle of one kind, the order holds for each such handle. */
  private void follow(int later, Clause clause) {
    int earlier =
        IntStream.range(0, calls.size())
            .filter(i -> calls.get(i).name().equalsIgnoreCase(clause.value()))
            .findFirst()
            .orElseThrow(() -> clause.mistake("there is no public function " + clause.value()));
    if (stages == MOST_STAGES || marks == MOST_MARKS) {
      throw clause.mistake("at most " + MOST_MARKS + " clauses can say 'after'");
    }
    for (HandleRole prepared : calls.get(earlier).handles()) {
      for (HandleRole needed : calls.get(later).taken()) {
        if (needed.kind().equals(prepared.kind())) {
          int mark = HandleRole.FIRST_MARK << marks++;
          replace(earlier, prepared, prepared.adding(0, mark));
          replace(later, needed, needed.adding(mark, 0));
          return;
        }
      }
    }
    calls.get(earlier).stages().reached().add(stages);
    calls.get(later).stages().needed().add(stages++);
  }

  private void replace(int index, HandleRole role, HandleRole successor) {
    List<HandleRole> handles = new ArrayList<>(calls.get(index).handles());
    Collections.replaceAll(handles, role, successor);
    calls.set(index, calls.get(index).with(handles));
  }
}
