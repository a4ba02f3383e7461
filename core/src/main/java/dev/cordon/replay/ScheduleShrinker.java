package dev.cordon.replay;

import dev.cordon.input.Schedule;
import dev.cordon.ir.Program;
import dev.cordon.machine.Deadline;
import dev.cordon.machine.outcome.Counterexample;
import dev.cordon.property.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Takes switches of threads out of a counterexample, for as long as it keeps its fault. */
public record ScheduleShrinker(Program program, Settings settings, Deadline deadline, long steps) {
  private static final int MOST_REPLAYS = 80;

  public Counterexample shrink(Counterexample example) {
    Counterexample best = example;
    int replays = 0;
    for (int turn = 0; turn < turnsOf(best).size(); turn++) {
      for (Schedule draft : withoutTurn(turnsOf(best), turn)) {
        if (replays++ >= MOST_REPLAYS || deadline.hasPassed()) {
          return best;
        }
        Optional<Counterexample> shorter = shorterThan(best, draft);
        if (shorter.isPresent()) {
          best = shorter.get();
          turn = Math.max(-1, turn - 2);
          break;
        }
      }
    }
    return best;
  }

  private Optional<Counterexample> shorterThan(Counterexample best, Schedule draft) {
    Replayer.Budget budget = new Replayer.Budget(deadline, steps, 0);
    return Replayer.trace(program, settings, draft.appliedTo(best.input()), budget, (_, _) -> {})
        .outcome()
        .counterexamples()
        .stream()
        .filter(
            found ->
                found.identity().equals(best.identity())
                    && turnsOf(found).size() < turnsOf(best).size())
        .findFirst();
  }

  /**
   * The ways to be rid of a turn: merge it with its thread's next one, there or here, or drop it.
   */
  private static List<Schedule> withoutTurn(List<Schedule.Turn> turns, int index) {
    Schedule.Turn turn = turns.get(index);
    List<Schedule.Turn> dropped = new ArrayList<>(turns);
    dropped.remove(index);
    for (int next = index + 1; next < turns.size(); next++) {
      if (turns.get(next).thread() == turn.thread()) {
        Schedule.Turn merged =
            new Schedule.Turn(turn.thread(), turn.events() + turns.get(next).events());
        List<Schedule.Turn> later = new ArrayList<>(dropped);
        later.set(next - 1, merged);
        List<Schedule.Turn> earlier = new ArrayList<>(turns);
        earlier.set(index, merged);
        earlier.remove(next);
        return List.of(new Schedule(later), new Schedule(earlier));
      }
    }
    return index == turns.size() - 1 ? List.of() : List.of(new Schedule(dropped));
  }

  private static List<Schedule.Turn> turnsOf(Counterexample example) {
    return Schedule.of(example.input()).turns();
  }
}
