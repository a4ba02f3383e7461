package dev.cordon.jit;

import dev.cordon.input.Choice;
import dev.cordon.ir.Primitive;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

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

  /**
   * A stream that is still arriving, from its start, once it holds a further byte after so many or
   * has ended. Null for one that {@link #stream} gave whole.
   */
  default @Nullable ByteBuffer await(String name, int length) {
    return null;
  }

  /**
   * Answers what a fuzz target asks of its fuzzer. The bytes are the first so many of the array,
   * which it may change.
   */
  default long serve(Primitive.Request request, byte[] bytes, int length) {
    return 0;
  }
}
