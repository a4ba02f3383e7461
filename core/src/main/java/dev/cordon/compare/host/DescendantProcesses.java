package dev.cordon.compare.host;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * The processes that stem from one scratch folder. They are known by a variable that they inherit,
 * since one that outlives its parent, or starts a session, has no other tie to Cordon.
 */
record DescendantProcesses(String token) {
  private static final String VARIABLE = "CORDON_SCRATCH";

  /** AFL++ needs a moment to give its shared memory back. */
  private static final Duration GRACE = Duration.ofMillis(200);

  void mark(ProcessBuilder builder) {
    builder.environment().put(VARIABLE, token);
  }

  void end() {
    List<ProcessHandle> living = living();
    if (living.isEmpty()) {
      return;
    }
    living.forEach(ProcessHandle::destroy);
    LockSupport.parkNanos(GRACE.toNanos());
    for (living = living(); !living.isEmpty(); living = living()) {
      if (living.stream().filter(ProcessHandle::destroyForcibly).count() == 0) {
        return;
      }
    }
  }

  private List<ProcessHandle> living() {
    return ProcessHandle.allProcesses().filter(this::isMarked).toList();
  }

  private boolean isMarked(ProcessHandle process) {
    try {
      byte[] variables = Files.readAllBytes(Path.of("/proc/" + process.pid() + "/environ"));
      return new String(variables, StandardCharsets.UTF_8).contains(VARIABLE + "=" + token + "\0");
    } catch (IOException _) {
      return false;
    }
  }
}
