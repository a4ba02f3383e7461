package dev.cordon.compare.alarm;

import dev.cordon.compare.host.HostProgram;
import dev.cordon.compare.host.ScratchFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the reports in a run's output, and places them by the executable's own line table. */
public record AlarmReader(Path executable, ScratchFolder scratch) {
  private static final int MOST_ALARMS = 200;
  private static final int MOST_FRAMES = 32;
  private static final int LONGEST_LINE = 2000;

  private static final Pattern FRAME =
      Pattern.compile("^(?:\\s+#\\d+|==\\d+==\\s+(?:at|by)) (0x\\p{XDigit}+)");
  private static final Pattern ADA_PLACE = Pattern.compile("([^\\s/:\0]+\\.ad[bs]):(\\d{1,9})");
  private static final Pattern LIBRARY_FILE = Pattern.compile("[agis]-.*");
  private static final Pattern TABLE_ENTRY = Pattern.compile("^(/.*):(\\d+)(?: \\(disc.*)?$");

  private record Report(AlarmPatterns.Headline headline, List<String> stack) {}

  public List<Alarm> read(String output) throws IOException {
    List<Report> reports = reportsIn(output);
    Map<String, SourceLine> lines =
        linesAt(reports.stream().flatMap(report -> report.stack().stream()).distinct().toList());
    List<Alarm> alarms = new ArrayList<>();
    for (Report report : reports) {
      String text = report.headline().text();
      Optional<SourceLine> place =
          text.startsWith(AlarmPatterns.RAISED)
              ? placeInMessage(text)
              : report.stack().stream().filter(lines::containsKey).findFirst().map(lines::get);
      alarms.add(new Alarm(text, report.headline().properties(), place));
    }
    return alarms;
  }

  /** Only the first stack after a headline counts; later ones tell the object's history. */
  private static List<Report> reportsIn(String output) {
    List<Report> reports = new ArrayList<>();
    List<String> stack = null;
    for (String line : output.lines().filter(each -> each.length() <= LONGEST_LINE).toList()) {
      Matcher frame = FRAME.matcher(line);
      if (frame.find()) {
        if (stack != null && stack.size() < MOST_FRAMES) {
          stack.add(frame.group(1));
        }
        continue;
      }
      Optional<AlarmPatterns.Headline> headline = AlarmPatterns.in(line);
      if (headline.isPresent() && reports.size() < MOST_ALARMS) {
        stack = new ArrayList<>();
        reports.add(new Report(headline.get(), stack));
      } else if (stack != null && !stack.isEmpty()) {
        stack = null;
      }
    }
    return reports;
  }

  private static Optional<SourceLine> placeInMessage(String message) {
    return ADA_PLACE
        .matcher(message)
        .results()
        .findFirst()
        .filter(at -> !LIBRARY_FILE.matcher(at.group(1)).matches())
        .map(at -> new SourceLine(Path.of(at.group(1)), Integer.parseInt(at.group(2))));
  }

  /** The lines of those addresses that lie in the user's own code. */
  private Map<String, SourceLine> linesAt(List<String> addresses) throws IOException {
    Map<String, SourceLine> lines = new HashMap<>();
    if (addresses.isEmpty()) {
      return lines;
    }
    List<String> words = new ArrayList<>(List.of("addr2line", "-e", executable.toString()));
    words.addAll(addresses);
    HostProgram command = new HostProgram(words, scratch.folder(), Map.of(), Duration.ofMinutes(1));
    List<String> answers =
        scratch
            .runTool(command)
            .output()
            .lines()
            .filter(line -> !line.startsWith("addr2line:"))
            .toList();
    for (int i = 0; i < Math.min(addresses.size(), answers.size()); i++) {
      Matcher entry = TABLE_ENTRY.matcher(answers.get(i));
      if (entry.matches() && isUsers(Path.of(entry.group(1)))) {
        lines.put(
            addresses.get(i),
            new SourceLine(Path.of(entry.group(1)), Integer.parseInt(entry.group(2))));
      }
    }
    return lines;
  }

  private boolean isUsers(Path file) {
    return Files.exists(file)
        && !file.startsWith(scratch.folder())
        && !file.toString().contains("/adainclude/");
  }
}
