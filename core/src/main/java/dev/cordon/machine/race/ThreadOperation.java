package dev.cordon.machine.race;

/** What a thread does to some bytes, as far as other threads are concerned. */
public record ThreadOperation(Kind kind, Exposure exposure) {
  /** Which operations do not commute. */
  public enum Kind {
    READ,
    WRITE,
    LOCK,
    UNLOCK
  }

  /** How readily an operation takes part in a data race, the least first. */
  public enum Exposure {
    /** The library's own business. */
    INTERNAL,
    ATOMIC,
    PLAIN
  }

  public boolean isInternal() {
    return exposure == Exposure.INTERNAL;
  }

  /** Whether their order matters. */
  public boolean conflictsWith(ThreadOperation other) {
    return kind == Kind.WRITE
        || other.kind == Kind.WRITE
        || (kind == Kind.LOCK && other.kind == Kind.LOCK);
  }

  /** Whether it is a fault for two conflicting operations to be unordered. */
  public boolean mayRaceWith(ThreadOperation other) {
    return !isInternal()
        && !other.isInternal()
        && (exposure == Exposure.PLAIN || other.exposure == Exposure.PLAIN);
  }

  /** Whether all that conflicts or races with the other does so with this too. */
  boolean subsumes(ThreadOperation other) {
    return (kind == other.kind || kind == Kind.WRITE) && exposure.compareTo(other.exposure) >= 0;
  }
}
