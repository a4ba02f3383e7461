package dev.cordon.jit;

/** How a run ended. */
public enum RunEnding {
  /** The program exited or aborted, and nothing was noticed. */
  OK,
  /** An assumption did not hold. */
  DISCARDED,
  /** A property seems to be violated. */
  SUSPECTED,
  /** The step budget ran out. */
  HANG,
  /** The depth or memory budget ran out. */
  EXHAUSTED,
  /** The run would start a thread, which only the interpreter can. */
  THREADED,
  /** The run reached something that is missing or not supported. */
  GAVE_UP
}
