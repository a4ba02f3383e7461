package dev.cordon.compare.discovery;

import java.util.List;

/** How one searcher did on one fault. */
public sealed interface TrialResults {
  /** It could not be tried. */
  record Unavailable(String reason) implements TrialResults {}

  /** It was tried so often, and these trials found the fault. */
  record Made(int count, List<TimeToFault> hits) implements TrialResults {
    /** Over the hits, of which there is at least one. */
    public MedianAndRange milliseconds() {
      return MedianAndRange.of(hits.stream().mapToLong(hit -> hit.time().toMillis()));
    }

    /** Over the hits, of which there is at least one. */
    public MedianAndRange executions() {
      return MedianAndRange.of(hits.stream().mapToLong(TimeToFault::executions));
    }
  }
}
