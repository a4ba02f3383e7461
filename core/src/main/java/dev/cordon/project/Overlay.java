package dev.cordon.project;

import dev.cordon.input.AtomicFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A view of the file system, made of links in a temporary folder, in which generated files seem to
 * lie among the user's. The user's folders stay untouched, and the files themselves go to the
 * cache.
 */
final class Overlay implements AutoCloseable {
  private final String root;

  /** For each generated file and each folder that only the view has, where it really is. */
  private final Map<String, String> stored = new LinkedHashMap<>();

  /** The files are given by real, absolute paths. Without any, the view is the file system. */
  Overlay(SortedMap<Path, String> files) throws IOException {
    root = files.isEmpty() ? "" : Scratch.newFolder().toString();
    Set<Path> folders = new LinkedHashSet<>();
    for (Map.Entry<Path, String> file : files.entrySet()) {
      Path folder = Objects.requireNonNull(file.getKey().getParent());
      Path store =
          Installation.current()
              .cache()
              .resolve("files")
              .resolve(ContentDigest.of(folder + files.toString()));
      Path copy = store.resolve(file.getKey().getFileName());
      AtomicFile.write(copy, file.getValue().getBytes(StandardCharsets.UTF_8));
      Files.createDirectories(inside(folder));
      Files.createSymbolicLink(inside(file.getKey()), copy);
      stored.put(root + file.getKey(), copy.toString());
      if (!Files.exists(folder)) {
        stored.put(root + folder, store.toString());
      }
      for (Path above = folder; above != null; above = above.getParent()) {
        folders.add(above);
      }
    }
    for (Path folder : folders) {
      mirror(folder);
    }
  }

  /** How the view shows a real, absolute path. */
  Path inside(Path path) {
    return Path.of(root + path);
  }

  /** A text with real paths in place of those of the view. */
  String outside(String text) {
    String real = text;
    for (Map.Entry<String, String> path : stored.entrySet()) {
      real =
          real.replaceAll(
              Pattern.quote(path.getKey()) + "(?![\\w.-])",
              Matcher.quoteReplacement(path.getValue()));
    }
    return root.isEmpty() ? real : real.replace(root, "");
  }

  private void mirror(Path folder) throws IOException {
    if (Files.isDirectory(folder) && Files.isReadable(folder)) {
      try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
        for (Path child : children) {
          Path link = inside(folder).resolve(child.getFileName());
          if (!Files.exists(link, LinkOption.NOFOLLOW_LINKS)) {
            Files.createSymbolicLink(link, child);
          }
        }
      }
    }
  }

  @Override
  public void close() {
    if (!root.isEmpty()) {
      Scratch.delete(Path.of(root));
    }
  }
}
