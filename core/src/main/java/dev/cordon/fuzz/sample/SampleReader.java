package dev.cordon.fuzz.sample;

import dev.cordon.input.CallLabels;
import dev.cordon.input.Choice;
import dev.cordon.ir.Primitive;
import dev.cordon.jit.InputSource;
import java.nio.ByteBuffer;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Hands a sample to a run. Afterwards the sample holds exactly what the run took. */
public final class SampleReader implements InputSource {
  /** Beyond these limits a run gets zeros and empty streams, as a replay of the sample would. */
  private static final int MOST_CHOICES_OF_A_LABEL = 1 << 17;

  /** A program that has got so many defaults may be asking again until it gets something else. */
  private static final int MOST_DEFAULTS = 300;

  private static final int MOST_RARE_CHOICES_OF_A_LABEL = 1 << 8;
  private static final int MOST_UNANSWERED = 200;
  private static final int MOST_TRACKS = 1 << 10;

  private final ByteBuffer nothing = ByteBuffer.allocate(0);
  private Sample sample = new Sample();
  private InputGenerator generator = InputGenerator.NONE;
  private final CallReader calls = new CallReader();
  private final BitSet leftOut = new BitSet();
  private int lastLabel;
  private int unanswered;
  private int defaults;
  private boolean isRejected;
  private boolean hasTargetMutator;
  private @Nullable TargetMutator mutator;

  /** Reads a flat sequence of calls, from which the run then builds the sample call by call. */
  private @Nullable SampleReader flat;

  public void begin(Sample input, InputGenerator forTheRest) {
    flat = null;
    if (input.callCount() == 0 && input.indexOfLabel(CallLabels.CALL, 0) >= 0) {
      flat = new SampleReader();
      flat.sample = input.copy();
      input.copyFrom(new Sample());
    }
    sample = input;
    generator = forTheRest;
    lastLabel = 0;
    unanswered = 0;
    isRejected = false;
    defaults = 0;
    calls.begin(input);
  }

  /** Makes the runs that follow only mutate their input, or with null run it again. */
  public void delegateTo(@Nullable TargetMutator other) {
    mutator = other;
  }

  /** Whether the target has asked whether it should mutate, and so has a mutator of its own. */
  public boolean hasTargetMutator() {
    return hasTargetMutator;
  }

  /** Whether the target wants the input of the last run kept out of the corpus. */
  public boolean isRejected() {
    return isRejected;
  }

  @Override
  public long serve(Primitive.Request request, byte[] bytes, int length) {
    isRejected |= request == Primitive.Request.REJECT && length != 0;
    hasTargetMutator |= request == Primitive.Request.SEED;
    if (mutator == null) {
      return request == Primitive.Request.MUTATE ? length : 0;
    }
    return switch (request) {
      case REJECT -> 0;
      case SEED -> mutator.seed();
      case LIMIT -> mutator.lengthLimit();
      case MUTATE -> mutator.mutate(bytes, length);
      case DELIVER -> {
        mutator.deliver(bytes, length);
        yield 0;
      }
    };
  }

  public void end() {
    sample.close(calls.call());
    for (int call = leftOut.length() - 1; call > 0; call = leftOut.previousSetBit(call - 1)) {
      sample.removeCalls(call, 1);
    }
    leftOut.clear();
  }

  @Override
  public long choose(String label, Choice.Format format, long low, long high) {
    if (calls.call() > 0 && label.equals(CallLabels.LEFT_OUT)) {
      leftOut.set(calls.call());
      return low;
    }
    if (calls.call() > 0 && label.equals(CallLabels.DOUBTFUL)) {
      return low;
    }
    if (format.isEndless() && low == high) {
      unanswered++;
      return low;
    }
    if (!label.equals(CallLabels.CALL)) {
      return take(calls.call() > 0 ? calls.choices(label) : trackOf(label), format, low, high);
    }
    long selector = flat == null ? 0 : flat.take(flat.trackOf(label), format, low, high);
    if (selector != 0) {
      sample.insertCall(calls.call() + 1, selector);
    }
    return calls.advance();
  }

  private @Nullable ChoiceTrack trackOf(String label) {
    int index = sample.indexOfLabel(label, lastLabel);
    if (index < 0 || sample.choices(index).call > 0) {
      index = indexBeforeCalls(label);
    }
    if (index < 0) {
      if (sample.labelCount() >= MOST_TRACKS) {
        return null;
      }
      index = sample.labelCount();
      sample.addChoices(label);
    }
    lastLabel = index;
    return sample.choices(index);
  }

  private int indexBeforeCalls(String label) {
    for (int i = 0; sample.callCount() > 0 && i < sample.labelCount(); i++) {
      if (sample.choices(i).call == 0 && sample.choices(i).label().equals(label)) {
        return i;
      }
    }
    return -1;
  }

  private long take(@Nullable ChoiceTrack track, Choice.Format format, long low, long high) {
    if (format.isEndless()) {
      boolean isAnswered = track != null && (track.hasNext() || mayGrow(track));
      unanswered = isAnswered ? 0 : unanswered + 1;
      if (!isAnswered) {
        return Choice.unanswered(format, low, high, track == null ? 1 : track.passBeyond());
      }
    }
    if (track == null) {
      return ChoiceTrack.usual(low, high);
    }
    if (!track.hasNext()) {
      if (track.count()
          >= (format == Choice.Format.RARE
              ? MOST_RARE_CHOICES_OF_A_LABEL
              : MOST_CHOICES_OF_A_LABEL)) {
        return ChoiceTrack.usual(low, high);
      }
      track.append(
          format,
          flat == null
              ? generate(format, low, high, track.count())
              : flat.take(flat.trackOf(track.label()), format, low, high));
    }
    return track.take(format, low, high);
  }

  private long generate(Choice.Format format, long low, long high, int position) {
    if (generator.hasMore()
        || format == Choice.Format.RARE
        || calls.call() > 0
        || ++defaults < MOST_DEFAULTS) {
      return generator.choice(format, low, high);
    }
    long bits = (position + 1L) * 0x9e3779b97f4a7c15L;
    bits ^= bits >>> 29;
    return Choice.within(bits >> (position % 4 == 0 ? 0 : 52 + position % 11), low, high);
  }

  /** Each register has at least one value, which the next mutation can change. */
  private boolean mayGrow(ChoiceTrack track) {
    if (flat != null) {
      ChoiceTrack given = flat.trackOf(track.label());
      return track.count() == 0 || (given != null && given.hasNext());
    }
    return track.count() == 0 || (track.count() < MOST_CHOICES_OF_A_LABEL && generator.hasMore());
  }

  @Override
  public boolean isSpent() {
    return unanswered > MOST_UNANSWERED;
  }

  @Override
  public ByteBuffer stream(String name) {
    ByteTrack track = calls.call() > 0 ? calls.stream(name, generator) : streamOf(name);
    if (track == null) {
      return nothing;
    }
    if (flat != null && flat.sample.indexOfStream(name) >= 0) {
      ByteTrack given = flat.sample.stream(flat.sample.indexOfStream(name));
      track.write(0, given.bytes(), 0, given.length());
    }
    return track.open();
  }

  private @Nullable ByteTrack streamOf(String name) {
    int index = sample.indexOfStream(name);
    if (index >= 0 && sample.stream(index).call == 0) {
      return sample.stream(index);
    }
    if (sample.streamCount() >= MOST_TRACKS) {
      return null;
    }
    ByteTrack track = sample.addStream(name);
    generator.fill(track);
    return track;
  }
}
