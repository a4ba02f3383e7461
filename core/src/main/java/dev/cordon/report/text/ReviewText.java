package dev.cordon.report.text;

import dev.cordon.property.Violation.Place;
import dev.cordon.report.baseline.Review;
import dev.cordon.report.baseline.Review.Item;
import dev.cordon.report.baseline.Review.Weight;
import dev.cordon.report.format.Printable;
import dev.cordon.report.source.WorkingDirectory;
import java.util.List;

/** The findings of a search for a person: the weighty ones in full, and a line for each other. */
record ReviewText(Review review, FindingText findingText, WorkingDirectory directory) {
  /** So few faults bury nothing, even in full. */
  private static final int FEW_FAULTS = 5;

  String findings() {
    StringBuilder text = new StringBuilder(inFull(Weight.FIRM));
    if (review.result().entries().size() == 1
        || review.faults(Weight.ASSUMING).size() <= FEW_FAULTS) {
      text.append(inFull(Weight.ASSUMING));
    } else {
      text.append(
          inBrief(
              Weight.ASSUMING,
              "Depending on an assumption about arguments",
              "; --entry NAME shows them in full"));
    }
    return text.append(inBrief(Weight.KNOWN, "In the baseline", ""))
        .append(inBrief(Weight.SUPPRESSED, "Suppressed", ""))
        .toString();
  }

  /** Explains an exit code that differs from the verdict's. */
  String tally() {
    int known = review.faults(Weight.KNOWN).size();
    int suppressed = review.faults(Weight.SUPPRESSED).size();
    int open = review.faults().size() - known - suppressed;
    if (review.screen().baseline().isPresent()) {
      return "Faults: " + open + " new, " + known + " known, " + suppressed + " suppressed\n";
    }
    return suppressed > 0 ? "Faults: " + open + " open, " + suppressed + " suppressed\n" : "";
  }

  private String inFull(Weight weight) {
    StringBuilder text = new StringBuilder();
    for (Item item : review.items()) {
      if (item.weight() == weight) {
        text.append(findingText.of(item.finding(), item.saved())).append('\n');
      }
    }
    return text.toString();
  }

  private String inBrief(Weight weight, String heading, String advice) {
    List<List<Item>> faults = review.faults(weight);
    if (faults.isEmpty()) {
      return "";
    }
    StringBuilder text = new StringBuilder(heading + " (" + faults.size() + ")" + advice + ":\n");
    for (List<Item> fault : faults) {
      text.append("  " + Printable.line(line(fault)) + "\n");
    }
    return text.append('\n').toString();
  }

  private String line(List<Item> fault) {
    Item item = fault.getFirst();
    Place place = item.violation().place();
    StringBuilder line = new StringBuilder(item.violation().kind().id());
    line.append(" at " + findingText.position(place) + ", from " + item.finding().entry());
    if (fault.size() > 1) {
      line.append(" and " + (fault.size() - 1) + " more");
    }
    if (item.suppression().isPresent()) {
      line.append(": " + item.suppression().get().justification());
    } else if (item.saved().isPresent()) {
      line.append(" (" + directory.shorten(item.saved().get().toString()) + ")");
    }
    return line.toString();
  }
}
