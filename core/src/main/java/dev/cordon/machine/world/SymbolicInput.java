package dev.cordon.machine.world;

import dev.cordon.input.Choice;
import dev.cordon.machine.state.World;
import dev.cordon.term.Term;

/** One piece of input that a symbolic path has read. */
public sealed interface SymbolicInput {
  record Scalar(String label, Choice.Format format, Term value) implements SymbolicInput {}

  record Address(String label, Term value) implements SymbolicInput {}

  /** A part of a stream. */
  sealed interface Part extends SymbolicInput {
    String stream();
  }

  record Bytes(String stream, World.Chunk chunk) implements Part {}

  /** The text of a number, by its conversion; {@code '!'} is text that is no number. */
  record Numeral(String stream, char conversion, Term value) implements Part {}
}
