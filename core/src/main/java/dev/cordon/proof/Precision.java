package dev.cordon.proof;

import dev.cordon.proof.shape.BlockFamilies.Grouping;
import dev.cordon.proof.shape.Folding;
import dev.cordon.proof.shape.SegmentLengths.Detail;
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
    Folding folding,
    Grouping grouping,
    Recursion recursion,
    Strings strings,
    Numbers numbers,
    Shortcuts shortcuts,
    int librarySplits,
    Duration queryLimit) {
  private static final Duration SHORT = Duration.ofSeconds(2);
  private static final Duration LONG = Duration.ofSeconds(6);

  /** In the order in which they are tried. */
  static final List<Precision> RISING =
      List.of(
          new Precision(
              3,
              Folding.keeping(Detail.NONE),
              Grouping.BY_SHAPE,
              Recursion.SUMMARISED,
              Strings.FORGOTTEN,
              Numbers.MERGED,
              Shortcuts.TAKEN,
              3,
              SHORT),
          new Precision(
              3,
              Folding.keeping(Detail.NONE),
              Grouping.BY_SHAPE,
              Recursion.SUMMARISED,
              Strings.APPROXIMATE,
              Numbers.MERGED,
              Shortcuts.TAKEN,
              3,
              SHORT),
          new Precision(
              2,
              new Folding(Detail.NONE, true, 1, 0),
              Grouping.BY_SHAPE,
              Recursion.SUMMARISED,
              Strings.APPROXIMATE,
              Numbers.SUMS,
              Shortcuts.AVOIDED,
              3,
              SHORT),
          new Precision(
              8,
              Folding.keeping(Detail.PARITY),
              Grouping.BY_USE,
              Recursion.SUMMARISED,
              Strings.EXACT,
              Numbers.PAIRS,
              Shortcuts.AVOIDED,
              12,
              LONG),
          new Precision(
              8,
              new Folding(Detail.NONE, false, 6, 2),
              Grouping.BY_USE,
              Recursion.SUMMARISED,
              Strings.EXACT,
              Numbers.PAIRS,
              Shortcuts.AVOIDED,
              12,
              LONG),
          new Precision(
              40,
              Folding.keeping(Detail.EXACT),
              Grouping.NEVER,
              Recursion.UNROLLED,
              Strings.EXACT,
              Numbers.PAIRS,
              Shortcuts.AVOIDED,
              1_000,
              LONG));

  /** Whether it differs from the one before only for programs with lists. */
  boolean needsLists() {
    return folding.kinds() > 1;
  }

  Precision withoutShortcuts() {
    return new Precision(
        variants,
        folding,
        grouping,
        recursion,
        strings,
        numbers,
        Shortcuts.AVOIDED,
        librarySplits,
        queryLimit);
  }

  enum Shortcuts {
    /**
     * A proof that turns out large summarises the functions with many callers, and one that meets a
     * cipher takes the bytes in memory for mere data.
     */
    TAKEN,
    AVOIDED
  }

  enum Numbers {
    /** As {@link #PAIRS}, and paths that have split very often are merged where they meet. */
    MERGED,
    /** Facts relate two numbers. */
    PAIRS,
    /** Facts also bound the sum of two numbers by a third. */
    SUMS
  }

  enum Strings {
    /**
     * Of a long array, only what is initialised and where a terminator stands is known. That makes
     * every query small, and is enough where counters alone keep the accesses in bounds.
     */
    FORGOTTEN,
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
