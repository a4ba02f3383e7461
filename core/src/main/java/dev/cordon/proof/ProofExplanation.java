package dev.cordon.proof;

import dev.cordon.ir.Function;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Location;
import dev.cordon.machine.state.Checkpoint;
import dev.cordon.machine.state.Checkpoint.Activation;
import dev.cordon.proof.invariant.Invariant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** The invariants of an attempt, in words for the user. */
final class ProofExplanation {
  /** A loop or a recursive function, and what is claimed of it. */
  private record Subject(String place, String name, String claim) {}

  private static final Subject SEQUENCE =
      new Subject("", "a sequence of calls", "for any number of calls and handles");

  private static final Subject INTERRUPTS =
      new Subject("", "the program", "for any number of interrupts");

  private static final Subject THREADS =
      new Subject("", "the program", "for any interleaving of its threads");

  private final Map<Subject, List<Invariant>> cases = new LinkedHashMap<>();
  private final boolean hasRecursion;

  ProofExplanation(
      LoopHeads heads,
      List<Invariant> loops,
      List<Invariant> entries,
      Predicate<Function> isRecursive,
      List<Invariant> handles) {
    boolean isSequence =
        loops.stream()
            .anyMatch(
                loop ->
                    !loop.origin.hasThreads()
                        && isBetweenCalls(loop.origin)
                        && !isBetweenHandlers(loop.origin));
    handles.forEach(handle -> add(SEQUENCE, handle));
    for (Invariant loop : loops) {
      if (loop.origin.hasThreads()) {
        add(THREADS, loop);
        continue;
      }
      Activation top = loop.origin.stack().getLast();
      if (!top.function().isLibrary()
          && top.index() == 0
          && heads.at(top.function(), top.block()).isEmpty()) {
        continue;
      }
      Subject subject =
          isBetweenHandlers(loop.origin) ? INTERRUPTS : subjectOf(loop.origin.stack(), heads);
      add(subject.place.isEmpty() && isSequence ? SEQUENCE : subject, loop);
    }
    for (Invariant entry : entries) {
      String place = prefix(startOf(entry.subject));
      String name = entry.subject.name();
      add(
          isRecursive.test(entry.subject)
              ? new Subject(place, "the recursion of " + name, "at any depth")
              : new Subject(place, name, "for all its callers"),
          entry);
    }
    hasRecursion = entries.stream().anyMatch(entry -> isRecursive.test(entry.subject));
  }

  /** A sentence for each loop and recursion that needed an invariant. */
  List<String> sentences() {
    List<String> sentences = new ArrayList<>();
    cases.forEach((subject, invariants) -> sentences.add(describe(subject, invariants)));
    return sentences;
  }

  List<String> assumptions() {
    return hasRecursion ? List.of("The stack has room for recursion of any depth.") : List.of();
  }

  /** A sentence that names the loop or recursion that has needed the most invariants. */
  Optional<String> hardestSubject() {
    return cases.entrySet().stream()
        .max(Comparator.comparingInt(each -> each.getValue().size()))
        .map(Map.Entry::getKey)
        .map(hardest -> hardest.place + "no invariant was found for " + hardest.name + ".");
  }

  /** In the library, only the cut point between two calls lies inside a block. */
  private static boolean isBetweenCalls(Checkpoint state) {
    return state.stack().getLast().index() > 0 && state.stack().getLast().function().isLibrary();
  }

  /** Whether the calls that a state lies between are those of interrupt or signal handlers. */
  static boolean isBetweenHandlers(Checkpoint state) {
    return isBetweenCalls(state) && state.stack().getLast().function().name().contains("offer");
  }

  private static Subject subjectOf(List<Activation> stack, LoopHeads heads) {
    String claim = "for any number of turns";
    Activation top = stack.getLast();
    if (!top.function().isLibrary() && top.index() > 0) {
      Location at =
          top.function().body().blocks().get(top.block()).instructions().get(top.index() - 1).at();
      return new Subject(prefix(at), "the loop back to this setjmp", claim);
    }
    if (!top.function().isLibrary()) {
      Location at = heads.at(top.function(), top.block()).orElseThrow();
      return new Subject(prefix(at), "this loop", claim);
    }
    for (Activation caller : stack.reversed()) {
      if (!caller.function().isLibrary()) {
        Instruction call =
            caller
                .function()
                .body()
                .blocks()
                .get(caller.block())
                .instructions()
                .get(caller.index());
        return new Subject(prefix(call.at()), "the library's loop behind this call", claim);
      }
    }
    return new Subject("", "the loop that makes the arguments", claim);
  }

  private void add(Subject subject, Invariant invariant) {
    cases.computeIfAbsent(subject, _ -> new ArrayList<>()).add(invariant);
  }

  private static Location startOf(Function function) {
    return function.body().blocks().getFirst().instructions().stream()
        .map(Instruction::at)
        .filter(Location::isKnown)
        .findFirst()
        .orElse(Location.NONE);
  }

  private static String prefix(Location at) {
    return at.isKnown() ? at.file() + ":" + at.line() + ": " : "";
  }

  private static String describe(Subject subject, List<Invariant> invariants) {
    List<String> means = new ArrayList<>();
    if (invariants.stream().anyMatch(invariant -> !invariant.shape.traversal.segments.isEmpty())) {
      means.add("linked blocks of any number");
    }
    if (invariants.stream().anyMatch(invariant -> invariant.unknowns() > 0)) {
      means.add("the values that change");
    }
    return subject.place
        + subject.name
        + " is safe "
        + subject.claim
        + ", by an invariant of "
        + invariants.size()
        + (invariants.size() == 1 ? " case" : " cases")
        + (means.isEmpty() ? "" : " over " + String.join(" and ", means))
        + ".";
  }
}
