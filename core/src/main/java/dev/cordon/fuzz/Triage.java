package dev.cordon.fuzz;

import dev.cordon.fuzz.mutation.CallMutations;
import dev.cordon.fuzz.sample.InputGenerator;
import dev.cordon.fuzz.sample.Sample;
import dev.cordon.ir.CallCatalogue;
import dev.cordon.jit.RunEnding;
import dev.cordon.jit.SuspectedFault;
import dev.cordon.machine.outcome.Counterexample;
import dev.cordon.machine.outcome.SearchOutcome;
import dev.cordon.property.Doubt;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Has the replayer confirm the faults that one worker suspects. A new suspected fault is replayed
 * at once. A known one may be spurious on one input and real on the next, or hide a second fault,
 * so it is replayed again, ever more rarely and within a fixed share of the work. So is one that an
 * incorrect client has caused, when a run comes to it in another way.
 */
final class Triage {
  private static final long STEPS_PER_INPUT = 40;
  private static final int MOST_WAITING = 256;
  private static final int MOST_SHRINKING_RUNS = 4_000;
  private static final long STEPS_FOR_SHRINKING = 50_000_000;

  /** What a replay costs, in steps of the compiled code. */
  private static final long REPLAY_OVERHEAD = 500_000;

  private static final long REPLAY_SLOWDOWN = 300;
  private static final long FIRST_CREDIT = 60 * REPLAY_OVERHEAD;
  private static final int WORK_PER_CREDIT = 10;

  /** So many other ways to a fault that is in doubt are replayed. */
  private static final int MOST_OTHER_WAYS = 48;

  /** A sequence with more different calls is seldom that of a correct client. */
  private static final int MOST_CALLEES = 5;

  private record Suspect(Sample sample, long cost) {}

  /** The ways to one suspected fault that have been replayed. */
  private static final class Ways {
    final Set<Set<Long>> callees = new HashSet<>();
    int count;
  }

  private final Campaign campaign;
  private final CampaignFindings findings;
  private final SampleRunner runner;
  private final CallMutations calls;
  private final Set<Long> wanted;
  private final Deque<Suspect> waiting = new ArrayDeque<>();
  private final Map<SuspectedFault, Ways> inDoubt = new HashMap<>();
  private long spent;

  Triage(Campaign campaign, SampleRunner runner, CallMutations calls) {
    this.calls = calls;
    this.wanted = campaign.calls().wanted();
    this.campaign = campaign;
    this.findings = campaign.findings();
    this.runner = runner;
  }

  /** Takes the sample of the last run, which was suspected. It may use the runner. */
  void suspect(Sample sample, boolean hasNewEdges) {
    SuspectedFault suspicion = runner.machine().suspicion();
    long sightings = findings.countOccurrence(suspicion, ownerOf(sample));
    if (sightings == 1) {
      investigate(sample.copy(), suspicion);
    } else if (Long.bitCount(sightings) == 1 || isOtherWay(suspicion, sample, hasNewEdges)) {
      lookLater(sample);
    }
  }

  private long ownerOf(Sample sample) {
    int count = sample.callCount();
    return count > 0 && wanted.contains(sample.selector(count))
        ? sample.selector(count)
        : CallCatalogue.NO_CALL;
  }

  private boolean isOtherWay(SuspectedFault suspicion, Sample sample, boolean hasNewEdges) {
    Ways ways = inDoubt.get(suspicion);
    if (ways == null || ways.count == MOST_OTHER_WAYS) {
      return false;
    }
    Set<Long> callees = sample.callees();
    boolean isOther = hasNewEdges || (callees.size() <= MOST_CALLEES && ways.callees.add(callees));
    ways.count += isOther ? 1 : 0;
    return isOther;
  }

  /** Takes the sample of the last run, in which the replayer may see more than the machine did. */
  void lookLater(Sample sample) {
    if (waiting.size() == MOST_WAITING) {
      waiting.removeFirst();
    }
    waiting.addLast(new Suspect(sample.copy(), replayCost(runner.machine().steps())));
  }

  /** Replays waiting samples, as far as the replays' share of the work allows. */
  void catchUp() {
    while (!waiting.isEmpty() && !campaign.isOver()) {
      long credit = FIRST_CREDIT + runner.work() / WORK_PER_CREDIT - spent;
      if (credit <= 0) {
        return;
      }
      Suspect suspect = waiting.removeLast();
      if (suspect.cost() <= credit + FIRST_CREDIT) {
        spent += suspect.cost();
        lookAgain(suspect);
      }
    }
  }

  private void investigate(Sample sample, SuspectedFault suspicion) {
    lookLater(sample);
    long steps = runner.machine().steps();
    long owner = ownerOf(sample);
    Predicate<Sample> isSuspected =
        draft ->
            runner.run(draft, InputGenerator.NONE, SampleRunner.allowance(steps))
                    == RunEnding.SUSPECTED
                && runner.machine().suspicion().equals(suspicion)
                && (owner == CallCatalogue.NO_CALL || ownerOf(draft) == owner);
    int attempts =
        Math.clamp(
            STEPS_FOR_SHRINKING / (steps + 1 + STEPS_PER_INPUT * sample.size()),
            Math.min(3 * sample.callCount(), 100),
            MOST_SHRINKING_RUNS);
    Sample shrunk = Minimizer.shrink(sample, isSuspected, attempts);
    SearchOutcome outcome = campaign.replay(shrunk.toInput());
    findings.add(shrunk, outcome);
    if (outcome.counterexamples().stream().anyMatch(findings::isInDoubt)) {
      inDoubt.putIfAbsent(suspicion, new Ways());
    }
    calls.substitutions(shrunk).forEach(campaign.seeds()::add);
    if (outcome.counterexamples().isEmpty() && !outcome.doubts().isEmpty()) {
      String place = suspicion.at().file() + ":" + suspicion.at().line();
      String problem = outcome.doubts().getFirst().explanation();
      findings.addHang(
          shrunk,
          new Doubt(
              Doubt.Reason.BOUNDED,
              place + ": the replay of a suspected fault did not finish: " + problem));
    }
  }

  private void lookAgain(Suspect suspect) {
    for (Counterexample example : campaign.replay(suspect.sample().toInput()).counterexamples()) {
      if (findings.wants(example)) {
        int attempts = (int) (2 * FIRST_CREDIT / suspect.cost());
        Sample shrunk =
            Minimizer.shrink(suspect.sample(), draft -> shows(draft, example), attempts);
        findings.add(shrunk, campaign.replay(shrunk.toInput()));
      }
    }
  }

  /**
   * Whether the sample still shows the fault. The compiled run comes first: it trims the sample to
   * what is consumed, and avoids replaying a hang.
   */
  private boolean shows(Sample draft, Counterexample wanted) {
    String identity = wanted.identity();
    return runner.run(draft.copy(), InputGenerator.NONE, SampleRunner.USUAL_STEPS) != RunEnding.HANG
        && campaign.replay(draft.toInput()).counterexamples().stream()
            .anyMatch(example -> example.identity().equals(identity) && findings.wants(example));
  }

  private static long replayCost(long steps) {
    return REPLAY_OVERHEAD + REPLAY_SLOWDOWN * steps;
  }
}
