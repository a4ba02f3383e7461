package dev.cordon.compare;

/**
 * What one detector made of one row.
 *
 * @param note its report, or why it is unavailable; may be empty
 */
public record DetectionCell(Mark mark, String note) {
  /** The results that scripts read. */
  public enum Mark {
    FOUND,
    MISSED,
    /** Nobody found a fault. */
    CLEAN,
    UNAVAILABLE
  }

  static final DetectionCell CLEAN = new DetectionCell(Mark.CLEAN, "");

  static DetectionCell found(String report) {
    return new DetectionCell(Mark.FOUND, report);
  }

  static DetectionCell missed(String note) {
    return new DetectionCell(Mark.MISSED, note);
  }

  static DetectionCell unavailable(String reason) {
    return new DetectionCell(Mark.UNAVAILABLE, reason);
  }
}
