package dev.cordon.entry.plan;

import java.util.List;
import java.util.SequencedMap;

/** The driver of one entry point. */
public interface EntryDriver extends CompositeValue {
  /** Ends the link name of a driver that adds a byte to each block whose size is a guess. */
  String PADDED = "_padded";

  /** The definition of a function with that link name, which makes the arguments and calls. */
  String driver(String linkName);

  /** Adds the literal of each argument under its parameter's name. */
  void decode(PlanDecoder input, SequencedMap<String, String> literals);

  /** What the driver guessed about each argument of this input. */
  List<ArgumentGuess> guesses(PlanDecoder input);
}
