package dev.cordon.entry.plan;

/** The first and the last index that a run gave an array. */
public record IndexBounds(long first, long last) {
  public long length() {
    return last < first ? 0 : last - first + 1;
  }
}
