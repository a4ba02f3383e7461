package dev.cordon.batch;

/** How a given verdict stands to the expected one, with SV-COMP's points for that. */
public enum TaskOutcome {
  RIGHT_TRUE(2),
  RIGHT_FALSE(1),
  FALSE_ALARM(-16),
  MISSED_FAULT(-32),
  WRONG_PROPERTY(0),
  /** The task expects no verdict. */
  UNJUDGED_TRUE(0),
  UNJUDGED_FALSE(0),
  UNKNOWN(0),
  ERROR(0);

  private final int points;

  TaskOutcome(int points) {
    this.points = points;
  }

  public int points() {
    return points;
  }

  public boolean isRight() {
    return this == RIGHT_TRUE || this == RIGHT_FALSE;
  }

  public boolean isWrong() {
    return this == FALSE_ALARM || this == MISSED_FAULT || this == WRONG_PROPERTY;
  }

  /** Whether a reader should look at the task. */
  public boolean isNotable() {
    return !isRight() && this != UNJUDGED_TRUE;
  }
}
