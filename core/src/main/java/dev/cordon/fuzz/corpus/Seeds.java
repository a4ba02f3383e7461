package dev.cordon.fuzz.corpus;

import dev.cordon.fuzz.sample.Sample;
import dev.cordon.fuzz.sample.SampleFormat;
import dev.cordon.project.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The starting inputs that the user gave, from short to long.
 *
 * @param samples the files in Cordon's own format
 * @param contents all other files, which may be the content of any stream
 */
public record Seeds(List<Sample> samples, List<byte[]> contents) {
  private static final int LONGEST_CONTENT = 1 << 20;
  private static final int LARGEST_FILE = 1 << 26;

  /** Reads folders with their sub-folders. Of an output folder of AFL++, only inputs are read. */
  public static Seeds read(List<Path> folders) {
    List<Sample> samples = new ArrayList<>();
    List<byte[]> contents = new ArrayList<>();
    for (Path folder : folders) {
      if (!Files.isDirectory(folder)) {
        throw new BadInputException("the corpus " + folder + " is not a folder");
      }
      for (Path file : filesIn(folder)) {
        byte[] content = contentOf(file);
        if (SampleFormat.isRaw(content)) {
          contents.add(Arrays.copyOf(content, Math.min(content.length, LONGEST_CONTENT)));
        } else {
          samples.add(decode(file, content));
        }
      }
    }
    samples.sort(Comparator.comparingInt(Sample::size));
    contents.sort(Comparator.comparingInt(content -> content.length));
    return new Seeds(samples, contents);
  }

  /** The samples that a campaign wrote, from short to long. A damaged one is told and left. */
  static List<Sample> samplesIn(Path folder, Consumer<String> notices) {
    List<Sample> samples = new ArrayList<>();
    for (Path file : filesIn(folder)) {
      try {
        samples.add(decode(file, contentOf(file)));
      } catch (BadInputException | UncheckedIOException e) {
        // Another campaign that shares the folder may just have tidied it.
        if (Files.exists(file)) {
          notices.accept(e.getMessage() + "; going on without it");
        }
      }
    }
    samples.sort(Comparator.comparingInt(Sample::size));
    return samples;
  }

  private static List<Path> filesIn(Path folder) {
    if (Files.isDirectory(folder.resolve("queue"))
        && Files.exists(folder.resolve("fuzzer_setup"))) {
      return Stream.of("queue", "crashes")
          .map(folder::resolve)
          .filter(Files::isDirectory)
          .flatMap(part -> filesIn(part).stream())
          .filter(file -> !file.endsWith("README.txt"))
          .toList();
    }
    List<Path> files = new ArrayList<>();
    try (Stream<Path> children = Files.list(folder)) {
      for (Path child : children.sorted().toList()) {
        if (String.valueOf(child.getFileName()).startsWith(".")) {
          continue;
        }
        if (Files.isRegularFile(child)) {
          files.add(child);
        } else if (Files.isDirectory(child) && !Files.isSymbolicLink(child)) {
          files.addAll(filesIn(child));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read the corpus " + folder, e);
    }
    return files;
  }

  private static byte[] contentOf(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return in.readNBytes(LARGEST_FILE);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read the corpus file " + file, e);
    }
  }

  private static Sample decode(Path file, byte[] content) {
    try {
      return SampleFormat.decode(content);
    } catch (IOException e) {
      throw new BadInputException(
          "the corpus file " + file + " is damaged or from a later version of Cordon", e);
    }
  }
}
