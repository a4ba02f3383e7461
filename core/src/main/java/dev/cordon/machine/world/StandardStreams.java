package dev.cordon.machine.world;

import dev.cordon.machine.Console;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** The real standard streams. Input is kept, so that a part of the run can be repeated. */
public final class StandardStreams {
  private final InputStream in;
  private final OutputStream out;
  private final OutputStream err;
  private final StringBuilder received = new StringBuilder();
  private boolean ended;

  public StandardStreams(Console console) {
    this.in = console.in();
    this.out = new BufferedOutputStream(console.out());
    this.err = console.err();
  }

  /** A byte of standard input, or -1 beyond its end. Waits for it if need be. */
  int inputAt(int position) {
    try {
      while (position >= received.length() && !ended) {
        flush();
        byte[] buffer = new byte[8192];
        int count = in.read(buffer);
        ended = count < 0;
        received.append(new String(buffer, 0, Math.max(0, count), StandardCharsets.ISO_8859_1));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return position < received.length() ? received.charAt(position) : -1;
  }

  @Nullable OutputStream output(int descriptor) {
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
      throw new UncheckedIOException(e);
    }
  }
}
