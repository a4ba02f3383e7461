package dev.cordon.batch;

import dev.cordon.project.BuildStamp;
import dev.cordon.project.ContentDigest;
import dev.cordon.task.Task;
import dev.cordon.task.TaskQuery;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Gets an answer for each task: from the journal where that is still valid, else from a runner. */
public final class Batch {
  /** Hears how a batch goes, from one thread at a time. */
  public interface Listener {
    /** The rows that needed no run are not heard of one by one. */
    void started(List<BatchRow> known, int total);

    void answered(BatchRow row);
  }

  /** A job, and the positions of the tasks that ask its query. */
  private record Pending(Job job, List<Integer> positions) {}

  private final List<Task> tasks;
  private final TaskLimits limits;
  private final Path out;
  private final String buildStamp = BuildStamp.current();
  private final TaskDependencies dependencies = new TaskDependencies();
  private final Map<Integer, BatchRow> rows = new HashMap<>();
  private final Map<String, Pending> pending = new LinkedHashMap<>();

  public Batch(List<Task> tasks, TaskLimits limits, Path out) {
    this.tasks = tasks;
    this.limits = limits;
    this.out = out.toAbsolutePath();
  }

  /** The folder for the journal and the reports. */
  public static Path folderIn(Path out) {
    return out.resolve("batch");
  }

  /** The rows, in the order of the tasks. An instance runs once. */
  public List<BatchRow> run(JobRunner runner, Listener listener)
      throws IOException, InterruptedException {
    try (Journal journal = Journal.open(folderIn(out))) {
      plan(journal);
      listener.started(inOrder(), tasks.size());
      if (!pending.isEmpty()) {
        List<Job> jobs = pending.values().stream().map(Pending::job).toList();
        runner.run(jobs, (job, answer) -> record(job, answer, journal, listener));
      }
    }
    return inOrder();
  }

  private void plan(Journal journal) {
    for (int position = 0; position < tasks.size(); position++) {
      Task task = tasks.get(position);
      switch (task.subject()) {
        case Task.Malformed(String message) ->
            rows.put(position, new BatchRow(task, TaskAnswer.error(message, Duration.ZERO)));
        case TaskQuery query -> {
          Job job = Job.of(query, limits, out);
          Optional<Journal.Entry> known = journal.find(job).filter(entry -> holds(entry, job));
          if (known.isPresent()) {
            rows.put(position, new BatchRow(task, known.get().answer()));
          } else {
            pending
                .computeIfAbsent(job.id(), _ -> new Pending(job, new ArrayList<>(1)))
                .positions()
                .add(position);
          }
        }
      }
    }
  }

  /**
   * Whether an answer from the journal can be reused. An error may have been the host's fault, and
   * other limits may decide what was unknown.
   */
  private boolean holds(Journal.Entry entry, Job job) {
    TaskAnswer answer = entry.answer();
    return !answer.isError()
        && (!answer.isUnknown() || entry.limits().equals(limits))
        && answer.saved().stream().allMatch(file -> Files.exists(out.resolve(file)))
        && stateOf(job).filter(entry.state()::equals).isPresent();
  }

  private Optional<String> stateOf(Job job) {
    return dependencies.stateOf(job.query()).map(state -> ContentDigest.of(buildStamp + state));
  }

  /** The state is taken after the check, when the cache already knows what GCC has read. */
  private void record(Job job, TaskAnswer answer, Journal journal, Listener listener) {
    String state = answer.isError() ? "" : stateOf(job).orElse("");
    record(job, answer, state, journal, listener);
  }

  private synchronized void record(
      Job job, TaskAnswer answer, String state, Journal journal, Listener listener) {
    Pending done = Objects.requireNonNull(pending.remove(job.id()));
    String name = tasks.get(done.positions().getFirst()).name();
    journal.append(job, new Journal.Entry(name, state, limits, answer));
    for (int position : done.positions()) {
      Task task = tasks.get(position);
      String located = task.origin() + ": " + answer.message();
      BatchRow row = new BatchRow(task, answer.isError() ? answer.saying(located) : answer);
      rows.put(position, row);
      listener.answered(row);
    }
  }

  private synchronized List<BatchRow> inOrder() {
    return rows.entrySet().stream()
        .sorted(Map.Entry.comparingByKey())
        .map(Map.Entry::getValue)
        .toList();
  }
}
