package dev.cordon.compare.discovery;

import dev.cordon.compare.executable.UnavailableException;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

/** One searcher, set on one fault. */
interface Search {
  /** Starts from nothing, on one core, and stops at that fault. */
  Optional<Hit> trial(long seed, Duration limit) throws UnavailableException, IOException;
}
