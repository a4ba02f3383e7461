package dev.cordon.fuzz.sample;

/** The fuzzer's side of a run in which the target's own mutator edits the input. */
public interface TargetMutator {
  /** Not zero. */
  int seed();

  int lengthLimit();

  /** Applies the fuzzer's own edits in place, and gives the new length. */
  int mutate(byte[] bytes, int length);

  void deliver(byte[] bytes, int length);
}
