package dev.cordon.frontend.gcc;

import dev.cordon.project.BadInputException;
import dev.cordon.project.Scratch;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Files that can be made again. Each is replaced in one step, so several runs may share a cache,
 * and a damaged entry counts as a missing one.
 *
 * @param prebuilt a cache that came with the installation, and is only read
 */
record CompileCache(Path folder, Path prebuilt) {
  private static final String FORMAT = "cordon-cache 1\n";

  CompileCache(Path folder) {
    this(folder, folder);
  }

  Optional<List<byte[]>> read(String key) {
    Optional<List<byte[]>> own = read(folder, key);
    if (own.isEmpty()) {
      return read(prebuilt, key);
    }
    markUsed(fileOf(folder, key));
    return own;
  }

  private static void markUsed(Path path) {
    path.toFile().setLastModified(System.currentTimeMillis());
  }

  /** Deletes the workspaces of processes that were killed. */
  void sweep() {
    Scratch.sweep(folder.resolve("scratch"));
  }

  private static Optional<List<byte[]>> read(Path root, String key) {
    byte[] bytes;
    try (InputStream input = new FileInputStream(fileOf(root, key).toFile())) {
      bytes = input.readAllBytes();
    } catch (IOException e) {
      return Optional.empty();
    }
    int end = bytes.length - Long.BYTES;
    ByteBuffer buffer = ByteBuffer.wrap(bytes);
    if (end <= 0 || buffer.getLong(end) != Checksum.of(bytes, end)) {
      return Optional.empty();
    }
    List<byte[]> sections = new ArrayList<>();
    while (buffer.position() < end) {
      byte[] section = new byte[buffer.getInt()];
      buffer.get(section);
      sections.add(section);
    }
    boolean isWanted = DiskAccess.text(sections.removeFirst()).equals(FORMAT + key);
    return isWanted ? Optional.of(sections) : Optional.empty();
  }

  void write(String key, List<byte[]> content) {
    List<byte[]> sections = new ArrayList<>(content);
    sections.addFirst(DiskAccess.bytes(FORMAT + key));
    int size = 0;
    for (byte[] section : sections) {
      size += Integer.BYTES + section.length;
    }
    ByteBuffer buffer = ByteBuffer.allocate(size + Long.BYTES);
    for (byte[] section : sections) {
      buffer.putInt(section.length).put(section);
    }
    replace(fileOf(folder, key), buffer.putLong(Checksum.of(buffer.array(), size)).array());
  }

  /** A file with this content, for a tool to read. A group stands for one version of its files. */
  Path publish(String group, String name, byte[] content) {
    Path file = folder.resolve("files").resolve(group).resolve(name);
    if (!file.toFile().isFile()
        || !Checksum.of(DiskAccess.read(file)).equals(Checksum.of(content))) {
      replace(file, content);
    }
    markUsed(DiskAccess.folderOf(file));
    return file;
  }

  /** A name that no other thread or process uses. */
  Path scratchName() {
    return folder.resolve("scratch").resolve(Scratch.name());
  }

  BadInputException unwritable(IOException cause) {
    return new BadInputException(
        "cannot write to the cache "
            + folder
            + " ("
            + cause.getMessage()
            + "); set CORDON_CACHE to another folder",
        cause);
  }

  private void replace(Path file, byte[] content) {
    Path draft = scratchName();
    try {
      Files.createDirectories(DiskAccess.folderOf(draft));
      Files.createDirectories(DiskAccess.folderOf(file));
      Files.write(draft, content, StandardOpenOption.CREATE_NEW);
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
      CacheEviction.account(folder, content.length);
    } catch (IOException e) {
      draft.toFile().delete();
      throw unwritable(e);
    }
  }

  private static Path fileOf(Path root, String key) {
    return root.resolve("entries").resolve(Checksum.of(FORMAT + key));
  }
}
