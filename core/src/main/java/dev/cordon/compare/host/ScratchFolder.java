package dev.cordon.compare.host;

import dev.cordon.project.Scratch;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** A temporary folder and the processes that work in it. Closing, or Ctrl-C, ends them all. */
public final class ScratchFolder implements AutoCloseable {
  private static final long LARGEST_FILE = 256 << 20;
  private static final int KEPT_OUTPUT = 1 << 20;

  private final Path folder;
  private final DescendantProcesses descendants;
  private final Thread onShutdown = new Thread(this::dispose);
  private boolean isDisposed;

  public ScratchFolder() throws IOException {
    folder = Scratch.newFolder();
    descendants = new DescendantProcesses(folder.toString());
    Runtime.getRuntime().addShutdownHook(onShutdown);
  }

  public Path folder() {
    return folder;
  }

  public synchronized Path newFolder(String purpose) throws IOException {
    awaitExitIfDisposed();
    return Files.createTempDirectory(folder, purpose + "-");
  }

  /** Runs a tool, and keeps all that it says. */
  public ProcessResult runTool(HostProgram command) throws IOException {
    return run(
        command, new ProcessBuilder().redirectErrorStream(true), ProcessBuilder::redirectOutput);
  }

  /** Runs the user's program, whose standard output goes nowhere. */
  public ProcessResult runProgram(HostProgram command) throws IOException {
    ProcessBuilder builder = new ProcessBuilder().redirectOutput(ProcessBuilder.Redirect.DISCARD);
    return run(command, builder, ProcessBuilder::redirectError);
  }

  @Override
  public void close() {
    dispose();
    try {
      Runtime.getRuntime().removeShutdownHook(onShutdown);
    } catch (IllegalStateException _) {
      awaitExitIfDisposed();
    }
  }

  private ProcessResult run(
      HostProgram command, ProcessBuilder builder, BiConsumer<ProcessBuilder, File> redirect)
      throws IOException {
    File log = folder.resolve("output").toFile();
    redirect.accept(builder, log);
    builder.command(limited(command)).directory(command.folder().toFile());
    builder.redirectInput(new File("/dev/null"));
    builder.environment().putAll(command.variables());
    builder.environment().put("LC_ALL", "C");
    builder.environment().put("TMPDIR", folder.toString());
    descendants.mark(builder);
    long start = System.nanoTime();
    int status = start(builder).onExit().join().exitValue();
    Duration time = Duration.ofNanos(System.nanoTime() - start);
    synchronized (this) {
      awaitExitIfDisposed();
      descendants.end();
      return new ProcessResult(status, tailOf(log), time);
    }
  }

  private synchronized Process start(ProcessBuilder builder) throws IOException {
    awaitExitIfDisposed();
    return builder.start();
  }

  /** The limit on time holds even if Cordon itself is killed. */
  private static List<String> limited(HostProgram command) {
    List<String> words = new ArrayList<>();
    words.addAll(
        List.of("timeout", "--signal=KILL", Math.max(command.limit().toMillis(), 1) / 1e3 + "s"));
    words.addAll(List.of("prlimit", "--core=0", "--fsize=" + LARGEST_FILE, "--"));
    words.addAll(command.words());
    return words;
  }

  private static String tailOf(File log) throws IOException {
    try (InputStream in = new FileInputStream(log)) {
      in.skipNBytes(Math.max(0, log.length() - KEPT_OUTPUT));
      return new String(in.readNBytes(KEPT_OUTPUT), StandardCharsets.UTF_8);
    }
  }

  /** Only the end of the JVM disposes of a scratch folder that is still in use. */
  private synchronized void awaitExitIfDisposed() {
    while (isDisposed) {
      try {
        wait();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new IllegalStateException(e);
      }
    }
  }

  private synchronized void dispose() {
    if (!isDisposed) {
      isDisposed = true;
      descendants.end();
      Scratch.delete(folder);
    }
  }
}
