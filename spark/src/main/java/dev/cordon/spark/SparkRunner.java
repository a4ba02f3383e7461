package dev.cordon.spark;

import dev.cordon.batch.Job;
import dev.cordon.batch.JobRunner;
import dev.cordon.batch.TaskAnswer;
import dev.cordon.cli.Main;
import dev.cordon.project.BadInputException;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkException;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import scala.collection.Iterator;
import scala.jdk.javaapi.CollectionConverters;
import scala.reflect.ClassTag;
import scala.runtime.AbstractFunction1;
import scala.runtime.BoxedUnit;

/** Runs jobs in small partitions, and hears of each partition as it ends. */
record SparkRunner(String master, Consumer<String> progress) implements JobRunner {
  /** Larger partitions save the scheduler work, but a lost executor takes more with it. */
  private static final int LARGEST_PARTITION = 16;

  private static final int FEWEST_PARTITIONS = 1000;

  /** What an executor does with a partition. */
  private static final class Work extends AbstractFunction1<Iterator<String>, SerializedAnswer[]>
      implements Serializable {
    private final Broadcast<ExecutorRuntime> runtime;

    Work(Broadcast<ExecutorRuntime> runtime) {
      this.runtime = runtime;
    }

    @Override
    public SerializedAnswer[] apply(Iterator<String> jobs) {
      List<Job> parsed =
          CollectionConverters.asJava(jobs.toList()).stream().map(Job::parse).toList();
      return runtime.value().answer(parsed).toArray(SerializedAnswer[]::new);
    }
  }

  @Override
  public void run(List<Job> jobs, BiConsumer<Job, TaskAnswer> listener) {
    SparkConf settings =
        new SparkConf()
            .setMaster(master)
            .setIfMissing("spark.app.name", "cordon batch")
            .set("spark.serializer", "org.apache.spark.serializer.JavaSerializer")
            .setIfMissing("spark.driver.maxResultSize", "0")
            .setExecutorEnv("LC_ALL", "C.UTF-8");
    progress.accept("starting Spark on " + master);
    try (JobArchive archive = JobArchive.of(jobs);
        JavaSparkContext spark = start(settings)) {
      spark.addJar(JobArchive.jarOf(SparkRunner.class).toString());
      for (Path jar : JobArchive.filesBeside(JobArchive.jarOf(Main.class), ".jar")) {
        spark.addJar(jar.toString());
      }
      spark.addFile(archive.archive().toString());
      spread(jobs, spark, spark.broadcast(new ExecutorRuntime(archive.name())), listener);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot pack the sources for Spark", e);
    }
  }

  private JavaSparkContext start(SparkConf settings) {
    try {
      return new JavaSparkContext(settings);
    } catch (Exception e) {
      throw failure(e);
    }
  }

  private void spread(
      List<Job> jobs,
      JavaSparkContext spark,
      Broadcast<ExecutorRuntime> runtime,
      BiConsumer<Job, TaskAnswer> listener) {
    Map<String, Job> byId = new HashMap<>();
    jobs.forEach(job -> byId.put(job.id(), job));
    int partitions =
        Math.max(Math.min(jobs.size(), FEWEST_PARTITIONS), jobs.size() / LARGEST_PARTITION);
    try {
      spark
          .sc()
          .runJob(
              spark.parallelize(jobs.stream().map(Job::text).toList(), partitions).rdd(),
              new Work(runtime),
              (_, answers) -> {
                for (SerializedAnswer serialized : answers) {
                  Job job = Objects.requireNonNull(byId.get(serialized.job()));
                  listener.accept(job, serialized.unpackInto(job.out()));
                }
                return BoxedUnit.UNIT;
              },
              ClassTag.apply(SerializedAnswer[].class));
    } catch (Exception e) {
      throw failure(e);
    }
  }

  /** Scala throws checked exceptions without declaring them. */
  private RuntimeException failure(Exception thrown) {
    if (thrown instanceof SparkException && thrown.getCause() instanceof UncheckedIOException own) {
      return own;
    }
    String cause = String.valueOf(thrown.getMessage()).lines().findFirst().orElse("");
    return new BadInputException(
        "Spark failed on " + master + ": " + cause + "\nThe answers so far are kept.", thrown);
  }
}
