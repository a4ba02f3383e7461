package dev.cordon.check.incremental;

import dev.cordon.ir.Location;
import dev.cordon.project.ContentDigest;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Lets the sentences of a kept verdict follow lines that have moved. In a template, the number of a
 * line is replaced by its position among the lines of the code.
 */
final class PlaceTemplates {
  private static final Pattern PLACE = Pattern.compile("([^\\s:(]+\\.\\w+):(\\d{1,9})\\b");
  private static final Pattern HOLE = Pattern.compile("\0(\\d{1,9})\0");
  private static final Pattern BARE_LINE = Pattern.compile("\\blines? \\d");

  private final List<Location> places;
  private boolean isExact;

  PlaceTemplates(List<Location> places) {
    this.places = places;
  }

  String templateOf(String sentence) {
    isExact |= BARE_LINE.matcher(sentence).find();
    return PLACE
        .matcher(sentence.replace('\0', ' '))
        .replaceAll(
            match -> {
              int line = Integer.parseInt(match.group(2));
              String file = match.group(1);
              for (int i = 0; i < places.size(); i++) {
                if (places.get(i).line() == line && places.get(i).file().endsWith(file)) {
                  return Matcher.quoteReplacement(file + ":\0" + i + "\0");
                }
              }
              isExact = true;
              return Matcher.quoteReplacement(match.group());
            });
  }

  String sentenceOf(String template) {
    return HOLE.matcher(template)
        .replaceAll(
            match -> {
              int position = Integer.parseInt(match.group(1));
              return position < places.size() ? Integer.toString(places.get(position).line()) : "?";
            });
  }

  /**
   * Empty, unless a sentence has a line that cannot follow; then a digest of where all lines are.
   */
  String anchor() {
    return isExact ? exactLines() : "";
  }

  boolean fits(String anchor) {
    return anchor.isEmpty() || anchor.equals(exactLines());
  }

  private String exactLines() {
    return ContentDigest.of(places.stream().map(Location::line).toList().toString());
  }
}
