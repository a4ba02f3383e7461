package dev.cordon.spark;

import dev.cordon.batch.Job;
import dev.cordon.batch.worker.Lane;
import dev.cordon.batch.worker.Preparation;
import dev.cordon.batch.worker.WorkerCommand;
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
 * unpacked shipment and the warm workers. Those end with the executor.
 */
final class Station implements Serializable {
  private final String shipment;
  private final Queue<Lane> idle = new ConcurrentLinkedQueue<>();
  private transient @Nullable Path unpacked;

  Station(String shipment) {
    this.shipment = shipment;
  }

  List<Parcel> answer(List<Job> jobs) {
    try {
      Path folder = prepare(jobs);
      Lane lane = idle.poll();
      if (lane == null) {
        Path app = folder.resolve(Shipment.APP);
        WorkerCommand command =
            new WorkerCommand(app + "/*", app.toString(), folder.resolve(Shipment.HOME));
        lane = new Lane(command, jobs.getFirst().limits());
      }
      try {
        return answer(jobs, lane, folder);
      } finally {
        idle.add(lane);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("an executor cannot use its working folder", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }

  private static List<Parcel> answer(List<Job> jobs, Lane lane, Path folder)
      throws IOException, InterruptedException {
    Mirror mirror = new Mirror(folder.resolve(Shipment.FILES));
    List<Parcel> parcels = new ArrayList<>();
    for (Job job : jobs) {
      Job here = mirror.inward(job, folder.resolve("out"));
      parcels.add(Parcel.of(here, lane.answer(here), mirror));
    }
    return parcels;
  }

  private synchronized Path prepare(List<Job> jobs) throws IOException {
    Path folder = unpacked;
    if (folder == null) {
      folder = Files.createTempDirectory(scratch(), "cordon-").toRealPath();
      List<Path> files = new Shipment(Path.of(SparkFiles.get(shipment))).unpackInto(folder);
      new Mirror(folder.resolve(Shipment.FILES)).redirectDatabases(files);
      unpacked = folder;
    }
    Path cache = Installation.current().cache();
    Preparation.of(jobs, new Installation(folder.resolve(Shipment.HOME), cache), _ -> {});
    return folder;
  }

  /** The cluster removes it when the application ends, even after the executor was killed. */
  private static Path scratch() {
    return Path.of(Utils.getLocalDir(SparkEnv.get().conf()));
  }
}
