package dev.cordon.batch.worker;

import dev.cordon.batch.TaskLimits;
import dev.cordon.project.Installation;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * How to start a worker on this machine.
 *
 * @param libraryPath holds the native solver
 */
public record WorkerCommand(String classPath, String libraryPath, Path home) {
  private static final String MAIN_CLASS = "dev.cordon.cli.BatchWorker";

  /** What the JVM takes besides its heap, at least. */
  private static final long OVERHEAD_MEGABYTES = 150;

  /** Most tasks are short, so optimising pays only for code that is very hot. */
  private static final List<String> LATE_OPTIMISATION =
      List.of(
          "-XX:Tier4InvocationThreshold=200000",
          "-XX:Tier4MinInvocationThreshold=20000",
          "-XX:Tier4CompileThreshold=400000",
          "-XX:Tier4BackEdgeThreshold=400000");

  /** Makes the JVM return the memory that one task needed, on the heap or for the solver. */
  private static final List<String> GIVING_BACK =
      List.of(
          "-XX:TrimNativeHeapInterval=5000", "-XX:MaxHeapFreeRatio=50", "-XX:-ShrinkHeapInSteps");

  /** A worker of the same code as this process. */
  public static WorkerCommand likeThisProcess() {
    return new WorkerCommand(
        System.getProperty("java.class.path"),
        System.getProperty("java.library.path"),
        Installation.current().home());
  }

  ProcessBuilder builder(TaskLimits limits) {
    long heap = Math.min(limits.megabytes() * 3 / 4, limits.megabytes() - OVERHEAD_MEGABYTES);
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:+UseSerialGC", "-Xms128m", "-XX:NewSize=64m", "-Xmx" + heap + "m"));
    command.addAll(List.of("-XX:-UsePerfData", "-XX:-DontCompileHugeMethods", "-Xlog:disable"));
    command.addAll(List.of("-XX:+SuppressFatalErrorMessage", "-XX:-CreateCoredumpOnCrash"));
    command.addAll(LATE_OPTIMISATION);
    command.addAll(GIVING_BACK);
    command.add("--enable-native-access=ALL-UNNAMED");
    command.addAll(List.of("--add-exports", "java.base/jdk.internal.misc=ALL-UNNAMED"));
    for (String own : ManagementFactory.getRuntimeMXBean().getInputArguments()) {
      if (own.startsWith("-XX:AOTCache=") || own.startsWith("-XX:TieredStopAtLevel=")) {
        command.add(own);
      }
    }
    command.addAll(List.of("-Dcordon.home=" + home, "-Djava.library.path=" + libraryPath));
    command.addAll(List.of("-cp", classPath, MAIN_CLASS));
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    // The JVM takes the encoding of file names from the locale.
    builder.environment().put("LC_ALL", "C.UTF-8");
    // Each task has new threads, and each of those would else get an arena that never shrinks.
    builder.environment().put("MALLOC_ARENA_MAX", "1");
    return builder;
  }
}
