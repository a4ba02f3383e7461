package dev.cordon.proof;

import dev.cordon.proof.shape.BlockFamilies.Grouping;
import dev.cordon.proof.shape.SegmentLengths;
import java.time.Duration;
import java.util.List;

/**
 * The precision of the abstraction in one proof attempt.
 *
 * @param variants how many invariants of one heap shape are kept apart because their constants
 *     differ
 * @param librarySplits how often a library function or a driver may fork a path before its loops
 *     are cut like those of the program
 */
record Precision(
    int variants,
    SegmentLengths.Detail lengths,
    Grouping grouping,
    Recursion recursion,
    Strings strings,
    int librarySplits,
    Duration queryLimit) {
  /** In the order in which they are tried. */
  static final List<Precision> RISING =
      List.of(
          new Precision(
              3,
              SegmentLengths.Detail.NONE,
              Grouping.BY_SHAPE,
              Recursion.SUMMARISED,
              Strings.APPROXIMATE,
              3,
              Duration.ofSeconds(2)),
          new Precision(
              8,
              SegmentLengths.Detail.PARITY,
              Grouping.BY_USE,
              Recursion.SUMMARISED,
              Strings.EXACT,
              12,
              Duration.ofSeconds(6)),
          new Precision(
              40,
              SegmentLengths.Detail.EXACT,
              Grouping.NEVER,
              Recursion.UNROLLED,
              Strings.EXACT,
              1_000,
              Duration.ofSeconds(6)));

  enum Strings {
    /**
     * Over-approximates a search in a long string: it may end at any character that matches, not
     * only the first.
     */
    APPROXIMATE,
    EXACT
  }

  enum Recursion {
    SUMMARISED,
    /** Every call is followed, which is exact where the depth is bounded. */
    UNROLLED
  }
}
