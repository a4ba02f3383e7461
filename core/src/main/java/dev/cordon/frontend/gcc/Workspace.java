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
      if (output.contains("Segmentation fault")) {
        return "error: GCC crashed, as it does on code that is nested tens of thousands deep\n"
            + output.strip();
      }
      return output.isBlank()
          ? "the compiler failed silently with status " + status + "; is the cache's disk full?"
          : output.strip();
    }
  }

  /** How often a tool is looked at, since its deadline may move. */
  private static final Duration GLANCE = Duration.ofMillis(100);

  private static final int GLANCES_PER_WEIGHING = 3;

  private final CompileCache cache;
  private final Path folder;
  private final Supplier<Instant> deadline;
  private final long memoryLimit;

  Workspace(CompileCache cache, Supplier<Instant> deadline, long memoryLimit) {
    this.memoryLimit = memoryLimit;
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
    try {
      if (endsWithinItsMemory(process)) {
        return new Result(process.exitValue(), DiskAccess.text(DiskAccess.read(log)));
      }
      return new Result(
          1,
          "error: the compiler needs more memory than the limit of "
              + CompileLimits.inWords(memoryLimit)
              + "; a macro or an included file may be without end");
    } finally {
      if (process.isAlive()) {
        List<ProcessHandle> children = process.descendants().toList();
        process.destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
      }
    }
  }

  private boolean endsWithinItsMemory(Process process) {
    try {
      for (int glances = 1; !process.waitFor(GLANCE); glances++) {
        if (Instant.now().isAfter(deadline.get())) {
          throw new CompileTimeoutException();
        }
        if (glances % GLANCES_PER_WEIGHING == 0
            && process.descendants().mapToLong(CompileLimits::memoryOf).sum() > memoryLimit) {
          return false;
        }
      }
      return true;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CompileTimeoutException();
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
