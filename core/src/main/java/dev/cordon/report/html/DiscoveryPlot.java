package dev.cordon.report.html;

import static dev.cordon.report.html.Markup.tag;
import static dev.cordon.report.html.Markup.text;

import dev.cordon.compare.Comparison;
import dev.cordon.compare.discovery.SearchTool;
import dev.cordon.compare.discovery.TimeToFault;
import dev.cordon.compare.discovery.TrialResults;
import dev.cordon.json.Json;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Plots how many faults each searcher has found by a time, on average over its trials. */
final class DiscoveryPlot {
  private static final int LEFT = 60;
  private static final int RIGHT = 700;
  private static final int TOP = 15;
  private static final int BOTTOM = 290;
  private static final int MOST_TICKS = 8;
  private static final String CAPTION = "Time spent on each fault (logarithmic)";

  private final Comparison comparison;
  private final int faults;
  private final long lastMillisecond;
  private final List<Markup> shapes = new ArrayList<>();

  private DiscoveryPlot(Comparison comparison) {
    this.comparison = comparison;
    this.faults = comparison.searched().size();
    this.lastMillisecond = comparison.plan().time().toMillis();
  }

  static Markup of(Comparison comparison) {
    DiscoveryPlot plot = new DiscoveryPlot(comparison);
    plot.drawAxes();
    int legendAt = TOP + 20;
    for (SearchTool searcher : SearchTool.values()) {
      plot.drawCurve(searcher, legendAt);
      legendAt += 26;
    }
    return tag(
        "svg",
        Map.of("viewBox", "0 0 960 340", "role", "img", "aria-label", "Faults found over time"),
        plot.shapes.toArray(Markup[]::new));
  }

  private void drawAxes() {
    for (int count = 0; count <= faults; count += Math.ceilDiv(faults, MOST_TICKS)) {
      path("grid", "M" + LEFT + " " + y(count) + "H" + RIGHT);
      label(LEFT - 8, y(count) + 4, "end", Integer.toString(count));
    }
    for (long time = 1; time <= lastMillisecond; time *= 10) {
      path("grid", "M" + x(time) + " " + TOP + "V" + BOTTOM);
      label(x(time), BOTTOM + 18, "middle", time < 1000 ? time + " ms" : time / 1000 + " s");
    }
    label((LEFT + RIGHT) / 2, BOTTOM + 42, "middle", CAPTION);
    Map<String, ?> upright =
        Map.of("transform", "translate(18 150) rotate(-90)", "text-anchor", "middle");
    shapes.add(tag("text", upright, text("Faults found, mean of the trials")));
  }

  private void drawCurve(SearchTool searcher, int legendAt) {
    List<TrialResults.Made> made =
        comparison.searched().stream()
            .map(row -> row.discovery().get(searcher))
            .filter(TrialResults.Made.class::isInstance)
            .map(TrialResults.Made.class::cast)
            .toList();
    if (made.isEmpty()) {
      label(RIGHT + 20, legendAt + 4, "start", searcher.title() + ": unavailable");
      return;
    }
    StringBuilder steps = new StringBuilder("M" + LEFT + " " + BOTTOM);
    List<Duration> times =
        made.stream()
            .flatMap(each -> each.hits().stream())
            .map(TimeToFault::time)
            .sorted()
            .toList();
    for (int found = 1; found <= times.size(); found++) {
      double mean = (double) found / comparison.plan().count();
      steps.append("H" + x(times.get(found - 1).toMillis()) + "V" + y(mean));
    }
    String style = "curve " + Json.word(searcher);
    path(style, steps + "H" + RIGHT);
    path(style, "M" + (RIGHT + 20) + " " + legendAt + "h36");
    label(RIGHT + 64, legendAt + 4, "start", searcher.title());
  }

  private void path(String style, String course) {
    shapes.add(tag("path", Map.of("class", style, "d", course)));
  }

  private void label(long x, long y, String anchor, String words) {
    shapes.add(tag("text", Map.of("x", x, "y", y, "text-anchor", anchor), text(words)));
  }

  private long x(long milliseconds) {
    double share =
        Math.log((double) Math.max(milliseconds, 1)) / Math.log((double) lastMillisecond);
    return LEFT + Math.round(share * (RIGHT - LEFT));
  }

  private long y(double count) {
    return BOTTOM - Math.round(count / faults * (BOTTOM - TOP));
  }
}
