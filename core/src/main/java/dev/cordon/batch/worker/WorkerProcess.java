package dev.cordon.batch.worker;

import dev.cordon.batch.Job;
import dev.cordon.batch.TaskAnswer;
import dev.cordon.batch.TaskLimits;
import dev.cordon.json.JsonLine;
import dev.cordon.json.JsonValue;
import dev.cordon.property.Doubt;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** A JVM that checks one task after another, held to the limits from outside. */
final class WorkerProcess implements AutoCloseable {
  private static final Duration TIME_TO_START = Duration.ofMinutes(2);
  private static final long MILLIS_BETWEEN_LOOKS = 200;

  /** How long after its timeout a worker may answer by itself. */
  private static final Duration GRACE = Duration.ofSeconds(5);

  private final Process process;

  /** Empty stands for the end of its output. */
  private final BlockingQueue<Optional<JsonValue>> replies = new LinkedBlockingQueue<>();

  private volatile String lastWords = "";
  private List<ProcessHandle> children = List.of();
  private boolean isReady;
  private boolean isSpent;

  /** A worker ended without an answer. */
  static final class DiedException extends Exception {
    DiedException(String message) {
      super(message);
    }
  }

  WorkerProcess(WorkerCommand command, TaskLimits limits) throws IOException {
    process = command.builder(limits).start();
    Thread.ofPlatform().daemon().name("worker's output").start(this::listen);
  }

  /** A worker is spent once it may hold on to much of the next task's memory or time. */
  boolean isSpent() {
    return isSpent;
  }

  TaskAnswer ask(Job job) throws DiedException, InterruptedException {
    isSpent = true;
    awaitStart();
    send(job);
    long start = System.nanoTime();
    TaskLimits limits = job.limits();
    while (true) {
      Optional<JsonValue> reply = next(MILLIS_BETWEEN_LOOKS);
      if (reply.isPresent()) {
        long held = megabytesOf(process.toHandle());
        isSpent = reply.get().has(WorkerLoop.SPENT) || held > limits.megabytes() * 3 / 4;
        return TaskAnswer.of(reply.get());
      }
      Duration time = Duration.ofNanos(System.nanoTime() - start);
      if (time.compareTo(limits.timeout().plus(GRACE)) > 0) {
        return TaskAnswer.unknown(
            Doubt.Reason.TIMEOUT, "the time ran out; try a larger --timeout", time);
      }
      if (megabytesWithChildren() > limits.megabytes()) {
        return TaskAnswer.unknown(
            Doubt.Reason.MEMORY, "the memory ran out; try a larger --memory", time);
      }
    }
  }

  /** Children that it was seen to have are ended too, since a dead worker has none. */
  @Override
  public void close() {
    List<ProcessHandle> present = process.descendants().toList();
    process.destroyForcibly();
    present.forEach(ProcessHandle::destroyForcibly);
    children.forEach(ProcessHandle::destroyForcibly);
    process.onExit().join();
  }

  private void awaitStart() throws DiedException, InterruptedException {
    if (!isReady && next(TIME_TO_START.toMillis()).isEmpty()) {
      throw new DiedException("did not start");
    }
    isReady = true;
  }

  private void send(Job job) throws DiedException, InterruptedException {
    try {
      process.getOutputStream().write((job.text() + "\n").getBytes(StandardCharsets.US_ASCII));
      process.getOutputStream().flush();
    } catch (IOException _) {
      throw death();
    }
  }

  private Optional<JsonValue> next(long millis) throws DiedException, InterruptedException {
    Optional<JsonValue> reply = replies.poll(millis, TimeUnit.MILLISECONDS);
    if (reply == null) {
      return Optional.empty();
    }
    if (reply.isEmpty()) {
      throw death();
    }
    return reply;
  }

  private DiedException death() throws InterruptedException {
    String status = process.waitFor(GRACE) ? " with status " + process.exitValue() : "";
    return new DiedException("died" + status + (lastWords.isEmpty() ? "" : ": " + lastWords));
  }

  private void listen() {
    try (BufferedReader output = process.inputReader(StandardCharsets.UTF_8)) {
      for (String line = output.readLine(); line != null; line = output.readLine()) {
        if (!line.isBlank()) {
          hear(line);
        }
      }
    } catch (IOException _) {
      // Closing the worker closes its output.
    }
    replies.add(Optional.empty());
  }

  private void hear(String line) {
    try {
      replies.add(Optional.of(JsonLine.parse(line)));
    } catch (JsonValue.MalformedException _) {
      lastWords = line;
    }
  }

  private long megabytesWithChildren() {
    List<ProcessHandle> present = process.descendants().toList();
    if (process.isAlive()) {
      children = present;
    }
    return megabytesOf(process.toHandle())
        + present.stream().mapToLong(WorkerProcess::megabytesOf).sum();
  }

  /** Zero for a process that is gone. */
  private static long megabytesOf(ProcessHandle process) {
    try {
      Path status = Path.of("/proc", Long.toString(process.pid()), "status");
      for (String line : Files.readAllLines(status, StandardCharsets.ISO_8859_1)) {
        if (line.startsWith("VmRSS:")) {
          return Long.parseLong(line.substring("VmRSS:".length(), line.length() - 2).strip()) >> 10;
        }
      }
    } catch (IOException _) {
      // It has just ended.
    }
    return 0;
  }
}
