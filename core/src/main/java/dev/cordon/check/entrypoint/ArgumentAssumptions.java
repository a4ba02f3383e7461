package dev.cordon.check.entrypoint;

import dev.cordon.check.setup.CheckSetup;
import dev.cordon.entry.PreparedEntry;
import dev.cordon.entry.plan.ArgumentGuess;
import dev.cordon.input.Choice;
import dev.cordon.input.Input;
import dev.cordon.ir.Program;
import dev.cordon.machine.outcome.Counterexample;
import dev.cordon.project.Language;
import dev.cordon.property.FaultKind;
import dev.cordon.property.Violation;
import dev.cordon.replay.Replayer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Finds the driver's guesses about arguments that a fault depends on, mostly by running its input
 * again with one guess changed. This only ranks findings: no verdict depends on it.
 */
final class ArgumentAssumptions {
  private static final long MOST_STEPS = 2_000_000;
  private static final String CALLBACK_RESULT = "callback";
  private static final String ARGUMENT = "argument";
  private static final int MOST_LENGTHENED = 4;
  private static final String FILLING = "AAAAAAAA";
  private static final long FAR = 30_000;

  /** Ordinary values, of which a contract seldom forbids all. */
  private static final long[] TAME = {1, 0};

  private static final Set<FaultKind> OVERFLOWS =
      EnumSet.of(
          FaultKind.HEAP_BUFFER_OVERFLOW,
          FaultKind.STACK_BUFFER_OVERFLOW,
          FaultKind.GLOBAL_BUFFER_OVERFLOW,
          FaultKind.MEMBER_OVERFLOW);

  private static final Set<FaultKind> FAILED_CHECKS =
      EnumSet.of(
          FaultKind.ASSERTION_FAILURE,
          FaultKind.DIVISION_BY_ZERO,
          FaultKind.DIVISION_OVERFLOW,
          FaultKind.RUNTIME_CHECK);

  /** The kinds of fault that a wrongly linked list or tree causes. */
  private static final Set<FaultKind> OF_LINKS =
      EnumSet.of(
          FaultKind.NULL_DEREFERENCE,
          FaultKind.INVALID_CALL,
          FaultKind.MEMORY_LEAK,
          FaultKind.ASSERTION_FAILURE);

  private final PreparedEntry.Driven entry;
  private final CheckSetup setup;
  private final Program program;
  private final Violation violation;
  private final Input input;

  private ArgumentAssumptions(
      PreparedEntry.Driven entry, CheckSetup setup, Counterexample example) {
    this.entry = entry;
    this.setup = setup;
    this.program = entry.link(setup.stubs());
    this.violation = example.violation();
    this.input = example.input();
  }

  /** A sentence for each. */
  static List<String> of(PreparedEntry.Driven entry, CheckSetup setup, Counterexample example) {
    List<ArgumentGuess> guesses = entry.guesses(example.input());
    if (guesses.isEmpty()) {
      return List.of();
    }
    ArgumentAssumptions premises = new ArgumentAssumptions(entry, setup, example);
    return premises.persists(example.input()) ? premises.among(guesses) : List.of();
  }

  private List<String> among(List<ArgumentGuess> guesses) {
    List<String> sentences = new ArrayList<>();
    for (ArgumentGuess.Kind kind : ArgumentGuess.Kind.values()) {
      List<String> names = new ArrayList<>();
      for (ArgumentGuess guess : guesses) {
        if (guess.kind() == kind && isSuspect(guess)) {
          names.add(guess.parameter());
        }
      }
      if (!names.isEmpty() && (kind != ArgumentGuess.Kind.SIZE || movesWithPadding())) {
        sentences.add(claim(kind).formatted(String.join(" or ", names)));
      }
    }
    return sentences;
  }

  private String claim(ArgumentGuess.Kind kind) {
    return switch (kind) {
      case NUMBER -> "%s may be any number of its type";
      case CONTENTS -> "%s may hold any numbers, whether or not they fit together";
      case LINKS ->
          entry.language() == Language.C
              ? "%s may be or hold pointers that are null or lead to separate objects"
              : "%s may be null, or have parts that nothing has set";
      case SIZE -> "%s leads to no more memory than Cordon guessed";
      case CALLBACK -> "a callback given through %s may return anything, and writes nothing";
    };
  }

  private boolean isSuspect(ArgumentGuess guess) {
    FaultKind kind = violation.kind();
    boolean isInC = entry.language() == Language.C;
    if (!isInC && guess.kind() != ArgumentGuess.Kind.LINKS && !FAILED_CHECKS.contains(kind)) {
      // Ada promises memory safety for all arguments that its types and preconditions allow.
      return false;
    }
    return switch (guess.kind()) {
      case NUMBER ->
          isUnchecked(guess.numbers())
              && (needsItsValues(guess.numbers()) || isIndex(guess.numbers()));
      case CONTENTS -> needsItsValues(guess.numbers());
      case LINKS -> isInC ? OF_LINKS.contains(kind) : isFromUnsetParts(guess.parameter());
      case SIZE -> kind == FaultKind.HEAP_BUFFER_OVERFLOW || kind == FaultKind.INTERIOR_FREE;
      case CALLBACK -> kind == FaultKind.UNINITIALISED_VALUE || needsCallbackResults();
    };
  }

  /** A default value that the package's own procedures have worked on counts as set. */
  private boolean isFromUnsetParts(String parameter) {
    String literal = entry.arguments(input).getOrDefault(parameter, "");
    return switch (violation.kind()) {
      case RUNTIME_CHECK -> violation.message().contains("access check");
      case ASSERTION_FAILURE, UNINITIALISED_VALUE ->
          (literal.contains("<>") || literal.equals("null")) && !literal.contains(" then ");
      default -> false;
    };
  }

  /**
   * Whether the code uses the number without checking it. Then its neighbours fail too, at another
   * offset. A number that only slips through a faulty test, or selects a faulty branch, is the only
   * one that fails.
   */
  private boolean isUnchecked(List<Integer> number) {
    boolean isCheck = FAILED_CHECKS.contains(violation.kind());
    if (!isCheck && !OVERFLOWS.contains(violation.kind())) {
      return false;
    }
    long value = input.choices().get(number.getFirst()).value();
    for (long neighbour : new long[] {value + 1, value - 1}) {
      Optional<Violation> again = rerun(program, with(input, number, neighbour));
      if (again.isPresent() && (isCheck || !again.get().equals(violation))) {
        return true;
      }
    }
    return isCheck && value == 0;
  }

  private boolean needsItsValues(List<Integer> numbers) {
    for (long value : TAME) {
      if (!persists(with(input, numbers, value))) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether the number is used as an index. Every index into an empty array fails, so this shows
   * only with a longer array.
   */
  private boolean isIndex(List<Integer> number) {
    Map<String, String> streams = new LinkedHashMap<>(input.streams());
    for (int count = 1; count <= MOST_LENGTHENED; count++) {
      streams.merge(count == 1 ? ARGUMENT : ARGUMENT + "#" + count, FILLING, String::concat);
    }
    Input longer = new Input(input.choices(), streams, input.residue(), input.addresses());
    return persists(with(longer, number, FAR)) && !persists(with(longer, number, 1));
  }

  private boolean needsCallbackResults() {
    List<Choice> choices = new ArrayList<>(input.choices());
    return choices.removeIf(choice -> choice.label().equals(CALLBACK_RESULT))
        && !persists(withChoices(input, choices));
  }

  /** The report gives the size of the block, so it changes if that block was padded. */
  private boolean movesWithPadding() {
    return !rerun(entry.linkPadded(setup.stubs()), input).equals(Optional.of(violation));
  }

  private boolean persists(Input changed) {
    return rerun(program, changed).isPresent();
  }

  private Optional<Violation> rerun(Program driver, Input changed) {
    return Replayer.probe(driver, setup.settings(), changed, MOST_STEPS).counterexamples().stream()
        .map(Counterexample::violation)
        .filter(other -> other.identity().equals(violation.identity()))
        .findFirst();
  }

  private static Input with(Input input, List<Integer> positions, long value) {
    List<Choice> choices = new ArrayList<>(input.choices());
    for (int position : positions) {
      Choice old = choices.get(position);
      choices.set(position, new Choice(old.label(), old.format(), value));
    }
    return withChoices(input, choices);
  }

  private static Input withChoices(Input input, List<Choice> choices) {
    return new Input(choices, input.streams(), input.residue(), input.addresses());
  }
}
