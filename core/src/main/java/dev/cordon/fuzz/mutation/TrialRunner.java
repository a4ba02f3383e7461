package dev.cordon.fuzz.mutation;

import dev.cordon.fuzz.sample.Sample;

/** Runs samples while there is an allowance for it. */
public interface TrialRunner {
  boolean isOpen();

  void attempt(Sample sample);
}
