package dev.cordon.entry.c;

import dev.cordon.entry.driver.Composition;
import dev.cordon.entry.driver.Factories;
import dev.cordon.entry.driver.Factory;
import dev.cordon.entry.driver.Guess;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Says what the step that fills a parameter guesses. Strings and bytes with a length are data. */
final class Guesses {
  private final Step step;
  private final Factories factories;
  private final Set<Factory> used = new HashSet<>();

  Guesses(Step step, Factories factories) {
    this.step = step;
    this.factories = factories;
    collect(step);
  }

  private void collect(Composition whole) {
    for (Composition.Part part : whole.parts()) {
      Factory factory = factories.of(part.type());
      if (used.add(factory)) {
        collect(factory);
      }
    }
  }

  /** {@code numbers} are the positions of those that the step took. */
  List<Guess> about(List<Integer> numbers) {
    String name = step.slot().selector();
    List<Guess> guesses = new ArrayList<>();
    if (step instanceof Step.Plain(Slot slot) && CTypes.isPlainInteger(slot.type())) {
      guesses.add(new Guess(Guess.Kind.NUMBER, name, numbers));
    } else if (!numbers.isEmpty() && guessesSizes()) {
      guesses.add(new Guess(Guess.Kind.CONTENTS, name, numbers));
    }
    if (step instanceof Step.Null || used.stream().anyMatch(Guesses::hasLinks)) {
      guesses.add(new Guess(Guess.Kind.LINKS, name));
    }
    if (guessesSizes()) {
      guesses.add(new Guess(Guess.Kind.SIZE, name));
    }
    if (uses(CallbackFactory.class)) {
      guesses.add(new Guess(Guess.Kind.CALLBACK, name));
    }
    return guesses;
  }

  boolean guessesSizes() {
    return step instanceof Step.Room
        || (step instanceof Buffers buffers && buffers.hasUnknownUnit())
        || uses(AggregateFactory.class)
        || uses(PointerFactory.class)
        || uses(RoomFactory.class);
  }

  private boolean uses(Class<? extends Factory> kind) {
    return used.stream().anyMatch(kind::isInstance);
  }

  private static boolean hasLinks(Factory factory) {
    return (factory instanceof AggregateFactory aggregate && aggregate.hasNulls())
        || (factory instanceof PointerFactory pointer && pointer.branches());
  }
}
