package dev.cordon.machine.world;

import dev.cordon.machine.Console;
import java.io.BufferedOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The real standard streams. A run can be repeated on them: input is kept, and output is written
 * only once.
 */
public final class StandardStreams {
  private static final int CHUNK = 8192;

  private final InputStream in;
  private final Resumed out;
  private final Resumed err;
  private ByteBuffer received = ByteBuffer.allocate(CHUNK).limit(0);
  private boolean ended;

  /** Passes on only what goes beyond that which earlier runs have written. */
  private static final class Resumed extends FilterOutputStream {
    private long written;
    private long position;

    Resumed(OutputStream target) {
      super(target);
    }

    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int start, int count) throws IOException {
      int known = (int) Math.min(count, written - position);
      out.write(bytes, start + known, count - known);
      position += count;
      written = Math.max(written, position);
    }
  }

  public StandardStreams(Console console) {
    this.in = console.in();
    this.out = new Resumed(new BufferedOutputStream(console.out()));
    this.err = new Resumed(console.err());
  }

  /** Prepares for a run from the start. */
  public void rewind() {
    out.position = 0;
    err.position = 0;
  }

  /** Standard input as far as it has come, once that is more than so many bytes or it has ended. */
  public ByteBuffer input(int length) {
    try {
      while (length >= received.limit() && !ended) {
        flush();
        int end = received.limit();
        if (received.capacity() - end < CHUNK) {
          received = ByteBuffer.wrap(Arrays.copyOf(received.array(), 2 * received.capacity()));
        }
        int count = in.read(received.array(), end, CHUNK);
        ended = count < 0;
        received.limit(end + Math.max(0, count));
      }
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read standard input", e);
    }
    return received;
  }

  /** A byte of standard input, or -1 beyond its end. Waits for it if need be. */
  int inputAt(int position) {
    ByteBuffer bytes = input(position);
    return position < bytes.limit() ? Byte.toUnsignedInt(bytes.get(position)) : -1;
  }

  public @Nullable OutputStream output(int descriptor) {
    if (descriptor == 2) {
      flush();
      return err;
    }
    return descriptor == 1 ? out : null;
  }

  public void flush() {
    try {
      out.flush();
      err.flush();
    } catch (IOException e) {
      throw new UncheckedIOException("cannot write the program's output", e);
    }
  }
}
