package dev.cordon.check;

import dev.cordon.check.engine.SearchListener;
import dev.cordon.property.Doubt;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The moment at which the user wanted a search to end, if that has come. */
final class EarlyEnd {
  private static final Doubt DOUBT =
      new Doubt(Doubt.Reason.TIMEOUT, "the search was stopped early, by --first or an interrupt.");

  private final SearchListener listener;
  private volatile @Nullable Instant moment;

  EarlyEnd(SearchListener listener) {
    this.listener = listener;
  }

  boolean hasCome() {
    return listener.wantsEnd();
  }

  /** The deadline, or this moment if it is earlier. */
  Instant cutting(Instant deadline) {
    if (moment == null && hasCome()) {
      moment = Instant.now();
    }
    Instant early = moment;
    return early != null && early.isBefore(deadline) ? early : deadline;
  }

  /** Why work is unfinished that would otherwise have this doubt. */
  Doubt explaining(Doubt usual) {
    return hasCome() && usual.reason() == Doubt.Reason.TIMEOUT ? DOUBT : usual;
  }

  Doubt doubt() {
    return DOUBT;
  }
}
