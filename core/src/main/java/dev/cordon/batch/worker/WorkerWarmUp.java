package dev.cordon.batch.worker;

import dev.cordon.batch.Job;
import dev.cordon.frontend.Codebase;
import dev.cordon.project.BadInputException;
import dev.cordon.project.CompileTimeoutException;
import dev.cordon.project.Installation;
import dev.cordon.project.Project;
import dev.cordon.target.DataModel;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;

/** Builds what all tasks need, so that the first of them do not pay for it with their time. */
public final class WorkerWarmUp {
  private static final Duration LONGEST = Duration.ofMinutes(10);

  private WorkerWarmUp() {}

  /** Puts the GCC plugin and the library models into the cache. */
  public static void of(List<Job> jobs, Installation installation, Consumer<String> progress) {
    for (DataModel model : jobs.stream().map(WorkerWarmUp::dataModel).distinct().toList()) {
      try {
        Project empty = Project.of(List.of(), List.of(), List.of(), model);
        Codebase.load(empty, installation, Instant.now().plus(LONGEST), progress);
      } catch (BadInputException | CompileTimeoutException _) {
        // Each task that needs what is missing will say so.
      }
    }
  }

  private static DataModel dataModel(Job job) {
    return job.query().options().stream().anyMatch("--data-model=ILP32"::equalsIgnoreCase)
        ? DataModel.ILP32
        : DataModel.LP64;
  }
}
