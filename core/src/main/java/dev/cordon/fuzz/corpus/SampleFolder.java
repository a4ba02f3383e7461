package dev.cordon.fuzz.corpus;

import dev.cordon.fuzz.sample.Sample;
import dev.cordon.fuzz.sample.SampleFormat;
import dev.cordon.input.AtomicFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;

/** A folder with one sample to a file, named by the SHA-1 of its content as libFuzzer does. */
final class SampleFolder {
  private final Path folder;

  SampleFolder(Path folder) {
    this.folder = folder;
  }

  List<Sample> read() {
    return Files.isDirectory(folder) ? Seeds.samplesIn(folder) : List.of();
  }

  Path add(Sample sample) {
    byte[] content = SampleFormat.encode(sample);
    Path file = folder.resolve(nameOf(content));
    try {
      if (!Files.exists(file)) {
        AtomicFile.write(file, content);
      }
      return file;
    } catch (IOException e) {
      throw new UncheckedIOException("cannot write to " + folder + "; try another --out", e);
    }
  }

  void remove(Path file) {
    try {
      Files.deleteIfExists(file);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot tidy " + folder, e);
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
