package dev.cordon.batch;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The sums over some rows. */
public record BatchTotals(List<BatchRow> rows) {
  public SortedMap<String, BatchTotals> byFamily() {
    return rows.stream()
        .collect(
            Collectors.groupingBy(
                row -> row.task().family(),
                TreeMap::new,
                Collectors.collectingAndThen(Collectors.toList(), BatchTotals::new)));
  }

  public long count(Predicate<TaskOutcome> kind) {
    return rows.stream().map(BatchRow::outcome).filter(kind).count();
  }

  public long count(TaskOutcome outcome) {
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
    return expectedTrue() * TaskOutcome.RIGHT_TRUE.points()
        + expectedFalse() * TaskOutcome.RIGHT_FALSE.points();
  }
}
