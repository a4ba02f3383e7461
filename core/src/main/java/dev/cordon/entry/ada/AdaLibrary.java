package dev.cordon.entry.ada;

import dev.cordon.entry.contract.Clause;
import dev.cordon.entry.contract.Clause.Form;
import dev.cordon.entry.contract.Contracts;
import dev.cordon.entry.effects.EffectAnalysis;
import dev.cordon.entry.effects.Effects;
import dev.cordon.entry.sequence.CallOrder;
import dev.cordon.entry.sequence.CallRoles;
import dev.cordon.entry.sequence.HandleKind;
import dev.cordon.entry.sequence.HandleReuse;
import dev.cordon.entry.sequence.HandleRole;
import dev.cordon.entry.sequence.HandleRole.Use;
import dev.cordon.entry.sequence.HiddenState;
import dev.cordon.entry.sequence.Library;
import dev.cordon.entry.types.EntryCandidate;
import dev.cordon.entry.types.IdentifierWords;
import dev.cordon.entry.types.SignatureNode;
import dev.cordon.ir.Function;
import dev.cordon.ir.Global;
import dev.cordon.ir.Location;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Works out the roles of Ada subprograms. Modes and types tell nearly all; the code tells which
 * package variables each one uses. To declare an object or to name a constant counts as a call too.
 */
public final class AdaLibrary {
  private static final Set<String> DESTRUCTORS =
      Set.of("close", "deallocate", "destroy", "dispose", "finalize", "free", "release", "unref");
  private static final Set<String> ABSENT = Set.of("no", "null", "nil", "none", "invalid");

  private final Contracts contracts;
  private final List<EntryCandidate> candidates;
  private final Map<String, List<Function>> bodies = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final List<Function> unclaimed = new ArrayList<>();
  private final EffectAnalysis analysis;
  private final Map<String, HandleKind> kinds = new LinkedHashMap<>();

  /** {@code code} is that of all the project's external functions, in either language. */
  public AdaLibrary(List<EntryCandidate> candidates, List<Function> code, Contracts contracts) {
    this.candidates = candidates;
    this.contracts = contracts;
    analysis = new EffectAnalysis(code);
    code.forEach(each -> bodies.computeIfAbsent(each.name(), _ -> new ArrayList<>()).add(each));
    unclaimed.addAll(code);
    candidates.forEach(each -> unclaimed.removeAll(namedBodies(each.subprogram())));
  }

  /** Gives the clauses that are about this library. */
  public Set<Clause> applyContracts() {
    Set<Clause> applied = new HashSet<>();
    for (EntryCandidate candidate : candidates) {
      for (Clause clause : contracts.about(candidate.name())) {
        applied.add(clause);
        SignatureNode subprogram = candidate.subprogram();
        if (!clause.name().isEmpty()
            && subprogram.children("parameter").stream()
                .noneMatch(each -> each.name().equalsIgnoreCase(clause.name()))) {
          throw clause.mistake(candidate.name() + " has no parameter '" + clause.name() + "'");
        }
        String condition =
            switch (clause.form()) {
              case REQUIRES -> clause.value();
              case RANGE -> clause.name() + " in " + clause.value().replace("..", " .. ");
              case ENDS, USES, APART, AFTER, PRIVATE, PUBLIC -> "";
              default ->
                  throw clause.mistake("this clause is for C; in Ada, types and modes say that");
            };
        subprogram.annotate("requires", (subprogram.text("requires") + "\n" + condition).strip());
      }
    }
    return applied;
  }

  /** {@code named} are the subprograms that a check names, whether they are public or not. */
  public Library learn(Set<String> named) {
    Map<String, String> hidden = new HashMap<>();
    List<EntryCandidate> callable = new ArrayList<>();
    for (EntryCandidate candidate : candidates) {
      if (!contracts.about(candidate.name(), Form.PRIVATE).isEmpty()) {
        hidden.put(candidate.name(), "the contracts call it private");
      }
      if (!hidden.containsKey(candidate.name()) || named.contains(candidate.name())) {
        callable.add(candidate);
        findKinds(candidate.subprogram());
      }
    }
    List<CallRoles> calls = callsOf(callable);
    Set<HandleKind> given =
        calls.stream()
            .flatMap(call -> call.given().stream())
            .map(HandleRole::kind)
            .collect(Collectors.toSet());
    if (kinds.values().retainAll(given)) {
      calls = callsOf(callable);
    }
    Predicate<CallRoles> allocates =
        call -> effectsOf(call.candidate().subprogram()).anyMatch(Effects::allocates);
    Predicate<CallRoles> allocatesBlindly =
        call ->
            bodiesOf(call.candidate().subprogram()).stream()
                .anyMatch(code -> analysis.of(code).allocatesBlindly(code));
    List<CallRoles> ordered =
        CallOrder.impose(
            HandleReuse.permit(calls, allocates, contracts), allocatesBlindly, contracts);
    return new Library(
        HiddenState.tie(ordered, call -> effectsOf(call.candidate().subprogram()).toList()),
        hidden,
        HandleReuse.doubting(new AdaMisuseRules(ordered, analysis, contracts)));
  }

  private List<CallRoles> callsOf(List<EntryCandidate> callable) {
    List<CallRoles> calls = new ArrayList<>(callable.stream().map(this::rolesOf).toList());
    for (HandleKind kind : kinds.values()) {
      calls.addAll(origins(kind, calls));
    }
    return calls;
  }

  /** A class that no call changes needs no handles. */
  private void findKinds(SignatureNode subprogram) {
    for (SignatureNode parameter : subprogram.children("parameter")) {
      AdaHandleTypes.objectOf(parameter.type())
          .filter(
              type ->
                  !type.is("class")
                      || !parameter.text("mode").equals("in")
                      || parameter.type().is("access"))
          .ifPresent(
              type ->
                  kinds.computeIfAbsent(
                      AdaHandleTypes.keyOf(type),
                      _ -> new HandleKind(kinds.size(), SubtypeMarks.simple(type), type)));
    }
  }

  private Optional<HandleKind> kindOf(SignatureNode type) {
    return AdaHandleTypes.objectOf(type).map(object -> kinds.get(AdaHandleTypes.keyOf(object)));
  }

  private CallRoles rolesOf(EntryCandidate candidate) {
    SignatureNode subprogram = candidate.subprogram();
    List<SignatureNode> parameters = subprogram.children("parameter");
    List<HandleRole> taken = new ArrayList<>();
    Map<Integer, HandleKind> made = new TreeMap<>();
    for (int position = 0;
        position < Math.min(parameters.size(), HandleRole.MOST_POSITIONS);
        position++) {
      SignatureNode parameter = parameters.get(position);
      HandleKind kind = kindOf(parameter.type()).orElse(null);
      if (kind != null && isFreshObject(parameter)) {
        made.put(position, kind);
      } else if (kind != null) {
        Use use = useOf(candidate, parameter);
        boolean isWritten =
            use != Use.READS || taken.stream().anyMatch(other -> other.use() != Use.READS);
        int events = use.ends() && mayOutlive(candidate) ? HandleRole.MAY_GO_ON : 0;
        taken.add(
            new HandleRole(
                position,
                kind,
                use,
                isWritten ? HandleRole.APART : 0,
                events,
                HandleRole.NO_POSITION));
      }
    }
    if (subprogram.has("result")
        && subprogram.item("result").has("mark")
        && parameters.size() < HandleRole.MOST_POSITIONS) {
      kindOf(subprogram.item("result")).ifPresent(kind -> made.put(parameters.size(), kind));
    }
    List<HandleRole> handles = new ArrayList<>(taken);
    made.forEach((position, kind) -> handles.add(giving(position, kind, taken)));
    Set<Global> used = new HashSet<>();
    Set<Global> changed = new HashSet<>();
    effectsOf(subprogram)
        .forEach(
            effects -> {
              used.addAll(effects.variablesUsed());
              changed.addAll(effects.variablesChanged());
            });
    changed.removeIf(variable -> variable.name().isEmpty());
    return new CallRoles(candidate, handles, used, changed, new CallRoles.Stages());
  }

  private static boolean isFreshObject(SignatureNode parameter) {
    SignatureNode type = parameter.type();
    return parameter.text("mode").equals("out")
        && !type.is("class")
        && !type.has("indefinite")
        && type.children("discriminant").stream().allMatch(each -> each.has("defaulted"));
  }

  private Use useOf(EntryCandidate candidate, SignatureNode parameter) {
    SignatureNode subprogram = candidate.subprogram();
    Predicate<Form> isStated =
        form ->
            contracts.about(candidate.name(), form).stream()
                .anyMatch(clause -> clause.name().equalsIgnoreCase(parameter.name()));
    boolean isFirst = parameter.equals(subprogram.children("parameter").getFirst());
    if (isStated.test(Form.ENDS)
        || (isFirst
            && !subprogram.has("result")
            && !isStated.test(Form.USES)
            && DESTRUCTORS.contains(lastName(subprogram)))) {
      return Use.RELEASES;
    }
    boolean mayChange =
        !parameter.text("mode").equals("in")
            || effectsOf(subprogram).anyMatch(Effects::changesArguments);
    return mayChange ? Use.CHANGES : Use.READS;
  }

  /** Objects that go on living are closed and released too. */
  private boolean mayOutlive(EntryCandidate ender) {
    return Set.of("close", "release").contains(lastName(ender.subprogram()))
        && contracts.about(ender.name(), Form.ENDS).isEmpty()
        && effectsOf(ender.subprogram()).noneMatch(Effects::freesAnything);
  }

  /** A value that comes from a handle of another type may refer to it, as a cursor does. */
  private static HandleRole giving(int position, HandleKind kind, List<HandleRole> taken) {
    boolean isCursor = kind.name().matches("(?i).*(cursor|iterator).*");
    int parent =
        taken.stream()
            .filter(other -> !other.use().ends() && (isCursor || !other.kind().equals(kind)))
            .mapToInt(HandleRole::position)
            .findFirst()
            .orElse(HandleRole.NO_POSITION);
    return new HandleRole(
        position,
        kind,
        Use.INITIALISES,
        0,
        HandleRole.STORAGE | (isCursor ? HandleRole.CURSOR : 0),
        parent);
  }

  /**
   * An object without default values is declared only where there is no other way to a first one.
   */
  private static List<CallRoles> origins(HandleKind kind, List<CallRoles> calls) {
    SignatureNode type = kind.type();
    List<CallRoles> origins = new ArrayList<>();
    for (SignatureNode constant :
        type.has("limited") ? List.<SignatureNode>of() : type.children("constant")) {
      if (!ABSENT.contains(IdentifierWords.of(SubtypeMarks.lastName(constant.name())).getFirst())) {
        origins.add(origin(kind, "the constant " + constant.name(), constant.name()));
      }
    }
    boolean isFounded =
        !origins.isEmpty()
            || calls.stream()
                .anyMatch(
                    call ->
                        call.given().stream().anyMatch(role -> role.kind().equals(kind))
                            && call.taken().stream().noneMatch(role -> role.kind().equals(kind)));
    if (type.is("class")
        || (type.is("private")
            && !type.has("indefinite")
            && (type.has("initialised") || !isFounded))) {
      origins.add(origin(kind, "a declaration of " + type.text("mark"), ""));
    }
    return origins;
  }

  private static CallRoles origin(HandleKind kind, String name, String constant) {
    SignatureNode node = kind.type().copy();
    node.annotate("origin", constant);
    return new CallRoles(
        new EntryCandidate(name, List.of(), "", Location.NONE, node),
        List.of(
            new HandleRole(
                0, kind, Use.INITIALISES, 0, HandleRole.STORAGE, HandleRole.NO_POSITION)),
        Set.of(),
        Set.of(),
        new CallRoles.Stages());
  }

  private Stream<Effects> effectsOf(SignatureNode subprogram) {
    return bodiesOf(subprogram).stream().map(analysis::of);
  }

  /** Overloads are not told apart. A subprogram without a body of its name may have any other. */
  private List<Function> bodiesOf(SignatureNode subprogram) {
    List<Function> named = namedBodies(subprogram);
    return named.isEmpty() && !subprogram.has("origin") ? unclaimed : named;
  }

  private List<Function> namedBodies(SignatureNode subprogram) {
    return Stream.of(subprogram.name(), subprogram.text("target"))
        .flatMap(name -> bodies.getOrDefault(SubtypeMarks.readable(name), List.of()).stream())
        .distinct()
        .toList();
  }

  static String lastName(SignatureNode subprogram) {
    return SubtypeMarks.lastName(subprogram.name()).toLowerCase(Locale.ROOT);
  }
}
