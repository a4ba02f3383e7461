package dev.cordon.check.engine;

import dev.cordon.check.verdict.Finding;
import dev.cordon.fuzz.CampaignStatus;
import java.time.Duration;

/** Hears, from any thread, how a long search goes. */
public interface SearchListener {
  SearchListener NONE = new SearchListener() {};

  /** A fault that the result will hold too, though perhaps with another input. */
  default void found(Finding finding, Duration after) {}

  /** Whether the user has heard enough, so that all searches should end with what they have. */
  default boolean wantsEnd() {
    return false;
  }

  /** Comes several times a second while a campaign runs. */
  default void running(String entry, CampaignStatus status) {}

  default void ended(String entry, CampaignStatus status) {}

  /** Something that the user should know, but that does not change the result. */
  default void notice(String message) {}
}
