package dev.cordon.check;

import dev.cordon.ir.Program;
import dev.cordon.symbolic.Conditions;
import dev.cordon.proof.Verifier;
import dev.cordon.symbolic.Outcome;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks one entry point on all inputs. */
final class Search implements Engine {
  private final Conditions conditions;
  private volatile @Nullable Verifier explorer;

  Search(Conditions conditions) {
    this.conditions = conditions;
  }

  @Override
  public Outcome drive(Program program, Instant deadline) {
    if (conditions.specification().properties().isEmpty()) {
      return NOTHING_FOUND;
    }
    try (Verifier paths = new Verifier(program, conditions)) {
      explorer = paths;
      while (!paths.isFinished() && Instant.now().isBefore(deadline)) {
        paths.explore(Watchdog.timeUntil(deadline));
      }
      return paths.outcome();
    }
  }

  @Override
  public Optional<Outcome> soFar() {
    return Optional.ofNullable(explorer).map(Verifier::outcome);
  }
}
