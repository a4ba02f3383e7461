package dev.cordon.machine.state;

import dev.cordon.input.Choice;
import dev.cordon.ir.Primitive.Content;
import dev.cordon.memory.contents.Layer;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.term.Term;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Where one path's inputs come from, and where its output goes. Like every operation of the
 * machine, a method makes its decisions before it changes anything.
 */
public interface World {
  /** The most arguments whose array fits every data model. */
  long MAX_ARGUMENTS = (1 << 28) - 1;

  /** Some bytes of a stream: the first {@code length} of a layer. */
  record Chunk(Layer bytes, Term length) {}

  World fork();

  /** A number from {@code low} to {@code high}; all three have 64 bits. */
  Term choose(Machine machine, String label, Choice.Format format, Term low, Term high);

  /** The program's {@code argc}, in 64 bits. */
  default Term argumentCount(Machine machine) {
    Term most = Term.constant(Long.SIZE, MAX_ARGUMENTS);
    return choose(machine, "argc", Choice.Format.SIGNED, Term.constant(Long.SIZE, 1), most);
  }

  /** What a read would take from a stream; the delimiter is -1 for none. */
  Chunk peek(Machine machine, String stream, Term size, int delimiter);

  /** The whole of a stream that has not been read. */
  Chunk peekAll(Machine machine, String stream, Content content);

  /** Takes what was peeked at. */
  void consume(Machine machine, String stream, Chunk chunk);

  /** The arbitrary byte that an object held at this offset before it was written. */
  Term residue(Machine machine, String label, Term offset);

  /** The address of an object; {@code usual} is a valid default. */
  Term address(Machine machine, MemoryObject object, long usual);

  /** The short cuts of the library models, or null where the models do all the work. */
  @Nullable ShortCuts shortCuts();

  /** The real output for a descriptor, or null if it goes nowhere. */
  default @Nullable OutputStream output(int descriptor) {
    return null;
  }

  /** Whether the models must format their output. */
  default boolean printsOutput() {
    return false;
  }

  /** Approximations of library work that would fork a symbolic path too often. */
  interface ShortCuts {
    /** A fresh unknown in a range. It is not recorded as input. */
    Term approximate(Machine machine, Term low, Term high);

    /** The next number of a stream, as {@code __cordon_scan_number} describes it. */
    Term scanNumber(Machine machine, String stream, char conversion);
  }
}
