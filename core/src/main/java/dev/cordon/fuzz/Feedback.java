package dev.cordon.fuzz;

import dev.cordon.fuzz.corpus.Specimen;
import dev.cordon.fuzz.corpus.Specimen.Gain;
import dev.cordon.fuzz.corpus.Specimen.Health;
import dev.cordon.fuzz.coverage.Novelty;
import dev.cordon.fuzz.coverage.Observation;
import dev.cordon.fuzz.sample.Improviser;
import dev.cordon.fuzz.sample.Sample;
import dev.cordon.jit.Ending;
import dev.cordon.property.Property;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Decides what follows from each run of one worker: a new member, a replay, a report. */
final class Feedback {
  /** What the runs that were cut short in one way have shown so far. */
  private static final class History {
    final Novelty novelty = new Novelty();
    long count;
  }

  private final Campaign campaign;
  private final Runner runner;
  private final Observation observation;
  private final Triage triage;
  private final Novelty soundRuns = new Novelty();
  private final Map<Ending, History> histories = new EnumMap<>(Ending.class);
  private long stepsOfLongRuns;
  private long runsSinceGain;
  private long runsCutShort;

  Feedback(Campaign campaign, Runner runner, Triage triage) {
    this.campaign = campaign;
    this.runner = runner;
    this.observation = runner.observation();
    this.triage = triage;
  }

  /**
   * Judges the last run, and may use the runner for more.
   *
   * @param parent the member that the sample was made from
   */
  void judge(Sample sample, Ending ending, @Nullable Specimen parent) {
    runsSinceGain++;
    if (ending == Ending.OK) {
      judgeSound(sample, parent);
    } else if (ending == Ending.SUSPECTED && isLeak(runner.machine().suspicion().property())) {
      if (judgeSound(sample, parent) == Gain.EDGES) {
        triage.lookLater(sample);
      }
      triage.suspect(sample);
    } else {
      judgeFlawed(sample, ending, parent);
    }
  }

  long runsSinceGain() {
    return runsSinceGain;
  }

  /** How many runs have met a limit on steps, depth or memory. */
  long runsCutShort() {
    return runsCutShort;
  }

  /** Memory is found to be lost only at the end, so such a run has gone all the way. */
  private static boolean isLeak(Property property) {
    return property == Property.VALID_MEMTRACK || property == Property.VALID_MEMCLEANUP;
  }

  private Gain judgeSound(Sample sample, @Nullable Specimen parent) {
    boolean isWanted =
        soundRuns.addFeatures(observation) || parent == null || abbreviates(sample, parent.heir());
    return isWanted ? offer(sample, Health.SOUND, runner.machine().steps()) : Gain.NONE;
  }

  private boolean abbreviates(Sample sample, Specimen parent) {
    int[] features = parent.features();
    return sample.size() < parent.size() && features.length > 0 && observation.hasAll(features);
  }

  private void judgeFlawed(Sample sample, Ending ending, @Nullable Specimen parent) {
    History history = histories.computeIfAbsent(ending, _ -> new History());
    boolean isNew = history.novelty.addEdges(observation);
    boolean isNotable = Long.bitCount(++history.count) == 1 || isNew;
    long steps = runner.machine().steps();
    if (ending == Ending.HANG && steps < Runner.MOST_STEPS && affordsLongRun(isNew ? 4 : 16)) {
      Ending later = runner.run(sample, Improviser.NONE, Runner.MOST_STEPS);
      stepsOfLongRuns += runner.machine().steps();
      if (later != Ending.HANG) {
        judge(sample, later, parent);
        return;
      }
    }
    if (ending == Ending.HANG || ending == Ending.EXHAUSTED) {
      runsCutShort++;
    }
    if (isNew) {
      offer(sample, Health.FLAWED, ending == Ending.HANG ? Runner.USUAL_STEPS / 4 : steps);
    }
    if (ending == Ending.SUSPECTED) {
      triage.suspect(sample);
    } else if (ending == Ending.HANG && runner.machine().steps() == Runner.MOST_STEPS) {
      campaign.findings().addHang(sample, runner.machine().doubt());
    } else if (ending == Ending.EXHAUSTED && isNotable) {
      campaign.findings().addHang(sample, runner.machine().doubt());
      triage.lookLater(sample);
    } else if (ending == Ending.GAVE_UP && isNotable) {
      campaign.findings().add(runner.machine().doubt());
    }
  }

  /** Most runs are stopped early, and only a share of the work goes into letting some go on. */
  private boolean affordsLongRun(int share) {
    return stepsOfLongRuns <= (runner.work() + Runner.MOST_STEPS) / share;
  }

  private Gain offer(Sample sample, Health health, long steps) {
    Gain gain = campaign.admit(new Specimen(sample, health, steps), observation.features());
    if (gain.isNews()) {
      runsSinceGain = 0;
    }
    return gain;
  }
}
