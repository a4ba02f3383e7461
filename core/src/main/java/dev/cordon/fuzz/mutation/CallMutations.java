package dev.cordon.fuzz.mutation;

import dev.cordon.fuzz.sample.Sample;
import dev.cordon.ir.CallCatalogue;
import dev.cordon.ir.CallCatalogue.Call;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Random edits of a sequence of calls, each of which moves with its arguments. */
public final class CallMutations {
  static final int MOST_CALLS = 600;

  /** How long a chain of calls may be that only provide the handles for the next. */
  private static final int DEEPEST_PREPARATION = 4;

  private static final int TRIES = 6;
  private static final int LONGEST_CONTINUED = 32;
  private static final int MOST_CONTINUATIONS = 32;

  private final RandomSource random;
  private final List<Call> calls;
  private final List<Call> wanted;
  private final Map<Long, Call> bySelector = new HashMap<>();
  private final Map<Integer, List<Call>> providers = new HashMap<>();
  private final Sample piece = new Sample();

  public CallMutations(RandomSource random, CallCatalogue catalogue) {
    this.random = random;
    calls = catalogue.calls();
    wanted = calls.stream().filter(Call::isWanted).toList();
    for (Call call : calls) {
      bySelector.put(call.selector(), call);
      call.gives()
          .forEach(kind -> providers.computeIfAbsent(kind, _ -> new ArrayList<>()).add(call));
    }
  }

  /** A short sequence for each call. */
  public List<Sample> openings() {
    List<Sample> samples = new ArrayList<>();
    for (Call call : calls) {
      samples.add(new Sample());
      insertPrepared(samples.getLast(), 1, call, 0);
    }
    return samples;
  }

  /**
   * Tries each way in which a sequence can go on: its last call again with a handle from each of
   * its sources, and each call on the handles that the last one had. Chance is slow to find the one
   * call that a protocol allows next.
   */
  public void tryContinuations(Sample base, TrialRunner trials) {
    Call last = base.callCount() == 0 ? null : bySelector.get(base.selector(base.callCount()));
    if (last == null || base.callCount() > LONGEST_CONTINUED) {
      return;
    }
    // The last call may have been new only in the way in which it was refused.
    Sample shortened = base.copy();
    shortened.removeCalls(base.callCount(), 1);
    for (int kind : last.needs()) {
      List<Call> sources = providers.getOrDefault(kind, List.of());
      if (last.consumes().contains(kind) || sources.size() > 1) {
        tryEach(sources, last, 0, shortened, trials);
        tryEach(sources, last, 0, base, trials);
        tryEach(sources, last, 1, base, trials);
        tryEach(sources, last, 3, base, trials);
      }
    }
    List<Call> related = new ArrayList<>(calls);
    related.removeIf(
        call ->
            (call.isPure() && !call.isWanted())
                || (Collections.disjoint(call.needs(), last.needs())
                    && Collections.disjoint(call.needs(), last.gives())));
    tryEach(related, pick(wanted), 0, base, trials);
    tryEach(related, pick(wanted), 0, shortened, trials);
  }

  /**
   * The sequence with a wanted call in each place of its last one, if that is not wanted. A fault
   * counts only in a wanted call, and related calls often share their code.
   */
  public List<Sample> substitutions(Sample base) {
    Call last = base.callCount() == 0 ? null : bySelector.get(base.selector(base.callCount()));
    if (last == null || last.isWanted()) {
      return List.of();
    }
    List<Sample> samples = new ArrayList<>();
    for (Call other : wanted) {
      if (samples.size() < MOST_CONTINUATIONS
          && !Collections.disjoint(other.needs(), last.needs())) {
        Sample sample = base.copy();
        for (int call = 1; call <= sample.callCount(); call++) {
          if (sample.selector(call) == last.selector()) {
            sample.removeCalls(call, 1);
            sample.insertCall(call, other.selector());
          }
        }
        for (int more = 0; more < DEEPEST_PREPARATION; more++) {
          sample.insertCall(sample.callCount() + 1, other.selector());
        }
        samples.add(sample);
      }
    }
    return samples;
  }

  /** Further random steps follow, since a library may act on a call only at a later one. */
  private void tryEach(
      List<Call> firsts, Call second, int furtherSteps, Sample base, TrialRunner trials) {
    int start = random.below(Math.max(1, firsts.size()));
    for (int i = 0; i < Math.min(firsts.size(), MOST_CONTINUATIONS) && trials.isOpen(); i++) {
      piece.copyFrom(base);
      for (int step = 0; step <= furtherSteps; step++) {
        Call first = step == 0 ? firsts.get((start + i) % firsts.size()) : pick(firsts);
        insertPrepared(piece, insertPrepared(piece, piece.callCount() + 1, first, 0), second, 0);
      }
      trials.attempt(piece);
    }
  }

  public boolean applies() {
    return !calls.isEmpty();
  }

  void mutate(Sample sample, Sample partner) {
    int count = sample.callCount();
    int at = 1 + random.below(count);
    switch (count == 0 ? 0 : random.below(16)) {
      case 0, 1, 2, 3, 4, 5, 6 -> insert(sample, place(sample));
      case 7, 8 -> sample.removeCalls(at, random.length(count + 1 - at));
      case 9 -> {
        sample.removeCalls(at, 1);
        insert(sample, at);
      }
      case 10, 11 -> repeat(sample, random.oneIn(2) ? count : at);
      case 12 -> {
        piece.copyFrom(sample);
        splice(sample, piece);
      }
      default -> splice(sample, partner);
    }
    if (sample.callCount() > MOST_CALLS) {
      sample.removeCalls(MOST_CALLS + 1, sample.callCount() - MOST_CALLS);
    }
  }

  private int place(Sample sample) {
    return 1 + (random.oneIn(2) ? sample.callCount() : random.below(sample.callCount() + 1));
  }

  /** Prefers a call that uses the handles which are there. */
  private void insert(Sample sample, int at) {
    boolean isAimed = random.oneIn(4);
    Call call = pick(isAimed ? wanted : calls);
    for (int left = isAimed ? 0 : random.below(TRIES);
        left > 0 && (call.needs().isEmpty() || !isPrepared(sample, at, call));
        left--) {
      call = pick(calls);
    }
    int next = insertPrepared(sample, at, call, 0);
    if (!call.isWanted() && random.oneIn(3)) {
      insertPrepared(sample, next, pick(wanted), 0);
    }
  }

  /** Inserts a call after what provides the handles that it lacks. Gives the place after it. */
  private int insertPrepared(Sample sample, int at, Call call, int depth) {
    int next = at;
    for (int kind : call.needs()) {
      boolean isLacking = !provides(sample, next, kind) || random.oneIn(16);
      if (isLacking && depth < DEEPEST_PREPARATION && providers.containsKey(kind)) {
        next = insertPrepared(sample, next, provider(kind), depth + 1);
      }
    }
    sample.insertCall(next, call.selector());
    return next + 1;
  }

  private Call provider(int kind) {
    List<Call> candidates = Objects.requireNonNull(providers.get(kind));
    Call call = pick(candidates);
    for (int left = TRIES; left > 0 && call.needs().contains(kind); left--) {
      call = pick(candidates);
    }
    return call;
  }

  private boolean isPrepared(Sample sample, int at, Call call) {
    for (int kind : call.needs()) {
      if (!provides(sample, at, kind)) {
        return false;
      }
    }
    return true;
  }

  private boolean provides(Sample sample, int end, int kind) {
    int spare = 0;
    for (int earlier = end - 1; earlier > 0 && spare <= 0; earlier--) {
      Call call = bySelector.get(sample.selector(earlier));
      if (call != null) {
        spare += (call.gives().contains(kind) ? 1 : 0) - (call.consumes().contains(kind) ? 1 : 0);
      }
    }
    return spare > 0;
  }

  /** Repeats the calls up to this one, so that a container fills. */
  private void repeat(Sample sample, int last) {
    boolean isLong = random.oneIn(3);
    int period =
        isLong
            ? 1 + random.below(Math.min(last, Repetitions.LONGEST_PERIOD))
            : random.length(Math.min(last, 4));
    piece.copyFrom(sample);
    int times = random.length(random.oneIn(32) ? 300 / period : isLong ? 2 : 16);
    Repetitions.append(sample, piece, last, period, times);
  }

  private void splice(Sample sample, Sample source) {
    if (source.callCount() > 0) {
      int count = random.oneIn(4) ? source.callCount() : random.length(source.callCount());
      int spare = source.callCount() - count;
      int first = 1 + (random.oneIn(2) ? spare : random.below(spare + 1));
      int at = place(sample);
      for (int i = 0; i < count; i++) {
        sample.insertCall(at + i, source, first + i);
      }
    }
  }

  private Call pick(List<Call> among) {
    return among.get(random.below(among.size()));
  }
}
