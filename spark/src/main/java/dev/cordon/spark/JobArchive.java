package dev.cordon.spark;

import dev.cordon.batch.Job;
import dev.cordon.batch.TaskDependencies;
import dev.cordon.cli.Main;
import dev.cordon.project.Installation;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** One archive with all that executors need: Cordon itself, and the files that the jobs read. */
record JobArchive(Path archive) implements AutoCloseable {
  /** The folder for the jars and the solver. */
  static final String APP = "app";

  /** The folder for the sources of the plugin and the models. */
  static final String HOME = "home";

  /** The folder that stands for the root of the driver's file system. */
  static final String FILES = "files";

  static JobArchive of(List<Job> jobs) throws IOException {
    JobArchive archive = new JobArchive(Files.createTempFile("cordon-", ".shipment"));
    archive.archive.toFile().deleteOnExit();
    Installation installation = Installation.current();
    try (ZipOutputStream zip =
        new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(archive.archive)))) {
      zip.setLevel(Deflater.BEST_SPEED);
      for (Path file : filesBeside(jarOf(Main.class), "")) {
        add(zip, APP + "/" + file.getFileName(), file);
      }
      for (Path folder : List.of(installation.plugin(), installation.runtime())) {
        for (Path file : tree(folder)) {
          add(zip, HOME + "/" + installation.home().relativize(file), file);
        }
      }
      for (Path file : readBy(jobs)) {
        add(zip, FILES + file, file);
      }
    }
    return archive;
  }

  static Path jarOf(Class<?> member) {
    try {
      return Path.of(member.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  static List<Path> filesBeside(Path file, String extension) throws IOException {
    try (Stream<Path> files = Files.list(file.resolveSibling(""))) {
      return files.filter(each -> each.toString().endsWith(extension)).sorted().toList();
    }
  }

  String name() {
    return String.valueOf(archive.getFileName());
  }

  /** Returns the files that it made. */
  List<Path> unpackInto(Path folder) throws IOException {
    List<Path> files = new ArrayList<>();
    try (InputStream bytes = new BufferedInputStream(Files.newInputStream(archive));
        ZipInputStream zip = new ZipInputStream(bytes)) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        Path target = folder.resolve(entry.getName()).normalize();
        if (!target.startsWith(folder)) {
          throw new IOException(entry.getName() + " lies outside the archive");
        }
        if (entry.isDirectory()) {
          Files.createDirectories(target);
        } else {
          Files.createDirectories(Objects.requireNonNull(target.getParent()));
          Files.copy(zip, target, StandardCopyOption.REPLACE_EXISTING);
          files.add(target);
        }
      }
    }
    return files;
  }

  @Override
  public void close() throws IOException {
    Files.deleteIfExists(archive);
  }

  private static SortedSet<Path> readBy(List<Job> jobs) throws IOException {
    TaskDependencies dependencies = new TaskDependencies();
    SortedSet<Path> paths = new TreeSet<>();
    for (Job job : jobs) {
      paths.add(job.query().directory().normalize());
      paths.addAll(dependencies.of(job.query()));
      try {
        job.query().request().includeFolders().forEach(each -> paths.add(each.normalize()));
        for (Path hint : job.query().hints()) {
          if (Files.exists(hint) && !paths.contains(hint.normalize())) {
            paths.addAll(tree(hint.normalize()));
          }
        }
      } catch (InvalidPathException _) {
        // The job will say so.
      }
    }
    paths.removeIf(path -> !Files.isReadable(path) || FileMirror.isOfPackage(path));
    return paths;
  }

  private static List<Path> tree(Path root) throws IOException {
    try (Stream<Path> paths = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
      return paths.toList();
    }
  }

  private static void add(ZipOutputStream zip, String name, Path path) throws IOException {
    if (Files.isDirectory(path)) {
      zip.putNextEntry(new ZipEntry(name + "/"));
    } else if (Files.isRegularFile(path)) {
      zip.putNextEntry(new ZipEntry(name));
      Files.copy(path, zip);
    }
  }
}
