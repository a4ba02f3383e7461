package dev.cordon.compare.discovery;

import dev.cordon.compare.alarm.AlarmReader;
import dev.cordon.compare.executable.NativeCase;
import dev.cordon.compare.executable.NativeProgram;
import dev.cordon.compare.executable.NativeTool;
import dev.cordon.compare.executable.UnavailableException;
import dev.cordon.compare.host.HostProgram;
import dev.cordon.compare.host.ProcessResult;
import dev.cordon.compare.host.ScratchFolder;
import dev.cordon.property.Property;
import dev.cordon.property.Violation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An entry point as a native fuzzer sees it, and the fault that the fuzzer is to find. */
record NativeFuzzTarget(
    NativeTool tool,
    NativeProgram program,
    NativeCase entry,
    Violation fault,
    ScratchFolder scratch) {
  /** Both fuzzers start from one file of zeros, since AFL++ cannot start from none. */
  private static final int SEED_BYTES = 16;

  /** How long a fuzzer may take to start and stop, beyond its own limit. */
  private static final Duration GRACE = Duration.ofSeconds(30);

  /** Seeds of the fuzzers are positive, because libFuzzer takes zero for "any". */
  static long positive(long seed) {
    return Math.floorMod(seed, Integer.MAX_VALUE) + 1L;
  }

  static long wholeSeconds(Duration limit) {
    return Math.max(1, Math.ceilDiv(limit.toMillis(), 1000));
  }

  String executable() throws UnavailableException, IOException {
    String executable = program.executable(tool).toString();
    Optional<String> unsupplied = program.unsupplied(entry.input());
    if (unsupplied.isPresent()) {
      throw new UnavailableException(unsupplied.get());
    }
    return executable;
  }

  /** Makes a corpus folder, and returns the one file in it. */
  Path newSeed() throws IOException {
    return Files.write(scratch.newFolder("corpus").resolve("zeros"), new byte[SEED_BYTES]);
  }

  /** Runs a command with the case chosen. Leaks would distract from any other fault. */
  ProcessResult run(List<String> words, Map<String, String> further, Duration limit)
      throws UnavailableException, IOException {
    HostProgram usual = program.command(tool, entry, limit);
    Map<String, String> variables = new HashMap<>(usual.variables());
    boolean isLeak = fault.property() == Property.VALID_MEMTRACK;
    String options = ":abort_on_error=1:symbolize=0:detect_leaks=" + (isLeak ? 1 : 0);
    variables.merge("ASAN_OPTIONS", options, String::concat);
    variables.putAll(further);
    return scratch.runTool(new HostProgram(words, usual.folder(), variables, limit.plus(GRACE)));
  }

  /** Whether an input shows the fault in a fresh process, with nothing left from earlier runs. */
  boolean showsFault(Path input) throws UnavailableException, IOException {
    ProcessResult done = run(List.of(executable(), input.toString()), Map.of(), Duration.ZERO);
    return new AlarmReader(program.executable(tool), scratch)
        .read(done.output()).stream().anyMatch(alarm -> alarm.isAbout(fault));
  }
}
