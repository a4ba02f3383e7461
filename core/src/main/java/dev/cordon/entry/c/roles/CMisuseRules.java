package dev.cordon.entry.c.roles;

import dev.cordon.entry.c.ContractLines;
import dev.cordon.entry.contract.Clause.Form;
import dev.cordon.entry.effects.CodeLine;
import dev.cordon.entry.effects.EffectAnalysis;
import dev.cordon.entry.sequence.DecodedCall;
import dev.cordon.entry.sequence.HandleRole;
import dev.cordon.entry.sequence.MisuseRules;
import dev.cordon.ir.Global;
import dev.cordon.property.FaultKind;
import dev.cordon.property.Violation;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * In C, a precondition shows as an assertion at the head of a public function, or as the use of a
 * pointer that only a call which the client has not made would have set.
 */
record CMisuseRules(
    Map<String, CFunction> functions,
    HandleKinds kinds,
    CInterface offered,
    EffectAnalysis analysis)
    implements MisuseRules {
  private static final Set<FaultKind> OF_NULL =
      EnumSet.of(FaultKind.NULL_DEREFERENCE, FaultKind.INVALID_CALL, FaultKind.ASSERTION_FAILURE);

  private static final Set<FaultKind> OF_BAD_ADDRESS =
      EnumSet.of(
          FaultKind.NULL_DEREFERENCE, FaultKind.INVALID_POINTER, FaultKind.MISALIGNED_ACCESS);

  @Override
  public Optional<Precondition> brokenBy(Violation violation, List<DecodedCall> made) {
    CFunction function = made.isEmpty() ? null : functions.get(made.getLast().roles().name());
    if (function == null) {
      return Optional.empty();
    }
    Set<String> calls = MisuseRules.preparing(made, made.getLast().roles().taken());
    return wrongVariant(function, made)
        .or(() -> refused(violation, function, calls))
        .or(() -> afterFailure(violation, made))
        .or(() -> afterLastUse(made))
        .or(() -> noDevice(violation, function));
  }

  private Optional<Precondition> afterLastUse(List<DecodedCall> made) {
    Collection<Long> serials = made.getLast().serials().values();
    for (DecodedCall call : made.subList(0, made.size() - 1)) {
      CFunction earlier = Objects.requireNonNull(functions.get(call.roles().name()));
      for (HandleSite site : kinds.sitesOf(earlier)) {
        if (kinds.typeOf(site).mayEnd(site)
            && call.roles().taken().stream()
                .filter(role -> role.position() == site.position() && call.serial(role) != 0)
                .anyMatch(role -> serials.contains(call.serial(role)))) {
          return Optional.of(
              new Precondition(
                  "it goes on with a handle after " + earlier.name() + ", which no example does",
                  Form.ENDS.line(earlier.name(), site.name(), "")));
        }
      }
    }
    return Optional.empty();
  }

  /** Drivers take a peripheral as the number of its first register. */
  private Optional<Precondition> noDevice(Violation violation, CFunction function) {
    if (!OF_BAD_ADDRESS.contains(violation.kind())
        || linesAt(violation.place()).stream().noneMatch(CodeLine::reachesDeviceByNumber)) {
      return Optional.empty();
    }
    return function.parameters().stream()
        .filter(
            parameter ->
                parameter.type().is("integer") && parameter.type().number("bits") >= Integer.SIZE)
        .findFirst()
        .map(
            base ->
                new Precondition(
                    "it uses a number as the address of a device's register",
                    Form.RANGE.line(function.name(), base.name(), "LOW..HIGH")));
  }

  /** A library may assert that its client has heeded an error. */
  private static Optional<Precondition> afterFailure(Violation violation, List<DecodedCall> made) {
    DecodedCall last = made.getLast();
    if (violation.kind() != FaultKind.ASSERTION_FAILURE
        || last.roles().taken().stream().anyMatch(role -> role.use().ends())) {
      return Optional.empty();
    }
    return made.stream()
        .filter(
            call ->
                call.hasFailed()
                    && !Collections.disjoint(call.serials().values(), last.serials().values()))
        .findFirst()
        .map(
            failed ->
                new Precondition(
                    "it goes on with a handle after " + failed.roles().name() + " has failed",
                    ContractLines.requiring(last.roles().name(), violation)));
  }

  /**
   * Constructors such as {@code new_tcp} and {@code new_serial} make variants of one type. A
   * function that is named after one of them is not meant for another.
   */
  private Optional<Precondition> wrongVariant(CFunction function, List<DecodedCall> made) {
    List<HandleRole> taken = made.getLast().roles().taken();
    for (HandleSite site : kinds.sitesOf(function)) {
      if (taken.size() != 1 || taken.getFirst().position() != site.position()) {
        continue;
      }
      long serial = made.getLast().serial(taken.getFirst());
      List<CFunction> variants =
          kinds.typeOf(site).sources().stream()
              .map(HandleSite::function)
              .filter(each -> !variantOf(each).isEmpty())
              .toList();
      Optional<CFunction> actual =
          variants.stream()
              .filter(
                  each ->
                      made.stream()
                          .anyMatch(
                              call ->
                                  call.roles().name().equals(each.name())
                                      && call.roles().given().stream()
                                          .anyMatch(role -> call.serial(role) == serial)))
              .findFirst();
      Optional<CFunction> meant =
          variants.stream()
              .filter(each -> Collections.indexOfSubList(function.words(), variantOf(each)) == 1)
              .max(Comparator.comparingInt(each -> variantOf(each).size()));
      if (actual.isPresent()
          && meant.isPresent()
          && !variantOf(actual.get()).equals(variantOf(meant.get()))) {
        return Optional.of(
            new Precondition(
                "its handle comes from " + actual.get().name() + ", not from " + meant.get().name(),
                Form.AFTER.line(function.name(), "", meant.get().name())));
      }
    }
    return Optional.empty();
  }

  /** The words after the one that says "new". */
  private static List<String> variantOf(CFunction constructor) {
    return constructor.words().stream()
        .dropWhile(word -> !Vocabulary.CREATE.contains(word))
        .skip(1)
        .toList();
  }

  private Optional<Precondition> refused(
      Violation violation, CFunction function, Set<String> calls) {
    if (!OF_NULL.contains(violation.kind()) || !violation.history().isEmpty()) {
      return Optional.empty();
    }
    for (CodeLine line : linesAt(violation.place())) {
      for (CFunction setter : settersFor(line, function, calls)) {
        return Optional.of(
            new Precondition(
                "it uses a pointer that " + setter.name() + " sets, before any such call",
                Form.AFTER.line(function.name(), "", setter.name())));
      }
    }
    boolean isInHead =
        violation.stack().stream()
            .allMatch(place -> linesAt(place).stream().anyMatch(line -> line.isInHead(analysis)));
    if (violation.kind() != FaultKind.ASSERTION_FAILURE
        || !isInHead
        || offered.headerOf(function).isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        new Precondition(
            "the function asserts this before it does anything",
            ContractLines.requiring(function.name(), violation)));
  }

  private List<CodeLine> linesAt(Violation.Place place) {
    return analysis.named(place.function()).stream()
        .map(code -> new CodeLine(code, place.line()))
        .toList();
  }

  /**
   * The functions that alone can set a pointer which the line reads, if none of them was called.
   */
  private List<CFunction> settersFor(CodeLine line, CFunction function, Set<String> calls) {
    List<List<CFunction>> byPointer = new ArrayList<>();
    for (Global variable : line.pointerVariablesRead()) {
      byPointer.add(
          functions.values().stream().filter(each -> each.effects().sets(variable)).toList());
    }
    for (HandleSite site : kinds.sitesOf(function)) {
      HandleType type = kinds.typeOf(site);
      for (long offset : line.pointerMembersRead()) {
        byPointer.add(
            type.sites.stream()
                .filter(
                    other ->
                        !other.isResult()
                            && other.isPointer()
                            && other.effects().assigns(other.index(), offset))
                .map(HandleSite::function)
                .toList());
      }
    }
    return byPointer.stream()
        .filter(setters -> !setters.isEmpty())
        .filter(
            setters ->
                setters.stream()
                    .allMatch(
                        each -> each.says(Vocabulary.CONFIGURE) && !calls.contains(each.name())))
        .findFirst()
        .orElse(List.of());
  }
}
