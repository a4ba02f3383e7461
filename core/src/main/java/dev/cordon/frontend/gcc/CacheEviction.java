package dev.cordon.frontend.gcc;

import dev.cordon.input.AtomicFile;
import dev.cordon.project.BadInputException;
import dev.cordon.project.Scratch;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Holds the cache to its size limit, by deleting what has gone unused for longest. */
final class CacheEviction {
  private static final String VARIABLE = "CORDON_CACHE_SIZE";
  private static final String USUAL_LIMIT = "5g";

  /** A file that tools read may be in use by a check that is still running. */
  private static final Duration LONGEST_USE = Duration.ofHours(12);

  private record Item(Path path, long size, long used, boolean mayGo) {}

  private CacheEviction() {}

  /**
   * Takes note of written bytes. A running estimate spares each write a look at all files; it only
   * decides when they are looked at.
   */
  static synchronized void account(Path folder, long bytes) throws IOException {
    long limit = limit();
    Path record = folder.resolve("size");
    String known = Files.exists(record) ? DiskAccess.text(Files.readAllBytes(record)) : "";
    long estimate = known.matches("\\d{1,18}") ? Long.parseLong(known) + bytes : Long.MAX_VALUE;
    AtomicFile.write(
        record,
        DiskAccess.bytes(Long.toString(estimate > limit ? evict(folder, limit) : estimate)));
  }

  /** Returns the size that is left. It makes some room, so that the next write need not evict. */
  private static long evict(Path folder, long limit) {
    List<Item> items = new ArrayList<>();
    for (File entry : childrenOf(folder.resolve("entries").toFile())) {
      items.add(new Item(entry.toPath(), entry.length(), entry.lastModified(), true));
    }
    long recently = System.currentTimeMillis() - LONGEST_USE.toMillis();
    for (File group : childrenOf(folder.resolve("files").toFile())) {
      long size = childrenOf(group).stream().mapToLong(File::length).sum();
      items.add(
          new Item(group.toPath(), size, group.lastModified(), group.lastModified() < recently));
    }
    long size = items.stream().mapToLong(Item::size).sum();
    long goal = size > limit ? limit - limit / 5 : size;
    items.sort(Comparator.comparingLong(Item::used));
    for (Item item : items) {
      if (size > goal && item.mayGo) {
        Scratch.delete(item.path);
        size -= item.size;
      }
    }
    return size;
  }

  private static List<File> childrenOf(File folder) {
    return List.of(Objects.requireNonNullElse(folder.listFiles(), new File[0]));
  }

  private static long limit() {
    String text = Objects.requireNonNullElse(System.getenv(VARIABLE), "").strip();
    Matcher size =
        Pattern.compile("(?i)([1-9]\\d{0,6}) ?(?:(g)|m)i?b?")
            .matcher(text.isEmpty() ? USUAL_LIMIT : text);
    if (!size.matches()) {
      throw new BadInputException(
          VARIABLE + " takes a size such as 500m or 5g, not '" + text + "'");
    }
    return Long.parseLong(size.group(1)) << (size.group(2) == null ? 20 : 30);
  }
}
