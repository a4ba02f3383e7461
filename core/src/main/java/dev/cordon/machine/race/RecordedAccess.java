package dev.cordon.machine.race;

import dev.cordon.memory.object.StackTrace;
import dev.cordon.term.Term;
import java.util.List;

/** An operation that a thread made in one of its epochs. */
public record RecordedAccess(
    int thread,
    int epoch,
    ThreadOperation operation,
    Term offset,
    Term size,
    Site site,
    StackTrace place,
    List<HeldLock> locks) {
  public boolean happensBefore(VectorClock moment) {
    return epoch <= moment.of(thread);
  }
}
