package dev.cordon.input;

import java.util.ArrayList;
import java.util.List;

/**
 * Which thread runs when, from the start of the second one. An input holds each turn as a choice,
 * after all others.
 */
public record Schedule(List<Turn> turns) {
  public static final String LABEL = "turn of a thread";

  /** Of one run, with the main thread and those that have ended. */
  public static final int MOST_THREADS = 1000;

  /**
   * A thread takes so many events, or fewer if it has to wait. An event is an instruction of the
   * program's own code, or the end of a wait in the library.
   */
  public record Turn(int thread, long events) {
    Choice asChoice() {
      return new Choice(LABEL, Choice.Format.UNSIGNED, events * MOST_THREADS + thread);
    }
  }

  public static Schedule of(Input input) {
    List<Turn> turns = new ArrayList<>();
    for (Choice choice : input.choices()) {
      if (choice.label().equals(LABEL)) {
        turns.add(
            new Turn(
                (int) Long.remainderUnsigned(choice.value(), MOST_THREADS),
                Long.divideUnsigned(choice.value(), MOST_THREADS)));
      }
    }
    return new Schedule(turns);
  }

  /** The input with this schedule in place of its own. */
  public Input appliedTo(Input input) {
    List<Choice> choices = new ArrayList<>(input.choices());
    choices.removeIf(choice -> choice.label().equals(LABEL));
    for (Turn turn : turns) {
      choices.add(turn.asChoice());
    }
    return new Input(choices, input.streams(), input.residue(), input.addresses());
  }
}
