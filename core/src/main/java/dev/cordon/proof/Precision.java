package dev.cordon.proof;

import dev.cordon.proof.shape.Families.Kinship;
import dev.cordon.proof.shape.Lengths;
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
    Lengths.Detail lengths,
    Kinship kinship,
    Recursion recursion,
    Strings strings,
    int librarySplits,
    Duration queryLimit) {
  /** In the order in which they are tried. */
  static final List<Precision> RISING =
      List.of(
          new Precision(
              3,
              Lengths.Detail.NONE,
              Kinship.BY_SHAPE,
              Recursion.SUMMARISED,
              Strings.SKIMMED,
              3,
              Duration.ofSeconds(2)),
          new Precision(
              8,
              Lengths.Detail.PARITY,
              Kinship.BY_USE,
              Recursion.SUMMARISED,
              Strings.EXACT,
              12,
              Duration.ofSeconds(6)),
          new Precision(
              40,
              Lengths.Detail.EXACT,
              Kinship.NEVER,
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
