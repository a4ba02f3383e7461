package dev.cordon.batch;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The sums over some rows. */
public record Tally(List<Row> rows) {
  public SortedMap<String, Tally> byFamily() {
    return rows.stream()
        .collect(
            Collectors.groupingBy(
                row -> row.task().family(),
                TreeMap::new,
                Collectors.collectingAndThen(Collectors.toList(), Tally::new)));
  }

  public long count(Predicate<Outcome> kind) {
    return rows.stream().map(Row::outcome).filter(kind).count();
  }

  public long count(Outcome outcome) {
    return count(each -> each == outcome);
  }

  public long expectedTrue() {
    return rows.stream().filter(row -> row.expected().equals("true")).count();
  }

  public long expectedFalse() {
    return rows.stream().filter(row -> row.expected().startsWith("false")).count();
  }

  public long score() {
    return rows.stream().mapToLong(row -> row.outcome().points()).sum();
  }

  public long bestScore() {
    return expectedTrue() * Outcome.RIGHT_TRUE.points()
        + expectedFalse() * Outcome.RIGHT_FALSE.points();
  }
}
