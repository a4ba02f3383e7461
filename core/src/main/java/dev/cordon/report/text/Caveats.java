package dev.cordon.report.text;

import dev.cordon.check.result.CheckResult;
import dev.cordon.check.result.UnknownFunction;
import dev.cordon.property.Doubt;
import dev.cordon.report.format.Palette;
import dev.cordon.report.format.Printable;
import java.util.ArrayList;
import java.util.List;

/** The lines of the text report that say what a verdict rests on, and what it leaves open. */
public final class Caveats {
  private static final int MOST_DOUBTS_OF_A_REASON = 10;
  private static final int MOST_SENTENCES = 20;

  private Caveats() {}

  static String of(CheckResult result, Palette palette) {
    StringBuilder text = new StringBuilder(lines("proved", result.invariants(), MOST_SENTENCES));
    text.append(assumptions(result));
    List<Doubt> doubts = result.doubts();
    for (Doubt.Reason reason : Doubt.Reason.values()) {
      List<String> explanations = new ArrayList<>();
      for (Doubt doubt : doubts) {
        if (doubt.reason() == reason && doubt.function().isEmpty()) {
          explanations.add(doubt.explanation());
        }
      }
      String heading = palette.doubtful("incomplete[" + reason.id() + "]");
      text.append(lines(heading, explanations, MOST_DOUBTS_OF_A_REASON));
      if (reason == Doubt.Reason.MISSING_FUNCTION) {
        text.append(lines(heading, unknownFunctions(result), Integer.MAX_VALUE));
      }
    }
    return text.toString();
  }

  /** One line for each, however many places call it. */
  public static List<String> unknownFunctions(CheckResult result) {
    List<String> lines = new ArrayList<>();
    for (UnknownFunction function : UnknownFunction.in(result)) {
      int places = function.explanations().size();
      int entries = function.entries().size();
      lines.add(
          function.explanations().getFirst()
              + (places > 1 ? " Paths end at " + places + " calls of it." : "")
              + (entries > 1 ? " It holds up " + entries + " entry points." : ""));
    }
    return lines;
  }

  /** Those about the arguments of one entry point among several can run into the thousands. */
  private static String assumptions(CheckResult result) {
    List<String> general = new ArrayList<>();
    List<String> particular = new ArrayList<>();
    for (String assumption : result.assumptions()) {
      boolean isParticular = result.entries().size() > 1 && assumption.startsWith("in ");
      (isParticular ? particular : general).add(assumption);
    }
    if (particular.size() > MOST_SENTENCES) {
      particular.clear();
      general.add(
          "Pointer arguments have the sizes that their declarations and names suggest."
              + " --entry NAME states them for one entry point, and --format json for all.");
    }
    general.addAll(particular);
    return lines("assumed", general, general.size());
  }

  private static String lines(String heading, List<String> sentences, int most) {
    StringBuilder text = new StringBuilder();
    for (String sentence : sentences.subList(0, Math.min(sentences.size(), most))) {
      text.append(heading + ": " + Printable.line(sentence) + "\n");
    }
    if (sentences.size() > most) {
      text.append(heading + ": " + (sentences.size() - most) + " more; see --format json\n");
    }
    return text.toString();
  }
}
