package dev.cordon.fuzz;

import dev.cordon.fuzz.corpus.CorpusEntry;
import dev.cordon.fuzz.corpus.CorpusEntry.Gain;
import dev.cordon.fuzz.corpus.CorpusEntry.RunStatus;
import dev.cordon.fuzz.coverage.RunFeatures;
import dev.cordon.fuzz.coverage.SeenFeatures;
import dev.cordon.fuzz.sample.InputGenerator;
import dev.cordon.fuzz.sample.Sample;
import dev.cordon.jit.RunEnding;
import dev.cordon.property.Property;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Decides what follows from each run of one worker: a new corpus entry, a replay or a report. */
final class Feedback {
  /** What the runs that were cut short in one way have shown so far. */
  private static final class History {
    final SeenFeatures seenFeatures = new SeenFeatures();
    long count;
  }

  private final Campaign campaign;
  private final SampleRunner runner;
  private final RunFeatures runFeatures;
  private final Triage triage;
  private final SeenFeatures soundRuns = new SeenFeatures();
  private final Map<RunEnding, History> histories = new EnumMap<>(RunEnding.class);
  private long stepsOfLongRuns;
  private long runsSinceGain;
  private long workAtGain;
  private long finds;
  private long runsCutShort;

  Feedback(Campaign campaign, SampleRunner runner, Triage triage) {
    this.campaign = campaign;
    this.runner = runner;
    this.runFeatures = runner.runFeatures();
    this.triage = triage;
  }

  /**
   * Judges the last run, and may use the runner for further runs.
   *
   * @param parent the corpus entry that the sample was made from
   */
  void judge(Sample sample, RunEnding ending, @Nullable CorpusEntry parent) {
    runsSinceGain++;
    if (ending == RunEnding.OK) {
      judgeCompleted(sample, parent);
    } else if (ending == RunEnding.SUSPECTED && isLeak(runner.machine().suspicion().property())) {
      if (judgeCompleted(sample, parent) == Gain.EDGES) {
        triage.lookLater(sample);
      }
      triage.suspect(sample, false);
    } else {
      judgeCutShort(sample, ending, parent);
    }
  }

  /** How many runs have taken a new edge. */
  long finds() {
    return finds;
  }

  long runsSinceGain() {
    return runsSinceGain;
  }

  long stepsSinceGain() {
    return runner.work() - workAtGain;
  }

  /** How many runs have met a limit on steps, depth or memory. */
  long runsCutShort() {
    return runsCutShort;
  }

  /** Leaks are only detected at the end of a run, so a run with a leak was not cut short. */
  private static boolean isLeak(Property property) {
    return property == Property.VALID_MEMTRACK || property == Property.VALID_MEMCLEANUP;
  }

  private Gain judgeCompleted(Sample sample, @Nullable CorpusEntry parent) {
    if (runner.isRejected() && parent != null) {
      return Gain.NONE;
    }
    boolean isWanted =
        soundRuns.addFeatures(runFeatures)
            || parent == null
            || abbreviates(sample, parent.replacement());
    return isWanted ? offer(sample, RunStatus.COMPLETED, runner.machine().steps()) : Gain.NONE;
  }

  private boolean abbreviates(Sample sample, CorpusEntry parent) {
    int[] features = parent.features();
    return sample.size() < parent.size() && features.length > 0 && runFeatures.hasAll(features);
  }

  private void judgeCutShort(Sample sample, RunEnding ending, @Nullable CorpusEntry parent) {
    History history = histories.computeIfAbsent(ending, _ -> new History());
    boolean isNew = history.seenFeatures.addEdges(runFeatures);
    boolean isNotable = Long.bitCount(++history.count) == 1 || isNew;
    long steps = runner.machine().steps();
    if (ending == RunEnding.HANG
        && steps < SampleRunner.MOST_STEPS
        && affordsLongRun(isNew ? 4 : 16)) {
      RunEnding later = runner.run(sample, InputGenerator.NONE, SampleRunner.MOST_STEPS);
      stepsOfLongRuns += runner.machine().steps();
      if (later != RunEnding.HANG) {
        judge(sample, later, parent);
        return;
      }
    }
    if (ending == RunEnding.HANG || ending == RunEnding.EXHAUSTED) {
      runsCutShort++;
    }
    if (isNew) {
      offer(
          sample,
          RunStatus.CUT_SHORT,
          ending == RunEnding.HANG ? SampleRunner.USUAL_STEPS / 4 : steps);
    }
    if (ending == RunEnding.SUSPECTED) {
      triage.suspect(sample, isNew);
    } else if (ending == RunEnding.HANG && runner.machine().steps() == SampleRunner.MOST_STEPS) {
      campaign.findings().addHang(sample, runner.machine().doubt());
    } else if (ending == RunEnding.EXHAUSTED && isNotable) {
      campaign.findings().addHang(sample, runner.machine().doubt());
      triage.lookLater(sample);
    } else if (ending == RunEnding.THREADED && isNotable) {
      campaign.noteThreads(sample);
    } else if (ending == RunEnding.GAVE_UP && isNotable) {
      campaign.findings().add(runner.machine().doubt());
    }
  }

  /**
   * Whether a run that hit its step limit may be repeated with a higher one. Only a fixed share of
   * the work goes into such runs.
   */
  private boolean affordsLongRun(int share) {
    return stepsOfLongRuns <= (runner.work() + SampleRunner.MOST_STEPS) / share;
  }

  private Gain offer(Sample sample, RunStatus health, long steps) {
    Gain gain = campaign.admit(new CorpusEntry(sample, health, steps), runFeatures.features());
    if (gain.addsCoverage()) {
      runsSinceGain = 0;
      workAtGain = runner.work();
    }
    finds += gain == Gain.EDGES ? 1 : 0;
    return gain;
  }
}
