package dev.cordon.entry;

import dev.cordon.entry.types.EntryCandidate;

/** An entry point with the means to run it, or with the reason why it cannot run. */
public sealed interface PreparedEntry {
  EntryCandidate candidate();

  /** One that is entered as a main program is, with no driver of its own. */
  record Main(EntryCandidate candidate) implements PreparedEntry {}

  /** One whose arguments cannot be made. */
  record Unusable(EntryCandidate candidate, String reason) implements PreparedEntry {}

  /** One that a generated driver calls. Entry points that affect each other share theirs. */
  record Driven(EntryCandidate candidate, GeneratedDriver driver) implements PreparedEntry {}
}
