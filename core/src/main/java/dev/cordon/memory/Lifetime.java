package dev.cordon.memory;

/** Whether an object is live, or how it ended. */
public enum Lifetime {
  LIVE,
  FREED,
  OUT_OF_SCOPE,
  RETURNED
}
