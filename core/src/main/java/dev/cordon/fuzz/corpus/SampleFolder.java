package dev.cordon.fuzz.corpus;

import dev.cordon.fuzz.sample.Sample;
import dev.cordon.fuzz.sample.SampleFormat;
import dev.cordon.input.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/**
 * A folder with one sample to a file, named by the SHA-1 of its content as libFuzzer does. Disk
 * errors are reported and never thrown, so that no finding is lost to them.
 */
final class SampleFolder {
  private final Path folder;
  private final Consumer<String> notices;
  private final AtomicBoolean hasFailed = new AtomicBoolean();

  SampleFolder(Path folder, Consumer<String> notices) {
    this.folder = folder;
    this.notices = notices;
  }

  List<Sample> read() {
    return Files.isDirectory(folder) ? Seeds.samplesIn(folder, notices) : List.of();
  }

  Optional<Path> add(Sample sample) {
    byte[] content = SampleFormat.encode(sample);
    Path file = folder.resolve(nameOf(content));
    try {
      if (file.toFile().length() != content.length || !Files.exists(file)) {
        AtomicFile.write(file, content);
      }
      return Optional.of(file);
    } catch (IOException e) {
      fail(e);
      return Optional.empty();
    }
  }

  /** Deletes a file, unless a write has failed: the file's replacement may then be missing. */
  void remove(Path file) {
    try {
      if (!hasFailed.get()) {
        Files.deleteIfExists(file);
      }
    } catch (IOException e) {
      fail(e);
    }
  }

  private void fail(IOException cause) {
    if (!hasFailed.getAndSet(true)) {
      notices.accept(
          "cannot write to " + folder + " (" + cause.getMessage() + "); try another --out");
    }
  }

  private static String nameOf(byte[] content) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-1").digest(content));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java platform has SHA-1", e);
    }
  }
}
