package dev.cordon.spark;

import dev.cordon.batch.Job;
import dev.cordon.batch.worker.WorkerCommand;
import dev.cordon.batch.worker.WorkerSlot;
import dev.cordon.batch.worker.WorkerWarmUp;
import dev.cordon.project.Installation;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.spark.SparkEnv;
import org.apache.spark.SparkFiles;
import org.apache.spark.util.Utils;
import org.jspecify.annotations.Nullable;

/**
 * Cordon on one executor. It is broadcast, so the executor's tasks share one, and with it the
 * unpacked archive and the warm workers. Those end with the executor.
 */
final class ExecutorRuntime implements Serializable {
  private final String archive;
  private final Queue<WorkerSlot> idle = new ConcurrentLinkedQueue<>();
  private transient @Nullable Path unpacked;

  ExecutorRuntime(String archive) {
    this.archive = archive;
  }

  List<SerializedAnswer> answer(List<Job> jobs) {
    try {
      Path folder = prepare(jobs);
      WorkerSlot slot = idle.poll();
      if (slot == null) {
        Path app = folder.resolve(JobArchive.APP);
        WorkerCommand command =
            new WorkerCommand(app + "/*", app.toString(), folder.resolve(JobArchive.HOME));
        slot = new WorkerSlot(command, jobs.getFirst().limits());
      }
      try {
        return answer(jobs, slot, folder);
      } finally {
        idle.add(slot);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("an executor cannot use its working folder", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }

  private static List<SerializedAnswer> answer(List<Job> jobs, WorkerSlot slot, Path folder)
      throws IOException, InterruptedException {
    FileMirror mirror = new FileMirror(folder.resolve(JobArchive.FILES));
    List<SerializedAnswer> answers = new ArrayList<>();
    for (Job job : jobs) {
      Job here = mirror.inward(job, folder.resolve("out"));
      answers.add(SerializedAnswer.of(here, slot.answer(here), mirror));
    }
    return answers;
  }

  private synchronized Path prepare(List<Job> jobs) throws IOException {
    Path folder = unpacked;
    if (folder == null) {
      folder = Files.createTempDirectory(scratch(), "cordon-").toRealPath();
      List<Path> files = new JobArchive(Path.of(SparkFiles.get(archive))).unpackInto(folder);
      new FileMirror(folder.resolve(JobArchive.FILES)).redirectDatabases(files);
      unpacked = folder;
    }
    Path cache = Installation.current().cache();
    WorkerWarmUp.of(jobs, new Installation(folder.resolve(JobArchive.HOME), cache), _ -> {});
    return folder;
  }

  /** The cluster removes it when the application ends, even after the executor was killed. */
  private static Path scratch() {
    return Path.of(Utils.getLocalDir(SparkEnv.get().conf()));
  }
}
