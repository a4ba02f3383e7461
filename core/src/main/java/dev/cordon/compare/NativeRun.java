package dev.cordon.compare;

import dev.cordon.compare.alarm.Alarm;
import dev.cordon.compare.alarm.AlarmReader;
import dev.cordon.compare.executable.NativeCase;
import dev.cordon.compare.executable.NativeProgram;
import dev.cordon.compare.executable.NativeTool;
import dev.cordon.compare.executable.UnavailableException;
import dev.cordon.compare.host.ProcessResult;
import dev.cordon.compare.host.ScratchFolder;
import dev.cordon.property.Violation;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * One run of a case under a native detector.
 *
 * @param output the detector's own report, among what the program wrote to standard error
 * @param obstacle why the lack of a report would not mean that the detector missed a fault
 */
public record NativeRun(String output, List<Alarm> alarms, Optional<String> obstacle) {
  private static final String STARTED = "cordon: the driver has started\n";
  private static final String STOPPED = "cordon: the driver stops at ";

  static NativeRun of(
      NativeProgram program,
      NativeTool tool,
      NativeCase chosen,
      ScratchFolder scratch,
      Duration limit)
      throws UnavailableException, IOException {
    ProcessResult done = scratch.runProgram(program.command(tool, chosen, limit));
    List<Alarm> alarms = new AlarmReader(program.executable(tool), scratch).read(done.output());
    return new NativeRun(
        done.output().replace(STARTED, ""),
        alarms,
        obstacle(done, limit).or(() -> program.unsupplied(chosen.input())));
  }

  public Optional<Alarm> alarmAbout(Violation fault) {
    return alarms.stream().filter(alarm -> alarm.isAbout(fault)).findFirst();
  }

  private static Optional<String> obstacle(ProcessResult done, Duration limit) {
    for (String line : done.output().lines().toList()) {
      if (line.startsWith(STOPPED)) {
        return Optional.of("a native run stops at " + line.substring(STOPPED.length()));
      }
      if (line.contains("LeakSanitizer has encountered a fatal error")
          || line.contains("hard rss limit exhausted")) {
        return Optional.of(line.strip());
      }
    }
    if (done.time().compareTo(limit) >= 0) {
      return Optional.of("the native run had not ended when the time was up");
    }
    return done.output().contains(STARTED)
        ? Optional.empty()
        : Optional.of("the native run failed: " + done.complaint());
  }
}
