package dev.cordon.entry.sequence;

import dev.cordon.entry.types.EntryCandidate;
import dev.cordon.entry.types.IdentifierWords;
import dev.cordon.entry.types.SignatureNode;
import dev.cordon.input.CallLabels;
import dev.cordon.ir.Global;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * How a function takes part in a sequence of calls.
 *
 * @param handles those that it takes, in the order of taking, and then those that it gives
 * @param used the program's variables that it may use
 * @param changed those that it may change
 */
public record CallRoles(
    EntryCandidate candidate,
    List<HandleRole> handles,
    Set<Global> used,
    Set<Global> changed,
    Stages stages) {
  /**
   * The stages of a library's set-up, by number.
   *
   * @param needed those that must have been reached
   * @param excluded those that must not
   */
  public record Stages(
      Set<Integer> needed, Set<Integer> excluded, Set<Integer> reached, Set<Integer> left) {
    public Stages() {
      this(new TreeSet<>(), new TreeSet<>(), new TreeSet<>(), new TreeSet<>());
    }

    /** Whether the driver has to ask before the call. */
    public boolean areTested() {
      return !needed.isEmpty() || !excluded.isEmpty();
    }
  }

  public String name() {
    return candidate.name();
  }

  boolean says(Set<String> vocabulary) {
    return !Collections.disjoint(words(), vocabulary);
  }

  /** Those of its own name, without that of its package. */
  List<String> words() {
    String name = candidate.subprogram().name();
    return IdentifierWords.of(name.substring(name.lastIndexOf('.') + 1));
  }

  /** The handle's name in a contract. */
  String nameOf(HandleRole role) {
    List<SignatureNode> parameters = candidate.subprogram().children("parameter");
    return role.position() < parameters.size() ? parameters.get(role.position()).name() : "result";
  }

  public long selector() {
    return CallLabels.selectorOf(name());
  }

  public List<HandleRole> taken() {
    return handles.stream().filter(role -> !role.use().gives()).toList();
  }

  public List<HandleRole> given() {
    return handles.stream().filter(role -> role.use().gives()).toList();
  }

  public CallRoles with(List<HandleRole> otherHandles) {
    return new CallRoles(candidate, otherHandles, used, changed, stages);
  }

  public boolean isPure() {
    return changed.isEmpty()
        && handles.stream().allMatch(role -> role.use() == HandleRole.Use.READS);
  }

  /**
   * Whether earlier calls can matter to it only through handles for which any bytes can stand in.
   * Two handles of one kind might be the same.
   */
  public boolean isIsolable() {
    List<HandleRole> taken = taken();
    return used.stream().allMatch(variable -> variable.definition().kind() == Global.Kind.CONSTANT)
        && changed.isEmpty()
        && !stages.areTested()
        && taken.stream().allMatch(role -> role.admitsAnyValue(candidate.subprogram()))
        && taken.stream().map(HandleRole::kind).distinct().count() == taken.size();
  }

  /** The roles in a few words, such as "changes list, keeps item". */
  public List<String> description(Set<Global> state) {
    List<String> words = new ArrayList<>();
    handles.stream()
        .sorted(Comparator.comparingInt(HandleRole::position))
        .forEach(role -> words.add(role.verb() + " " + nameOf(role)));
    if (!stages.reached.isEmpty() || !stages.left.isEmpty()) {
      words.add(stages.reached.isEmpty() ? "shuts down" : "sets up");
    } else if (!changed.isEmpty()) {
      words.add("changes global state");
    } else if (!Collections.disjoint(used, state)) {
      words.add("reads global state");
    }
    if (!stages.needed.isEmpty() && stages.left.isEmpty()) {
      words.add("needs set-up");
    }
    return words;
  }
}
