package dev.cordon.proof;

import dev.cordon.proof.shape.BlockFamilies.Grouping;
import dev.cordon.proof.shape.SegmentLengths;
import java.time.Duration;
import java.util.List;

/**
 * How much an attempt at a proof remembers.
 *
 * @param variants how many paths of one shape are kept apart by their constants
 * @param librarySplits how often a library function or a driver may split a path before its loops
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
              Strings.SKIMMED,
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
    /** A search in a long string ends at some character that stops it, not always the first. */
    SKIMMED,
    EXACT
  }

  enum Recursion {
    SUMMARISED,
    /** Every call is followed, which is exact where the depth is bounded. */
    UNROLLED
  }
}
