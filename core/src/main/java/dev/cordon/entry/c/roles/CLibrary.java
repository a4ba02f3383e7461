package dev.cordon.entry.c.roles;

import dev.cordon.entry.contract.Clause;
import dev.cordon.entry.contract.Contracts;
import dev.cordon.entry.effects.EffectAnalysis;
import dev.cordon.entry.effects.Effects;
import dev.cordon.entry.sequence.CallOrder;
import dev.cordon.entry.sequence.CallRoles;
import dev.cordon.entry.sequence.HandleReuse;
import dev.cordon.entry.sequence.HandleRole;
import dev.cordon.entry.sequence.HiddenState;
import dev.cordon.entry.sequence.Library;
import dev.cordon.entry.types.EntryCandidate;
import dev.cordon.entry.types.SignatureNode;
import dev.cordon.frontend.cbmc.CbmcTranslation;
import dev.cordon.ir.Function;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Puts together what can be learnt of a C library, and annotates its signatures for the drivers.
 */
public final class CLibrary {
  private final List<SignatureNode> units;
  private final Contracts contracts;
  private final List<CFunction> functions = new ArrayList<>();
  private final EffectAnalysis analysis;

  /** {@code code} finds a function by its link name. */
  public CLibrary(
      List<SignatureNode> units,
      List<EntryCandidate> candidates,
      java.util.function.Function<String, Optional<Function>> code,
      Contracts contracts) {
    this.units = units;
    this.contracts = contracts;
    Map<EntryCandidate, Function> bodies = new LinkedHashMap<>();
    for (EntryCandidate candidate : candidates) {
      SignatureNode function = candidate.subprogram();
      code.apply(function.text("link")).ifPresent(body -> bodies.put(candidate, body));
      if (code.apply(CbmcTranslation.WRAPPER + function.name()).isPresent()) {
        function.annotate("link", CbmcTranslation.WRAPPER + function.name());
      }
    }
    analysis = new EffectAnalysis(bodies.values());
    bodies.forEach(
        (candidate, body) -> functions.add(new CFunction(candidate, body, analysis.of(body))));
  }

  /** Gives the clauses that are about this library. */
  public Set<Clause> applyContracts() {
    return StatedShapes.apply(units, contracts);
  }

  /**
   * Learns the role of each function that a client may call.
   *
   * @param programs the functions at which programs start, which no client calls
   * @param named those that a check names, whether they are public or not
   */
  public Library learn(Set<String> programs, Set<String> named) {
    LearntShapes.ofHeaders(functions, units);
    CInterface offered = new CInterface(units, functions, contracts);
    Map<String, String> hidden = new HashMap<>();
    Map<String, CFunction> callable = new LinkedHashMap<>();
    for (CFunction function : functions) {
      if (!programs.contains(function.name())) {
        offered
            .whyHidden(function, isReferenced(function))
            .or(() -> offered.whyUnlinkable(function))
            .ifPresent(reason -> hidden.put(function.name(), reason));
        if (!hidden.containsKey(function.name()) || named.contains(function.name())) {
          callable.putIfAbsent(function.name(), function);
        }
      }
    }
    List<CFunction> all = List.copyOf(callable.values());
    HandleKinds kinds = new HandleKinds(all, offered, contracts, new ExampleUses(all));
    kinds.all().forEach(LearntShapes::ofStreams);
    units.forEach(unit -> LearntShapes.ofTypes(unit, kinds));
    List<CallRoles> calls = new ArrayList<>();
    for (CFunction function : callable.values()) {
      calls.add(rolesOf(function, kinds));
      offered.headerOf(function).ifPresent(header -> function.node().annotate("header", header));
    }
    all.stream()
        .flatMap(function -> new FunctionRoles(function, kinds).shownOnlyToCallback().stream())
        .forEach(type -> noteUncovered(type, calls));
    java.util.function.Function<CallRoles, Effects> effects =
        call -> Objects.requireNonNull(callable.get(call.name())).effects();
    Predicate<CallRoles> allocates = call -> effects.apply(call).allocates();
    Predicate<CallRoles> allocatesBlindly =
        call ->
            effects
                .apply(call)
                .allocatesBlindly(Objects.requireNonNull(callable.get(call.name())).code());
    List<CallRoles> ordered =
        CallOrder.impose(
            HandleReuse.permit(calls, allocates, contracts), allocatesBlindly, contracts);
    return new Library(
        HiddenState.tie(ordered, call -> List.of(effects.apply(call))),
        hidden,
        HandleReuse.doubting(new CMisuseRules(callable, kinds, offered, analysis)));
  }

  /** The client's callbacks keep no handle, so a proof would miss those that only they get. */
  private static void noteUncovered(String type, List<CallRoles> calls) {
    calls.stream()
        .filter(call -> call.taken().stream().anyMatch(role -> role.kind().name().equals(type)))
        .forEach(call -> call.candidate().subprogram().annotate("uncovered", type));
  }

  /** Each file has its own copy of an inline function. */
  private boolean isReferenced(CFunction function) {
    return function.isInline()
        ? analysis.named(function.name()).stream().anyMatch(analysis::isReferenced)
        : analysis.isReferenced(function.code());
  }

  private CallRoles rolesOf(CFunction function, HandleKinds kinds) {
    List<HandleRole> handles = new FunctionRoles(function, kinds).handles();
    LearntShapes.ofParameters(function);
    for (HandleRole role : handles) {
      if (role.position() < function.result()) {
        function.parameters().get(role.position()).annotate("handle", "1");
      }
    }
    function.node().annotate("success", SuccessValues.of(function, contracts));
    return new CallRoles(
        function.candidate(),
        handles,
        function.effects().variablesUsed(),
        function.effects().variablesChanged(),
        new CallRoles.Stages());
  }
}
