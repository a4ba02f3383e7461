package dev.cordon.compare;

import dev.cordon.compare.cheri.CheriConfiguration;
import dev.cordon.compare.executable.NativeCase;
import dev.cordon.machine.outcome.Counterexample;
import dev.cordon.machine.outcome.SearchOutcome;
import dev.cordon.property.Doubt;
import dev.cordon.property.Settings;
import dev.cordon.property.Violation;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Asks the model of a CHERI system about a fault, or about an entry point that seems to have none.
 */
record ModelledDetection(Settings settings, Duration limit) {
  DetectionCell ask(CheriConfiguration system, DetectionQuery query) {
    Optional<Violation> fault = query.fault();
    for (NativeCase each : query.cases()) {
      SearchOutcome outcome = system.replay(each.target().program(), settings, each.input(), limit);
      Optional<Violation> trap =
          outcome.counterexamples().stream().map(Counterexample::violation).findFirst();
      if (fault.isPresent()) {
        return about(fault.get(), trap, outcome.doubts());
      }
      if (trap.isPresent() && settings.specification().checks(trap.get().property())) {
        return DetectionCell.found(trap.get().message());
      }
    }
    return DetectionCell.CLEAN;
  }

  /** A run may go on for ever after a fault that was let through, which is a miss too. */
  private static DetectionCell about(
      Violation fault, Optional<Violation> trap, List<Doubt> doubts) {
    if (trap.isEmpty()) {
      return DetectionCell.missed(doubts.isEmpty() ? "" : doubts.getFirst().explanation());
    }
    Violation.Place place = trap.get().place();
    boolean isSame =
        trap.get().property() == fault.property()
            && place.line() == fault.place().line()
            && place.file().equals(fault.place().file());
    return isSame
        ? DetectionCell.found(trap.get().message())
        : DetectionCell.missed("stops at something else: " + trap.get().message());
  }
}
