package dev.cordon.compare.discovery;

import java.util.List;

/** How one searcher did on one fault. */
public sealed interface Trials {
  /** It could not be tried. */
  record Unavailable(String reason) implements Trials {}

  /** It was tried so often, and these trials found the fault. */
  record Made(int count, List<Hit> hits) implements Trials {
    /** Over the hits, of which there is at least one. */
    public Spread milliseconds() {
      return Spread.of(hits.stream().mapToLong(hit -> hit.time().toMillis()));
    }

    /** Over the hits, of which there is at least one. */
    public Spread executions() {
      return Spread.of(hits.stream().mapToLong(Hit::executions));
    }
  }
}
