package dev.cordon.check.engine;

import dev.cordon.check.verdict.Finding;
import dev.cordon.fuzz.Status;
import java.time.Duration;

/** Hears, from any thread, how a long search goes. */
public interface Observer {
  Observer NONE = new Observer() {};

  /** A fault that the result will hold too, though perhaps with another input. */
  default void found(Finding finding, Duration after) {}

  /** Comes several times a second while a campaign runs. */
  default void running(String entry, Status status) {}

  default void ended(String entry, Status status) {}

  /** Something that the user should know, but that does not change the result. */
  default void notice(String message) {}
}
