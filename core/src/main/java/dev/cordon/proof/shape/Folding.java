package dev.cordon.proof.shape;

/**
 * How much a list's summary keeps.
 *
 * @param isCounted whether its length is a number that facts can speak of
 * @param kinds how many prototypes of one shape are kept apart because their bytes differ
 * @param tail how many blocks at the end of a list are never folded
 */
public record Folding(SegmentLengths.Detail lengths, boolean isCounted, int kinds, int tail) {
  public static Folding keeping(SegmentLengths.Detail lengths) {
    return new Folding(lengths, false, 1, 0);
  }
}
