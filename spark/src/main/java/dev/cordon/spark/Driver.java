package dev.cordon.spark;

import dev.cordon.cli.Main;
import dev.cordon.cli.arguments.Terminal;
import dev.cordon.report.format.Palette;
import dev.cordon.report.source.WorkingDirectory;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** {@code cordon batch} as a Spark application. It takes the same arguments. */
public final class Driver {
  private static final int INTERRUPTED = 130;

  private Driver() {}

  public static void main(String[] arguments) {
    if (System.getProperty("cordon.home") == null) {
      Path checkout = JobArchive.jarOf(Driver.class).resolveSibling("../..").normalize();
      System.setProperty("cordon.home", checkout.toString());
    }
    if (Boolean.getBoolean("cordon.endsWithInput")) {
      Thread.ofPlatform().daemon().start(Driver::exitAtEndOfInput);
    }
    List<String> words = new ArrayList<>(List.of(arguments));
    if (words.stream().noneMatch(word -> word.equals("--spark") || word.startsWith("--spark="))) {
      words.addFirst("--spark=" + System.getProperty("spark.master", "local[*]"));
    }
    words.addFirst("batch");
    WorkingDirectory here = new WorkingDirectory(Path.of(""));
    InputStream nothing = InputStream.nullInputStream();
    System.exit(
        Main.run(words, new Terminal(nothing, System.out, System.err, here, Palette.PLAIN)));
  }

  private static void exitAtEndOfInput() {
    try {
      System.in.transferTo(OutputStream.nullOutputStream());
    } catch (IOException _) {
      // That ends it too.
    }
    System.exit(INTERRUPTED);
  }
}
