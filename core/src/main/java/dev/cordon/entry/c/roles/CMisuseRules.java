package dev.cordon.entry.c.roles;

import dev.cordon.entry.contract.Clause.Form;
import dev.cordon.entry.effects.CodeLine;
import dev.cordon.entry.effects.EffectAnalysis;
import dev.cordon.entry.sequence.MisuseRules;
import dev.cordon.ir.Global;
import dev.cordon.property.FaultKind;
import dev.cordon.property.Violation;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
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

  @Override
  public Optional<Precondition> brokenBy(Violation violation, List<String> calls) {
    CFunction function = calls.isEmpty() ? null : functions.get(calls.getLast());
    if (function == null || !OF_NULL.contains(violation.kind()) || !violation.history().isEmpty()) {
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
    String condition = violation.message().replaceFirst("^[^:]*: ", "");
    return Optional.of(
        new Precondition(
            "it asserts " + condition + " before it does anything",
            Form.REQUIRES.line(function.name(), "", condition)));
  }

  private List<CodeLine> linesAt(Violation.Place place) {
    return analysis.named(place.function()).stream()
        .map(code -> new CodeLine(code, place.line()))
        .toList();
  }

  /**
   * The functions that alone can set a pointer which the line reads, if none of them was called.
   */
  private List<CFunction> settersFor(CodeLine line, CFunction function, List<String> calls) {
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
