package dev.cordon.check.setup;

import java.util.List;

/** Which entry points a command has. */
public sealed interface EntrySelection {
  /** The main program, or else libFuzzer's entry point. */
  EntrySelection DEFAULT = new Named(List.of());

  /** Those that these names select, or the default one if there is no name. */
  record Named(List<String> names) implements EntrySelection {}

  /** All that the sources offer. */
  record All() implements EntrySelection {}
}
