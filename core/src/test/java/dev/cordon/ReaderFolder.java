package dev.cordon;

import dev.cordon.project.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A scratch folder for fuzzing the readers of files that name further files. */
public final class ReaderFolder {
  /** A slash, two dots, or an escape or encoding that could stand for them. */
  private static final Pattern LEADS_ELSEWHERE = Pattern.compile("/|\\.\\.|\\\\[xuU]|\\x00");

  private static final Path SAMPLES = create();

  private ReaderFolder() {}

  /**
   * Puts the bytes in a file of this name, beside {@code a.c}, {@code safe.prp} and {@code a.yml},
   * and has it read. Bytes that could name a file outside the folder are passed over.
   */
  public static void read(String name, byte[] data, Consumer<Path> reader) {
    if (!LEADS_ELSEWHERE.matcher(new String(data, StandardCharsets.ISO_8859_1)).find()) {
      readWithoutFollowing(name, data, reader);
    }
  }

  /** The same for any bytes, and a reader that opens no file that they name. */
  public static void readWithoutFollowing(String name, byte[] data, Consumer<Path> reader) {
    try {
      reader.accept(Files.write(SAMPLES.resolve(name), data));
    } catch (BadInputException _) {
      // The one way to refuse.
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Path create() {
    try {
      Path folder = Files.createTempDirectory("cordon-reader");
      Files.writeString(folder.resolve("a.c"), "int rand(void);\nint main() { return rand(); }\n");
      Files.writeString(folder.resolve("safe.prp"), "CHECK( init(main()), LTL(G valid-free) )\n");
      Files.writeString(folder.resolve("a.yml"), "format_version: '2.0'\ninput_files: a.c\n");
      Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(folder)));
      return folder;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void delete(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        Files.delete(file);
      }
      Files.delete(folder);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
