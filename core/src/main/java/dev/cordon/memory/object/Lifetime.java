package dev.cordon.memory.object;

/** Whether an object is live, or how it ended. */
public enum Lifetime {
  LIVE,
  FREED,
  OUT_OF_SCOPE,
  RETURNED
}
