package dev.cordon.cli.arguments;

import dev.cordon.report.format.Palette;
import dev.cordon.report.format.Printable;
import dev.cordon.report.source.WorkingDirectory;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/**
 * The streams and the working directory of one command, so that one JVM can run many.
 *
 * @param palette for standard output
 */
public record Terminal(
    InputStream in,
    OutputStream out,
    OutputStream err,
    WorkingDirectory directory,
    Palette palette) {

  public void print(String text) {
    try {
      write(out, text);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot write to standard output", e);
    }
  }

  public void printError(String text) {
    try {
      write(err, text);
    } catch (IOException _) {
      // There is nowhere left to complain, and the exit code still tells the result.
    }
  }

  /** Says something of Cordon's own on standard error. */
  public void say(String message) {
    printError("cordon: " + Printable.lines(message) + "\n");
  }

  private static void write(OutputStream stream, String text) throws IOException {
    stream.write(text.getBytes(StandardCharsets.UTF_8));
    stream.flush();
  }
}
