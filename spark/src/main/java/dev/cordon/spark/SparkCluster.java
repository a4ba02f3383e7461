package dev.cordon.spark;

import dev.cordon.batch.Cluster;
import dev.cordon.batch.JobRunner;
import java.util.function.Consumer;

/** Offers Spark to {@code cordon batch}. */
public final class SparkCluster implements Cluster {
  @Override
  public JobRunner runner(String master, Consumer<String> progress) {
    return new SparkRunner(master, progress);
  }
}
