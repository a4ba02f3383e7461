package dev.cordon.machine.race;

import dev.cordon.ir.Instruction;
import dev.cordon.ir.Location;
import org.jspecify.annotations.Nullable;

/**
 * A kind of event, to which all that its thread does until the next event is charged.
 *
 * @param isResumption whether it is the end of a wait inside the call {@code at}
 */
public record Site(Instruction at, boolean isResumption) {
  /** For what commutes with all that other threads do. It never becomes a preemption point. */
  public static final Site COMMUTING = new Site(new Instruction.Jump(Location.NONE, 0), true);

  @Override
  @SuppressWarnings("ReferenceEquality")
  public boolean equals(@Nullable Object other) {
    return other instanceof Site site && at == site.at && isResumption == site.isResumption;
  }

  @Override
  public int hashCode() {
    return System.identityHashCode(at) + (isResumption ? 1 : 0);
  }
}
