package dev.cordon.ir;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The functions among which the driver of a library chooses, again and again. It is empty for any
 * other program.
 *
 * @param isolated the one call that a proof is to make, once and from any state
 */
public record CallCatalogue(List<Call> calls, OptionalLong isolated) {
  public static final CallCatalogue NONE = new CallCatalogue(List.of());

  /** Stands for the whole of a program that has no such calls, and for the time between calls. */
  public static final long NO_CALL = 0;

  /**
   * One function of the library.
   *
   * @param selector the choice that picks it
   * @param needs the kinds of handle, or of other state, without which it is not called
   * @param gives the kinds that a call may provide
   * @param consumes the kinds of which it ends one, or takes one over
   * @param isPure whether it leaves the library's state as it is
   * @param isIsolable whether one call from any state covers all that earlier calls can do to it
   * @param isWanted whether the check asks for a verdict on it
   */
  public record Call(
      long selector,
      Set<Integer> needs,
      Set<Integer> gives,
      Set<Integer> consumes,
      boolean isPure,
      boolean isIsolable,
      boolean isWanted) {}

  public CallCatalogue(List<Call> calls) {
    this(calls, OptionalLong.empty());
  }

  /** The catalogue for the proof of one such call. */
  public CallCatalogue isolating(long selector) {
    return new CallCatalogue(wanting(Set.of(selector)).calls, OptionalLong.of(selector));
  }

  /** Whether a path makes one call after another. */
  public boolean isRepeated() {
    return !calls.isEmpty() && isolated.isEmpty();
  }

  public boolean isEmpty() {
    return calls.isEmpty();
  }

  /** The calls that need a verdict each; for any other program, {@link #NO_CALL} alone. */
  public Set<Long> wanted() {
    if (calls.isEmpty()) {
      return Set.of(NO_CALL);
    }
    return calls.stream().filter(Call::isWanted).map(Call::selector).collect(Collectors.toSet());
  }

  /** The wanted calls, and those that make from nothing what they need. */
  public Set<Long> direct() {
    Set<Long> direct = new HashSet<>();
    Set<Integer> needed = new HashSet<>();
    for (boolean grows = true; grows; ) {
      grows = false;
      for (Call call : calls) {
        boolean provides =
            !Collections.disjoint(call.gives, needed)
                && Collections.disjoint(call.gives, call.needs);
        if ((call.isWanted || provides) && direct.add(call.selector)) {
          needed.addAll(call.needs);
          grows = true;
        }
      }
    }
    return direct;
  }

  /** The same calls, of which only these need a verdict. */
  public CallCatalogue wanting(Set<Long> selectors) {
    List<Call> narrowed = new ArrayList<>();
    for (Call call : calls) {
      narrowed.add(
          new Call(
              call.selector,
              call.needs,
              call.gives,
              call.consumes,
              call.isPure,
              call.isIsolable,
              selectors.contains(call.selector)));
    }
    return new CallCatalogue(List.copyOf(narrowed));
  }

  public boolean isPure(long selector) {
    return calls.stream().anyMatch(call -> call.selector == selector && call.isPure);
  }
}
