package dev.cordon.compare.host;

import java.time.Duration;
import java.util.List;

/**
 * How a command ended.
 *
 * @param output the end of its standard error, after its standard output if that was kept
 */
public record ProcessResult(int status, String output, Duration time) {
  /** The line that best says why a command failed. */
  public String complaint() {
    List<String> lines = output.lines().filter(line -> !line.isBlank()).toList();
    return lines.stream()
        .filter(line -> line.contains("error") || line.contains("cannot") || line.contains("ABORT"))
        .findFirst()
        .orElse(lines.isEmpty() ? "exit status " + status : lines.getLast())
        .strip();
  }
}
