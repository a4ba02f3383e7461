package dev.cordon.jit;

import dev.cordon.input.Choice;
import java.nio.ByteBuffer;

/** Where a run gets its input. Labels and names are interned, so identity may compare them. */
public interface InputSource {
  /**
   * The next scalar. The machine maps the answer into the range with {@link Choice#within}, as the
   * interpreter does.
   */
  long choose(String label, Choice.Format format, long low, long high);

  /** Whether the run should end, since it goes on asking for choices that the input lacks. */
  default boolean isSpent() {
    return false;
  }

  /**
   * The whole of a stream, from the position to the limit of a buffer that has an array. A run asks
   * for each name at most once, and changes neither the buffer nor its bytes.
   */
  ByteBuffer stream(String name);
}
