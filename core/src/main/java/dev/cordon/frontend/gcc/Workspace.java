package dev.cordon.frontend.gcc;

import dev.cordon.project.BadInputException;
import dev.cordon.project.CompileTimeoutException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** A private folder for one run of a tool, so that nothing is written beside the sources. */
final class Workspace implements AutoCloseable {
  /** How a tool ended, and all that it printed. */
  record Result(int status, String output) {
    /** The output of a tool that succeeded; a failure is the user's to mend. */
    String orBadInput() {
      if (status != 0) {
        throw new BadInputException(complaint());
      }
      return output;
    }

    String complaint() {
      return output.isBlank() ? "the compiler failed with status " + status : output.strip();
    }
  }

  /** How often a tool is looked at, since its deadline may move. */
  private static final Duration GLANCE = Duration.ofMillis(100);

  private final Cache cache;
  private final Path folder;
  private final Supplier<Instant> deadline;

  Workspace(Cache cache, Supplier<Instant> deadline) {
    this.cache = cache;
    this.folder = cache.scratchName();
    this.deadline = deadline;
    try {
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw cache.unwritable(e);
    }
  }

  Path file(String name) {
    return folder.resolve(name);
  }

  Path write(String name, byte[] content) {
    try {
      return Files.write(file(name), content);
    } catch (IOException e) {
      throw cache.unwritable(e);
    }
  }

  /** Runs a tool in the user's working folder, so that it names files as the user does. */
  Result run(List<String> command) {
    return run(new ProcessBuilder(command));
  }

  Result runInside(List<String> command) {
    return run(new ProcessBuilder(command).directory(folder.toFile()));
  }

  private Result run(ProcessBuilder builder) {
    Path log = file("tool.log");
    Process process;
    try {
      process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
      process.getOutputStream().close();
    } catch (IOException e) {
      throw new BadInputException(
          "cannot run " + builder.command().getFirst() + "; is it installed?", e);
    }
    if (!endsInTime(process)) {
      List<ProcessHandle> children = process.descendants().toList();
      process.destroyForcibly();
      children.forEach(ProcessHandle::destroyForcibly);
      throw new CompileTimeoutException();
    }
    return new Result(process.exitValue(), Disk.text(Disk.read(log)));
  }

  private boolean endsInTime(Process process) {
    try {
      while (!process.waitFor(GLANCE)) {
        if (Instant.now().isAfter(deadline.get())) {
          return false;
        }
      }
      return true;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  /** What cannot be deleted stays behind in the cache, where it does no harm. */
  @Override
  public void close() {
    for (File file : Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
      file.delete();
    }
    folder.toFile().delete();
  }
}
