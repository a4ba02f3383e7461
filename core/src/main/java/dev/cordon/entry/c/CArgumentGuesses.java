package dev.cordon.entry.c;

import dev.cordon.entry.plan.ArgumentGuess;
import dev.cordon.entry.plan.CompositeValue;
import dev.cordon.entry.plan.FactoryRegistry;
import dev.cordon.entry.plan.ValueFactory;
import dev.cordon.entry.types.SignatureNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Lists what a driver guesses when it fills one parameter. Strings, and bytes with a length,
 * involve no guess.
 */
final class CArgumentGuesses {
  private final SlotInitialiser step;
  private final FactoryRegistry factories;
  private final Set<ValueFactory> used = new HashSet<>();

  CArgumentGuesses(SlotInitialiser step, FactoryRegistry factories) {
    this.step = step;
    this.factories = factories;
    collect(step);
  }

  private void collect(CompositeValue whole) {
    for (CompositeValue.Part part : whole.parts()) {
      ValueFactory factory = factories.of(part.type());
      if (used.add(factory)) {
        collect(factory);
      }
    }
  }

  /** {@code numbers} are the positions, in the input, of the numbers that the step drew. */
  List<ArgumentGuess> about(List<Integer> numbers) {
    String name = step.slot().selector();
    boolean isForClient = factories.isForClient();
    List<ArgumentGuess> guesses = new ArrayList<>();
    if (step instanceof SlotInitialiser.Plain(ArgumentSlot slot)
        && CTypes.isPlainInteger(slot.type())) {
      guesses.add(new ArgumentGuess(ArgumentGuess.Kind.NUMBER, name, numbers));
      if (isForClient && CNamingConventions.isFlags(slot)) {
        guesses.add(new ArgumentGuess(ArgumentGuess.Kind.FLAGS, name, numbers));
      }
    } else if (!numbers.isEmpty() && guessesSizes()) {
      guesses.add(new ArgumentGuess(ArgumentGuess.Kind.CONTENTS, name, numbers));
      if (isForClient && holdsTables()) {
        guesses.add(new ArgumentGuess(ArgumentGuess.Kind.TABLES, name, numbers));
      }
      if (isForClient && isDescription()) {
        guesses.add(new ArgumentGuess(ArgumentGuess.Kind.DESCRIPTION, name, numbers));
      }
    }
    boolean leadsNowhere = takes(SlotInitialiser.Null.class) || takes(SlotInitialiser.Token.class);
    if (leadsNowhere && isForClient) {
      guesses.add(new ArgumentGuess(ArgumentGuess.Kind.TARGET, name));
    }
    if ((leadsNowhere && !isForClient) || used.stream().anyMatch(CArgumentGuesses::isLink)) {
      guesses.add(new ArgumentGuess(ArgumentGuess.Kind.LINKS, name));
    }
    if (guessesSizes()) {
      guesses.add(new ArgumentGuess(ArgumentGuess.Kind.SIZE, name));
    } else if (step instanceof SizedBuffers buffers) {
      buffers
          .guessed()
          .forEach(
              output -> guesses.add(new ArgumentGuess(ArgumentGuess.Kind.SIZE, output.selector())));
    }
    if (uses(CCallbackFactory.class) || uses(CClientCallbackFactory.class)) {
      guesses.add(new ArgumentGuess(ArgumentGuess.Kind.CALLBACK, name));
    }
    if (used.stream()
        .anyMatch(
            each ->
                each instanceof CClientCallbackFactory callback && callback.leavesOutputUnset())) {
      guesses.add(new ArgumentGuess(ArgumentGuess.Kind.OUTPUT, name));
    }
    return guesses;
  }

  boolean guessesSizes() {
    return step instanceof SlotInitialiser.OutputBuffer
        || step instanceof SlotInitialiser.Output
        || (step instanceof SizedBuffers buffers && buffers.hasUnknownUnit())
        || uses(CAggregateFactory.class)
        || uses(CPointerFactory.class)
        || uses(UnsizedBufferFactory.class);
  }

  private boolean uses(Class<? extends ValueFactory> kind) {
    return used.stream().anyMatch(kind::isInstance);
  }

  private boolean takes(Class<? extends SlotInitialiser> kind) {
    return kind.isInstance(step)
        || used.stream()
            .anyMatch(factory -> factory instanceof CAggregateFactory struct && struct.has(kind));
  }

  private boolean isDescription() {
    return used.stream()
        .anyMatch(
            factory ->
                factory instanceof CAggregateFactory struct
                    && struct.type.children("field").stream()
                        .anyMatch(field -> field.type().is("pointer")));
  }

  private boolean holdsTables() {
    return used.stream().anyMatch(CArgumentGuesses::isLink)
        && used.stream()
            .anyMatch(
                each -> each instanceof CAggregateFactory struct && kindsOfTable(struct.type) > 2);
  }

  private static long kindsOfTable(SignatureNode struct) {
    return struct.children("field").stream()
        .map(SignatureNode::type)
        .filter(type -> type.is("pointer") && type.item("target").has("const"))
        .map(type -> type.item("target").id())
        .distinct()
        .count();
  }

  private static boolean isLink(ValueFactory factory) {
    return factory instanceof CPointerFactory pointer && pointer.branches();
  }
}
