package dev.cordon.fuzz.sample;

import dev.cordon.input.Choice;

/** Answers for a sample where a run asks for more than it holds. */
public interface InputGenerator {
  /** Gives what any input gives for the things that it leaves out. */
  InputGenerator NONE =
      new InputGenerator() {
        @Override
        public long choice(Choice.Format format, long low, long high) {
          return ChoiceTrack.usual(low, high);
        }

        @Override
        public void fill(ByteTrack stream) {}
      };

  long choice(Choice.Format format, long low, long high);

  /** May give bytes to a new, empty stream. */
  void fill(ByteTrack stream);
}
