package dev.cordon.fuzz.sample;

import dev.cordon.input.Choice;
import dev.cordon.jit.InputSource;
import java.nio.ByteBuffer;

/** Hands a sample to a run. Afterwards the sample holds exactly what the run took. */
public final class SampleReader implements InputSource {
  /** Beyond these limits a run gets zeros and empty streams, as a replay of the sample would. */
  private static final int MOST_CHOICES_OF_A_LABEL = 1 << 14;

  private static final int MOST_RARE_CHOICES_OF_A_LABEL = 1 << 8;
  private static final int MOST_TRACKS = 1 << 10;

  private final ByteBuffer nothing = ByteBuffer.allocate(0);
  private Sample sample = new Sample();
  private InputGenerator generator = InputGenerator.NONE;
  private int lastLabel;

  public void begin(Sample input, InputGenerator forTheRest) {
    sample = input;
    generator = forTheRest;
    lastLabel = 0;
  }

  public void end() {
    sample.close();
  }

  @Override
  public long choose(String label, Choice.Format format, long low, long high) {
    int index = sample.indexOfLabel(label, lastLabel);
    if (index < 0) {
      if (sample.labelCount() >= MOST_TRACKS) {
        return ChoiceTrack.usual(low, high);
      }
      index = sample.labelCount();
      sample.addChoices(label);
    }
    lastLabel = index;
    ChoiceTrack track = sample.choices(index);
    if (!track.hasNext()) {
      if (track.count()
          >= (format == Choice.Format.RARE
              ? MOST_RARE_CHOICES_OF_A_LABEL
              : MOST_CHOICES_OF_A_LABEL)) {
        return ChoiceTrack.usual(low, high);
      }
      track.append(format, generator.choice(format, low, high));
    }
    return track.take(format, low, high);
  }

  @Override
  public ByteBuffer stream(String name) {
    int index = sample.indexOfStream(name);
    if (index >= 0) {
      return sample.stream(index).open();
    }
    if (sample.streamCount() >= MOST_TRACKS) {
      return nothing;
    }
    ByteTrack track = sample.addStream(name);
    generator.fill(track);
    return track.open();
  }
}
