package dev.cordon.compare;

import dev.cordon.compare.cheri.Cheri;
import dev.cordon.compare.executable.Case;
import dev.cordon.machine.outcome.Counterexample;
import dev.cordon.machine.outcome.Outcome;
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
  Cell ask(Cheri system, Question question) {
    Optional<Violation> fault = question.fault();
    for (Case each : question.cases()) {
      Outcome outcome = system.replay(each.target().program(), settings, each.input(), limit);
      Optional<Violation> trap =
          outcome.counterexamples().stream().map(Counterexample::violation).findFirst();
      if (fault.isPresent()) {
        return about(fault.get(), trap, outcome.doubts());
      }
      if (trap.isPresent() && settings.specification().checks(trap.get().property())) {
        return Cell.found(trap.get().message());
      }
    }
    return Cell.CLEAN;
  }

  /** A run may go on for ever after a fault that was let through, which is a miss too. */
  private static Cell about(Violation fault, Optional<Violation> trap, List<Doubt> doubts) {
    if (trap.isEmpty()) {
      return Cell.missed(doubts.isEmpty() ? "" : doubts.getFirst().explanation());
    }
    Violation.Place place = trap.get().place();
    boolean isSame =
        trap.get().property() == fault.property()
            && place.line() == fault.place().line()
            && place.file().equals(fault.place().file());
    return isSame
        ? Cell.found(trap.get().message())
        : Cell.missed("stops at something else: " + trap.get().message());
  }
}
