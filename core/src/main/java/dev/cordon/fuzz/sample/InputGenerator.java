package dev.cordon.fuzz.sample;

import dev.cordon.input.Choice;

/** Generates input when a run asks for more than its sample holds. */
public interface InputGenerator {
  /** Gives the defaults that a replay uses for missing input. */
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

  /** Whether the next choice will be a made-up one, and not the default. */
  default boolean hasMore() {
    return false;
  }

  /** May give bytes to a new, empty stream. */
  void fill(ByteTrack stream);
}
