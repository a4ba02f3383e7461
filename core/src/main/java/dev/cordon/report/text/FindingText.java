package dev.cordon.report.text;

import dev.cordon.check.verdict.Finding;
import dev.cordon.property.Violation;
import dev.cordon.property.Violation.Place;
import dev.cordon.report.baseline.FilteredResult;
import dev.cordon.report.format.Palette;
import dev.cordon.report.format.Printable;
import dev.cordon.report.source.SourceExcerpt;
import dev.cordon.report.source.SourceLines;
import dev.cordon.report.source.TraceStep;
import dev.cordon.report.source.WorkingDirectory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes one finding for a person, with all that it takes to fix the fault. */
public final class FindingText {
  private static final int INNERMOST_CALLERS = 12;
  private static final int OUTERMOST_CALLERS = 4;
  private static final int MOST_VALUES = 12;
  private static final int MOST_ENTRIES = 5;
  private static final int LONGEST_VALUE = 200;

  private final WorkingDirectory directory;
  private final Palette palette;
  private final SourceLines sources;

  FindingText(WorkingDirectory directory, Palette palette) {
    this.directory = directory;
    this.palette = palette;
    this.sources = new SourceLines(directory);
  }

  String of(Finding finding, Optional<Path> saved) {
    return of(finding, saved, List.of());
  }

  /** {@code others} are the further entry points that reach the same fault. */
  String of(Finding finding, Optional<Path> saved, List<String> others) {
    Violation violation = finding.violation();
    Place place = violation.place();
    String indent = " ".repeat(Integer.toString(place.line()).length());
    String bar = indent + palette.margin(" |");
    StringBuilder text = new StringBuilder();
    text.append(palette.bad("error[" + violation.kind().id() + "]"))
        .append(": " + Printable.line(violation.message()))
        .append(" (" + violation.property().id() + ", CWE-" + violation.cwe() + ")\n");
    String column = place.column() > 0 ? ":" + place.column() : "";
    text.append(indent + palette.margin("--> "))
        .append(Printable.line(position(place) + column + function(place)) + "\n");
    List<String> notes = notes(finding, saved);
    if (!others.isEmpty()) {
      String rest =
          others.size() > MOST_ENTRIES ? " and " + (others.size() - MOST_ENTRIES) + " more" : "";
      notes.add(
          "also reached from "
              + String.join(", ", others.subList(0, Math.min(others.size(), MOST_ENTRIES)))
              + rest);
    }
    Optional<SourceExcerpt> excerpt = SourceExcerpt.at(place, sources);
    if (excerpt.isPresent()) {
      String label = ("^ " + Printable.line(violation.detail())).stripTrailing();
      text.append(bar + "\n")
          .append(palette.margin(place.line() + " | ") + excerpt.get().text() + "\n")
          .append(bar + " ".repeat(excerpt.get().caret() + 1) + palette.bad(label) + "\n");
    } else if (!violation.detail().isEmpty()) {
      notes.addFirst(violation.detail());
    }
    if (!notes.isEmpty()) {
      text.append(bar + "\n");
    }
    for (String note : notes) {
      List<String> lines =
          note.startsWith("calls:\n") || note.startsWith("schedule:\n")
              ? note.lines().toList()
              : List.of(note);
      text.append(indent + palette.margin(" = ") + Printable.line(lines.getFirst()) + "\n");
      for (String line : lines.subList(1, lines.size())) {
        text.append(
            indent
                + "       "
                + Printable.abridged(Printable.line(line), 2 * LONGEST_VALUE)
                + "\n");
      }
    }
    return text.toString();
  }

  /** The place as {@code file:line}. */
  String position(Place place) {
    return directory.shorten(place.file()) + ":" + place.line();
  }

  /** The input on one line; the saved finding has whatever is cut here. */
  public static String input(Finding finding) {
    List<String> values = new ArrayList<>();
    for (Map.Entry<String, String> value : finding.shownInput().entrySet()) {
      if (values.size() == MOST_VALUES) {
        values.add("and " + (finding.shownInput().size() - MOST_VALUES) + " more");
        break;
      }
      values.add(
          value.getKey() + finding.binder() + Printable.abridged(value.getValue(), LONGEST_VALUE));
    }
    return String.join(", ", values);
  }

  public static String replayCommand(Path saved, WorkingDirectory directory) {
    return "cordon replay " + shellWord(directory.shorten(saved.toString()));
  }

  private List<String> notes(Finding finding, Optional<Path> saved) {
    List<String> notes = new ArrayList<>();
    for (Violation.Event event : finding.violation().history()) {
      notes.add(event.what() + " at " + position(event.place()) + function(event.place()));
    }
    notes.addAll(callers(finding.violation().stack()));
    if (!finding.sequence().isEmpty()) {
      notes.add("calls:\n" + String.join("\n", statements(finding.sequence())));
    }
    if (!finding.violation().schedule().isEmpty()) {
      notes.add(schedule(finding.violation()));
    }
    if (!finding.shownInput().isEmpty()) {
      notes.add("input: " + input(finding));
    }
    for (String premise : FilteredResult.premises(finding)) {
      notes.add("depends on an assumption: " + premise);
    }
    if (saved.isPresent()) {
      notes.add("replay: " + replayCommand(saved.get(), directory));
    }
    return notes;
  }

  private String schedule(Violation violation) {
    StringBuilder lines = new StringBuilder("schedule:\n");
    for (TraceStep step : TraceStep.switches(violation)) {
      lines.append(Printable.line(step.what() + " at " + position(step.place())) + "\n");
    }
    return lines + violation.schedule().getLast().what();
  }

  /** A statement that is repeated takes one line. */
  private static List<String> statements(List<String> sequence) {
    List<String> lines = new ArrayList<>();
    for (int next = 0; next < sequence.size(); ) {
      int first = next++;
      while (next < sequence.size() && sequence.get(next).equals(sequence.get(first))) {
        next++;
      }
      lines.add(
          sequence.get(first) + (next - first == 1 ? "" : "    (" + (next - first) + " times)"));
    }
    return lines;
  }

  /** Direct recursion takes one line, and the middle of a stack that is still long is left out. */
  private List<String> callers(List<Place> stack) {
    List<String> lines = new ArrayList<>();
    int next = 1;
    while (next < stack.size()) {
      String caller = caller(stack.get(next));
      int first = next++;
      while (next < stack.size() && caller(stack.get(next)).equals(caller)) {
        next++;
      }
      lines.add(next - first == 1 ? caller : caller + ", " + (next - first) + " times");
    }
    if (lines.size() > INNERMOST_CALLERS + OUTERMOST_CALLERS + 1) {
      List<String> middle = lines.subList(INNERMOST_CALLERS, lines.size() - OUTERMOST_CALLERS);
      middle.clear();
      middle.add("... (the stack has " + stack.size() + " frames)");
    }
    return lines;
  }

  private String caller(Place place) {
    return "called from " + place.function() + " (" + position(place) + ")";
  }

  private static String function(Place place) {
    return place.function().isEmpty() ? "" : " in " + place.function();
  }

  private static String shellWord(String path) {
    String word = path.startsWith("-") ? "./" + path : path;
    for (int i = 0; i < word.length(); i++) {
      if (!Character.isLetterOrDigit(word.charAt(i)) && "/._-".indexOf(word.charAt(i)) < 0) {
        return "'" + word.replace("'", "'\\''") + "'";
      }
    }
    return word;
  }
}
