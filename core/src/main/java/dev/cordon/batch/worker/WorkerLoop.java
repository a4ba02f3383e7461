package dev.cordon.batch.worker;

import dev.cordon.batch.Job;
import dev.cordon.batch.TaskAnswer;
import dev.cordon.json.JsonLine;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/** A worker's side of the conversation: a job on standard input, its reply on standard output. */
public final class WorkerLoop {
  /** The field of a reply that asks for the worker to be replaced. */
  static final String SPENT = "spent";

  /** Whether a worker can be trusted with another job. */
  public enum Health {
    FIT,
    /** The job may have left a thread or a process behind. */
    SPENT
  }

  /** What a worker has to say of a job. */
  public record Reply(TaskAnswer answer, Health health) {}

  private WorkerLoop() {}

  /**
   * Ends the process when standard input ends, even within a job, so that no worker is orphaned.
   */
  public static void serve(Function<Job, Reply> check) throws IOException {
    ExecutorService thread = Executors.newSingleThreadExecutor();
    WorkerHeap heap = new WorkerHeap();
    Thread.setDefaultUncaughtExceptionHandler(
        (_, fault) -> {
          System.err.println(fault);
          end(1);
        });
    try (BufferedReader jobs =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.US_ASCII))) {
      say(new JsonLine());
      for (String line = jobs.readLine(); line != null; line = jobs.readLine()) {
        Job job = Job.parse(line);
        thread.execute(
            () -> {
              Reply reply = check.apply(job);
              heap.shrinkIfGrown();
              say(lineOf(reply));
            });
      }
    } finally {
      end(0);
    }
  }

  private static JsonLine lineOf(Reply reply) {
    JsonLine line = reply.answer().addTo(new JsonLine());
    return reply.health() == Health.SPENT ? line.with(SPENT, 1) : line;
  }

  /** Native code may have left a line unfinished. */
  private static void say(JsonLine line) {
    System.out.print("\n" + line + "\n");
    System.out.flush();
  }

  private static void end(int status) {
    ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    Runtime.getRuntime().halt(status);
  }
}
