package dev.cordon.fuzz.mutation;

import dev.cordon.fuzz.sample.Sample;

/** Runs the samples of a deterministic stage, until the stage has used up its budget. */
public interface TrialRunner {
  boolean isOpen();

  void attempt(Sample sample);
}
