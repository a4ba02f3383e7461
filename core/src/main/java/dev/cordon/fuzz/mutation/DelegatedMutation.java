package dev.cordon.fuzz.mutation;

import dev.cordon.fuzz.sample.ByteTrack;
import dev.cordon.fuzz.sample.Sample;
import dev.cordon.fuzz.sample.TargetMutator;

/** One edit of a fuzz target's input by the target's own mutator. */
public final class DelegatedMutation implements TargetMutator {
  private final RandomSource random;
  private final ByteMutations edits;
  private final ByteTrack piece = new ByteTrack();
  private final ByteTrack result = new ByteTrack();
  private ComparedOperands operands = ComparedOperands.NONE;
  private int limit;
  private boolean isDelivered;

  public DelegatedMutation(RandomSource random, Dictionary dictionary) {
    this.random = random;
    edits = new ByteMutations(random, dictionary);
  }

  public void begin(ComparedOperands compared, int lengthLimit) {
    operands = compared;
    limit = lengthLimit;
    isDelivered = false;
  }

  /** Puts what the mutator made, if anything, into the sample. */
  public void applyTo(Sample sample) {
    if (isDelivered && sample.streamCount() > 0) {
      sample.stream(0).resize(0);
      sample.stream(0).write(0, result.bytes(), 0, result.length());
    }
  }

  @Override
  public int seed() {
    return (int) random.bits() | 1 << 30;
  }

  @Override
  public int lengthLimit() {
    return limit;
  }

  @Override
  public int mutate(byte[] bytes, int length) {
    piece.resize(0);
    piece.write(0, bytes, 0, length);
    edits.mutate(piece, piece, operands, bytes.length);
    System.arraycopy(piece.bytes(), 0, bytes, 0, piece.length());
    return piece.length();
  }

  @Override
  public void deliver(byte[] bytes, int length) {
    result.resize(0);
    result.write(0, bytes, 0, length);
    isDelivered = true;
  }
}
