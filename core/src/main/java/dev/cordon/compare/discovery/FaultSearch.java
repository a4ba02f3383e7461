package dev.cordon.compare.discovery;

import dev.cordon.compare.executable.UnavailableException;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

/** One search tool, set up to look for one fault. */
interface FaultSearch {
  /** Starts from nothing, on one core, and stops at that fault. */
  Optional<TimeToFault> trial(long seed, Duration limit) throws UnavailableException, IOException;
}
