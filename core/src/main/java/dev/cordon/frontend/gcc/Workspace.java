package dev.cordon.frontend.gcc;

import dev.cordon.project.BadInputException;
import dev.cordon.project.CompileTimeoutException;
import dev.cordon.project.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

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

  /** A tool that computes for less than this between two weighings is waiting. */
  private static final Duration LEAST_WORK = Duration.ofMillis(20);

  private final CompileCache cache;
  private final Path folder;
  private final Supplier<Instant> deadline;
  private final long memoryLimit;

  private final ToolLimits limits;

  Workspace(CompileCache cache, Supplier<Instant> deadline, ToolLimits limits, long memoryLimit) {
    this.limits = limits;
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
    try {
      limits.slots().acquire();
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      throw new CompileTimeoutException();
    }
    try {
      return runInSlot(builder);
    } finally {
      limits.slots().release();
    }
  }

  private Result runInSlot(ProcessBuilder builder) {
    // The plugin ends the compiler when this process is gone, even if it was killed.
    builder.environment().put("CORDON_PROCESS", "/proc/" + ProcessHandle.current().pid() + "/exe");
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
    Instant lastWork = Instant.now();
    Duration computed = Duration.ZERO;
    try {
      for (int glances = 1; !process.waitFor(GLANCE); glances++) {
        if (Instant.now().isAfter(deadline.get())) {
          throw new CompileTimeoutException();
        }
        if (glances % GLANCES_PER_WEIGHING == 0) {
          List<ProcessHandle> tools = process.descendants().toList();
          if (tools.stream().mapToLong(CompileLimits::memoryOf).sum() > memoryLimit) {
            return false;
          }
          Duration sum =
              Stream.concat(tools.stream(), Stream.of(process.toHandle()))
                  .flatMap(tool -> tool.info().totalCpuDuration().stream())
                  .reduce(Duration.ZERO, Duration::plus);
          if (sum.minus(computed).abs().compareTo(LEAST_WORK) >= 0) {
            computed = sum;
            lastWork = Instant.now();
          } else if (Instant.now().isAfter(lastWork.plus(limits.patience()))) {
            throw new CompileTimeoutException();
          }
        }
      }
      return true;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CompileTimeoutException();
    }
  }

  @Override
  public void close() {
    Scratch.delete(folder);
  }
}
