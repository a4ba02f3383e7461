package dev.cordon.batch;

import dev.cordon.input.AtomicFile;
import dev.cordon.json.JsonLine;
import dev.cordon.json.JsonValue;
import dev.cordon.project.BadInputException;
import dev.cordon.project.ContentDigest;
import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The answers that an output folder holds, one to a line, appended as they come. A damaged line
 * counts as a missing one. One batch at a time may use it.
 */
final class Journal implements AutoCloseable {
  /**
   * An answer, and what it was given under.
   *
   * @param state of Cordon and of the sources
   */
  record Entry(String name, String state, TaskLimits limits, TaskAnswer answer) {}

  private final Path file;
  private final FileChannel lock;
  private final Map<String, Entry> earlier = new LinkedHashMap<>();
  private final OutputStream end;

  private Journal(Path folder, FileChannel lock) throws IOException {
    this.file = folder.resolve("journal.jsonl");
    this.lock = lock;
    if (Files.exists(file)) {
      load();
    }
    end = new FileOutputStream(file.toFile(), true);
  }

  static Journal open(Path folder) throws IOException {
    Files.createDirectories(folder);
    FileChannel lock =
        FileChannel.open(
            folder.resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    try {
      if (!acquire(lock)) {
        throw new BadInputException("another batch is using " + folder + "; try another --out");
      }
      return new Journal(folder, lock);
    } catch (IOException | BadInputException e) {
      lock.close();
      throw e;
    }
  }

  /** What an earlier batch wrote for this job. */
  Optional<Entry> find(Job job) {
    return Optional.ofNullable(earlier.get(job.id()));
  }

  synchronized void append(Job job, Entry entry) {
    try {
      end.write(line(job.id(), entry).getBytes(StandardCharsets.US_ASCII));
    } catch (IOException e) {
      throw new UncheckedIOException("cannot write to " + file, e);
    }
  }

  @Override
  public void close() throws IOException {
    try (lock) {
      end.close();
    }
  }

  /** The file is written anew, without a torn last line and without what later lines replace. */
  private void load() throws IOException {
    try (BufferedReader lines = Files.newBufferedReader(file, StandardCharsets.ISO_8859_1)) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        add(line);
      }
    }
    StringBuilder kept = new StringBuilder();
    earlier.forEach((id, entry) -> kept.append(line(id, entry)));
    AtomicFile.write(file, kept.toString().getBytes(StandardCharsets.US_ASCII));
  }

  private void add(String text) {
    try {
      JsonValue line = JsonLine.parse(text);
      Entry entry =
          new Entry(
              line.field("name").string(),
              line.field("state").string(),
              TaskLimits.of(line),
              TaskAnswer.of(line));
      if (line(line.field("id").string(), entry).equals(text + "\n")) {
        earlier.put(line.field("id").string(), entry);
      }
    } catch (JsonValue.MalformedException _) {
      // Its task is run again.
    }
  }

  /** It ends in a digest of the rest, so that damage cannot change a verdict. */
  private static String line(String id, Entry entry) {
    JsonLine line = entry.answer().addTo(new JsonLine().with("name", entry.name()));
    entry.limits().addTo(line).with("id", id).with("state", entry.state());
    return line.with("digest", ContentDigest.of(line.toString())) + "\n";
  }

  private static boolean acquire(FileChannel lock) throws IOException {
    try {
      return lock.tryLock() != null;
    } catch (OverlappingFileLockException _) {
      return false;
    }
  }
}
