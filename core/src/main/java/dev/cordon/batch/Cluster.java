package dev.cordon.batch;

import java.util.function.Consumer;

/** The service that the optional Spark module provides. */
public interface Cluster {
  /** A runner on a master such as {@code spark://host:7077}. */
  JobRunner runner(String master, Consumer<String> progress);
}
