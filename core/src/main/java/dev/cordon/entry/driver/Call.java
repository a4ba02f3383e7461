package dev.cordon.entry.driver;

import java.util.SequencedMap;

/** The driver of one entry point. */
public interface Call extends Composition {
  /** The definition of a function with that link name, which makes the arguments and calls. */
  String driver(String linkName);

  /** Adds the literal of each argument under its parameter's name. */
  void decode(Decoder input, SequencedMap<String, String> literals);
}
