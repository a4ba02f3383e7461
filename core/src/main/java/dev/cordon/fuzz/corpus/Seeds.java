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
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The starting inputs that the user gave, from short to long.
 *
 * <p>Each file is read when its turn comes, so a corpus may be larger than the memory.
 *
 * @param samples the files in Cordon's own format
 * @param contents all other files, which may be the content of any stream
 * @param longest no stream of any of them is longer
 */
public record Seeds(List<Path> samples, List<Path> contents, int longest) {
  public static final Seeds NONE = new Seeds(List.of(), List.of(), 0);

  private static final int LONGEST_CONTENT = 1 << 20;
  private static final int LARGEST_FILE = 1 << 26;
  private static final int HEADER = 64;

  /** Lists folders with their sub-folders. Of an output folder of AFL++, only inputs count. */
  public static Seeds read(List<Path> folders) {
    Map<Path, Long> sizes = new HashMap<>();
    List<Path> samples = new ArrayList<>();
    List<Path> contents = new ArrayList<>();
    for (Path folder : folders) {
      if (!Files.isDirectory(folder)) {
        throw new BadInputException("the corpus " + folder + " is not a folder");
      }
      for (Path file : filesIn(folder)) {
        if (SampleFormat.isRaw(contentOf(file, HEADER))) {
          contents.add(file);
          sizes.put(file, Math.min(sizeOf(file), LONGEST_CONTENT));
        } else {
          samples.add(file);
          sizes.put(file, (long) decode(file, contentOf(file, LARGEST_FILE)).size());
        }
      }
    }
    samples.sort(Comparator.comparing(file -> sizes.getOrDefault(file, 0L)));
    contents.sort(Comparator.comparing(file -> sizes.getOrDefault(file, 0L)));
    return new Seeds(
        samples, contents, sizes.values().stream().mapToInt(Long::intValue).max().orElse(0));
  }

  /** Changes when a file is added, removed or changed in size. */
  public String stamp() {
    return Stream.concat(samples.stream(), contents.stream())
        .map(file -> file.getFileName() + " " + file.toFile().length())
        .toList()
        .toString();
  }

  /** Empty if the file has been removed or damaged since it was listed. */
  static Optional<Sample> sampleIn(Path file) {
    try {
      return Optional.of(decode(file, contentOf(file, LARGEST_FILE)));
    } catch (BadInputException | UncheckedIOException _) {
      return Optional.empty();
    }
  }

  /** The sample with the content of a file in one of its streams. */
  static Optional<Sample> seeded(Sample opener, int stream, Path file) {
    try {
      Sample seeded = opener.copy();
      seeded.stream(stream)
          .replace(0, seeded.stream(stream).length(), contentOf(file, LONGEST_CONTENT));
      return Optional.of(seeded);
    } catch (UncheckedIOException _) {
      return Optional.empty();
    }
  }

  private static long sizeOf(Path file) {
    try {
      return Files.size(file);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read the corpus file " + file, e);
    }
  }

  /** The samples that a campaign wrote, from short to long. A damaged one is told and left. */
  static List<Sample> samplesIn(Path folder, Consumer<String> notices) {
    List<Sample> samples = new ArrayList<>();
    for (Path file : filesIn(folder)) {
      try {
        samples.add(decode(file, contentOf(file, LARGEST_FILE)));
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

  private static byte[] contentOf(Path file, int most) {
    try (InputStream in = Files.newInputStream(file)) {
      return in.readNBytes(most);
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
