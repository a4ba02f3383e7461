package dev.cordon.fuzz.sample;

/** What a run takes under one label, or from one stream. */
public abstract class Track {
  /** In a sequence of calls, the number of the call that takes it; otherwise zero. */
  int call;

  public int call() {
    return call;
  }
}
