package dev.cordon.compare;

/**
 * What one detector made of one row.
 *
 * @param note its report, or why it is unavailable; may be empty
 */
public record Cell(Mark mark, String note) {
  /** The results that scripts read. */
  public enum Mark {
    FOUND,
    MISSED,
    /** Nobody found a fault. */
    CLEAN,
    UNAVAILABLE
  }

  static final Cell CLEAN = new Cell(Mark.CLEAN, "");

  static Cell found(String report) {
    return new Cell(Mark.FOUND, report);
  }

  static Cell missed(String note) {
    return new Cell(Mark.MISSED, note);
  }

  static Cell unavailable(String reason) {
    return new Cell(Mark.UNAVAILABLE, reason);
  }
}
