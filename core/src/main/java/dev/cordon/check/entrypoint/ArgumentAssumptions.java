package dev.cordon.check.entrypoint;

import dev.cordon.check.setup.CheckSetup;
import dev.cordon.entry.GeneratedDriver;
import dev.cordon.entry.c.ContractLines;
import dev.cordon.entry.contract.Caller;
import dev.cordon.entry.contract.Clause.Form;
import dev.cordon.entry.plan.ArgumentGuess;
import dev.cordon.entry.plan.EntryDriver;
import dev.cordon.entry.sequence.DecodedCall;
import dev.cordon.entry.sequence.MisuseRules.Precondition;
import dev.cordon.input.CallLabels;
import dev.cordon.input.Choice;
import dev.cordon.input.Input;
import dev.cordon.ir.Program;
import dev.cordon.machine.outcome.Counterexample;
import dev.cordon.project.Language;
import dev.cordon.property.FaultKind;
import dev.cordon.property.Violation;
import dev.cordon.replay.Replayer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds the driver's guesses about arguments that a fault depends on, mostly by running its input
 * again with one guess changed. For a client, some guesses make the fault a breach of contract; the
 * others only rank the finding.
 */
final class ArgumentAssumptions {
  private static final long MOST_STEPS = 2_000_000;
  private static final String CALLBACK_RESULT = "callback";
  private static final String ARGUMENT = "argument";
  private static final int MOST_LENGTHENED = 4;
  private static final String FILLING = "AAAAAAAA";
  private static final long FAR = 30_000;

  /** No object or file has so many bytes. */
  private static final long IMPOSSIBLE_SIZE = 1L << 62;

  private static final long[] POSSIBLE_SIZES = {
    0, 1, 1L << 12, Integer.MAX_VALUE, (1L << 32) + 1, 1L << 40
  };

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
          FaultKind.STACK_OVERFLOW,
          FaultKind.RUNTIME_CHECK);

  /** The kinds of fault that a wrongly linked list or tree causes. */
  private static final Set<FaultKind> OF_LINKS =
      EnumSet.of(
          FaultKind.NULL_DEREFERENCE,
          FaultKind.INVALID_CALL,
          FaultKind.MEMORY_LEAK,
          FaultKind.ASSERTION_FAILURE);

  /** So many numbers of a struct are tried one by one. */
  private static final int MOST_MEMBERS = 24;

  /** The kinds of fault that a pointer causes which leads nowhere. */
  private static final Set<FaultKind> OF_TARGETS =
      EnumSet.of(
          FaultKind.NULL_DEREFERENCE,
          FaultKind.INVALID_POINTER,
          FaultKind.INVALID_CALL,
          FaultKind.FREE_OF_INVALID_POINTER,
          FaultKind.ASSERTION_FAILURE);

  /** A guess that the fault depends on, and the call that it was made for. */
  private record Suspect(DecodedCall call, ArgumentGuess guess) {}

  private final GeneratedDriver entry;
  private final CheckSetup setup;
  private final Program program;
  private final Violation violation;
  private final Input input;
  private final List<DecodedCall> calls;
  private final List<Suspect> suspects = new ArrayList<>();
  private final Map<String, Boolean> movesInVariant = new HashMap<>();

  ArgumentAssumptions(GeneratedDriver entry, CheckSetup setup, Counterexample example) {
    this.entry = entry;
    this.setup = setup;
    this.program = entry.link(setup.stubs());
    this.violation = example.violation();
    this.input = example.input();
    calls = entry.calls(input);
    if (calls.stream().anyMatch(call -> !call.arguments().guesses().isEmpty())) {
      // A run that is too long to vary can be judged only by the values themselves.
      boolean isShort = persists(input);
      for (DecodedCall call : calls.reversed().subList(0, Math.min(calls.size(), MOST_MEMBERS))) {
        call.arguments().guesses().stream()
            .filter(guess -> isShort || guess.kind() == ArgumentGuess.Kind.EXTENT)
            .filter(guess -> isSuspect(call, guess))
            .forEach(guess -> suspects.add(new Suspect(call, guess)));
      }
    }
  }

  /** A sentence for each kind of guess. */
  List<String> sentences() {
    List<String> sentences = new ArrayList<>();
    for (ArgumentGuess.Kind kind : ArgumentGuess.Kind.values()) {
      if (!suspects(kind).isEmpty()) {
        sentences.add(sentence(kind));
      }
    }
    return sentences;
  }

  /** What a correct client would have seen to, if a guess that the fault needs breaks that. */
  Optional<Precondition> precondition() {
    if (!(setup.caller() instanceof Caller.Client)) {
      return Optional.empty();
    }
    return oversizedSetting()
        .or(entry.language() == Language.C ? this::brokenInC : this::brokenInAda);
  }

  /** A size that the client has configured would overflow the stack in one callee after another. */
  private Optional<Precondition> oversizedSetting() {
    return suspects(ArgumentGuess.Kind.NUMBER).stream()
        .filter(_ -> violation.kind() == FaultKind.STACK_OVERFLOW)
        .filter(suspect -> !suspect.call.equals(calls.getLast()))
        .findFirst()
        .map(
            suspect ->
                new Precondition(
                    sentence(ArgumentGuess.Kind.NUMBER),
                    ContractLines.of(suspect.call.roles().candidate(), suspect.guess)));
  }

  private Optional<Precondition> brokenInAda() {
    return stated(ArgumentGuess.Kind.NULL, Form.REQUIRES, "%s /= null")
        .or(() -> stated(ArgumentGuess.Kind.EXTENT, Form.RANGE, "LOW..HIGH"))
        .or(() -> stated(ArgumentGuess.Kind.TUNING, Form.RANGE, "LOW..HIGH"))
        .or(this::refusedRecord);
  }

  /** The clause that rules out a guess of this kind, if the fault needs one. */
  private Optional<Precondition> stated(ArgumentGuess.Kind kind, Form form, String value) {
    return suspects(kind).stream()
        .findFirst()
        .map(
            suspect -> {
              String name = suspect.guess.parameter();
              return new Precondition(
                  sentence(kind),
                  form.line(suspect.call.roles().name(), name, value.replace("%s", name)));
            });
  }

  /** A range check is Ada's way to refuse a record that is filled wrongly. */
  private Optional<Precondition> refusedRecord() {
    boolean isRefusal = violation.message().contains("range check");
    return suspects(ArgumentGuess.Kind.CONTENTS).stream()
        .filter(suspect -> isRefusal && suspect.call.equals(calls.getLast()))
        .findFirst()
        .map(
            suspect ->
                new Precondition(
                    sentence(ArgumentGuess.Kind.CONTENTS),
                    Form.REQUIRES.line(suspect.call.roles().name(), "", "CONDITION")));
  }

  private Optional<Precondition> brokenInC() {
    for (ArgumentGuess.Kind kind :
        List.of(
            ArgumentGuess.Kind.TABLES,
            ArgumentGuess.Kind.FLAGS,
            ArgumentGuess.Kind.OUTPUT,
            ArgumentGuess.Kind.TARGET,
            ArgumentGuess.Kind.SIZE,
            ArgumentGuess.Kind.DESCRIPTION,
            ArgumentGuess.Kind.CALLBACK)) {
      boolean isAsserted =
          violation.kind() == FaultKind.ASSERTION_FAILURE && kind != ArgumentGuess.Kind.TARGET;
      if (!suspects(kind).isEmpty() && (isAsserted || kind != ArgumentGuess.Kind.CALLBACK)) {
        Suspect suspect = suspects(kind).getFirst();
        String line =
            isAsserted
                ? ContractLines.requiring(calls.getLast().roles().name(), violation)
                : ContractLines.of(suspect.call.roles().candidate(), suspect.guess);
        return Optional.of(new Precondition(sentence(kind), line));
      }
    }
    return Optional.empty();
  }

  private List<Suspect> suspects(ArgumentGuess.Kind kind) {
    return suspects.stream().filter(suspect -> suspect.guess.kind() == kind).toList();
  }

  private String sentence(ArgumentGuess.Kind kind) {
    return claim(kind)
        .formatted(
            suspects(kind).stream()
                .map(
                    each ->
                        each.guess.parameter()
                            + (each.call.equals(calls.getLast())
                                ? ""
                                : " of " + each.call.roles().name()))
                .distinct()
                .collect(Collectors.joining(" or ")));
  }

  private String claim(ArgumentGuess.Kind kind) {
    return switch (kind) {
      case NUMBER -> "%s may be any number of its type";
      case CONTENTS -> "%s may hold any numbers, whether or not they fit together";
      case LINKS ->
          entry.language() == Language.C
              ? "%s may be or hold pointers that are null or lead to separate objects"
              : "%s may be null, or have parts that nothing has set";
      case NULL -> "%s is null";
      case EXTENT -> "%s is a size that no object has";
      case TUNING -> "%s replaces its default by more than the stack holds";
      case SIZE -> "%s leads to no more memory than Cordon guessed";
      case CALLBACK ->
          "a callback given through %s may return anything"
              + (setup.caller() instanceof Caller.Client ? "" : ", and writes nothing");
      case TARGET -> "%s is or holds a pointer that leads nowhere";
      case TABLES -> "%s is a set of tables that do not fit together";
      case FLAGS -> "%s has bits that may not be meant for a client";
      case OUTPUT -> "a callback given through %s passes no pointer back";
      case DESCRIPTION -> "a number in %s does not fit the rest of it";
    };
  }

  private boolean isSuspect(DecodedCall call, ArgumentGuess guess) {
    FaultKind kind = violation.kind();
    boolean isInC = entry.language() == Language.C;
    if (!isInC
        && guess.kind() != ArgumentGuess.Kind.LINKS
        && guess.kind() != ArgumentGuess.Kind.NULL
        && !FAILED_CHECKS.contains(kind)) {
      // Ada promises memory safety for all arguments that its types and preconditions allow.
      return false;
    }
    return switch (guess.kind()) {
      case NUMBER ->
          isUnchecked(guess.numbers())
              && (needsItsValues(guess.numbers()) || isIndex(guess.numbers()));
      case CONTENTS -> needsItsValues(guess.numbers());
      case LINKS -> isInC ? OF_LINKS.contains(kind) : isFromUnsetParts(call, guess.parameter());
      case NULL ->
          isFromUnsetParts(call, guess.parameter()) && !persists(with(input, guess.numbers(), 1));
      case EXTENT -> needsImpossibleSize(call, guess.numbers());
      case TUNING ->
          kind == FaultKind.STACK_OVERFLOW
              && setup.caller() instanceof Caller.Client
              && needsItsValues(guess.numbers());
      case SIZE ->
          (kind == FaultKind.HEAP_BUFFER_OVERFLOW || kind == FaultKind.INTERIOR_FREE)
              && movesIn(EntryDriver.PADDED);
      case TARGET -> OF_TARGETS.contains(kind) && movesIn(EntryDriver.BACKED);
      case TABLES -> OF_TARGETS.contains(kind) || needsItsValues(guess.numbers());
      case FLAGS -> !call.roles().given().isEmpty() && needsUnusualBits(guess.numbers());
      case OUTPUT ->
          (OF_TARGETS.contains(kind) || kind == FaultKind.UNINITIALISED_VALUE)
              && input.choices().stream()
                  .anyMatch(each -> each.label().equals(CallLabels.CALLED_BACK));
      case DESCRIPTION -> hasUncheckedMember(guess.numbers());
      case CALLBACK ->
          setup.caller() instanceof Caller.Client
              ? needsCallbackResults() && !persistsWithResults(1) && !persistsWithResults(-1)
              : kind == FaultKind.UNINITIALISED_VALUE || needsCallbackResults();
    };
  }

  /**
   * A default value that the package's own procedures have worked on counts as set. A block that
   * the package has allocated is no part of an argument.
   */
  private boolean isFromUnsetParts(DecodedCall call, String parameter) {
    String literal = call.arguments().literals().getOrDefault(parameter, "");
    return switch (violation.kind()) {
      case RUNTIME_CHECK -> violation.message().contains("access check");
      case ASSERTION_FAILURE, UNINITIALISED_VALUE ->
          (literal.contains("<>") || literal.equals("null"))
              && !literal.contains(" then ")
              && violation.history().isEmpty();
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

  /** A negative size in the faulty call itself is one that a missing test may have let through. */
  private boolean needsImpossibleSize(DecodedCall call, List<Integer> size) {
    long value = input.choices().get(size.getFirst()).value();
    boolean isImpossible =
        value >= IMPOSSIBLE_SIZE
            || value <= -IMPOSSIBLE_SIZE
            || (value < 0
                && (!call.equals(calls.getLast())
                    || input.choices().get(size.getFirst()).format() == Choice.Format.UNSIGNED));
    return isImpossible
        && setup.caller() instanceof Caller.Client
        && Arrays.stream(POSSIBLE_SIZES).noneMatch(each -> persists(with(input, size, each)));
  }

  private boolean hasUncheckedMember(List<Integer> numbers) {
    return needsItsValues(numbers)
        && numbers.stream()
            .sorted(Comparator.comparing(position -> input.choices().get(position).value() == 0))
            .limit(MOST_MEMBERS)
            .map(List::of)
            .anyMatch(number -> needsItsValues(number) && isUnchecked(number));
  }

  /** Whether the fault stays if each callback that returned anything but zero returns this. */
  private boolean persistsWithResults(long value) {
    List<Integer> results =
        IntStream.range(0, input.choices().size())
            .filter(
                i ->
                    input.choices().get(i).label().equals(CALLBACK_RESULT)
                        && input.choices().get(i).value() != 0)
            .boxed()
            .toList();
    return persists(with(input, results, value));
  }

  private boolean needsUnusualBits(List<Integer> flags) {
    return !persists(with(input, flags, 0));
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
  private boolean movesIn(String variant) {
    return movesInVariant.computeIfAbsent(
        variant,
        _ ->
            !rerun(entry.linkVariant(variant, setup.stubs()), input)
                .equals(Optional.of(violation)));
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
