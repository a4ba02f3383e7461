package dev.cordon.entry.sequence;

import dev.cordon.entry.contract.Clause.Form;
import dev.cordon.entry.contract.Contracts;
import dev.cordon.entry.sequence.HandleRole.Use;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Finds where a client may use one handle once more than its roles say: it opens what it has
 * closed, holds several references, or passes it as both the source and the target of a call.
 */
public final class HandleReuse {
  private static final Set<String> INITIALISERS =
      Set.of("create", "init", "initialize", "initialise");
  private static final Map<String, Set<String>> OPENERS_BY_CLOSER =
      Map.of(
          "close", Set.of("open", "reopen", "create", "connect"),
          "end", Set.of("begin", "start"),
          "release", Set.of("acquire"),
          "unmount", Set.of("mount"),
          "free", INITIALISERS,
          "destroy", INITIALISERS,
          "finalize", INITIALISERS);
  private static final Set<String> SHARING = Set.of("ref", "retain", "incref");
  private static final Set<String> UNSHARING = Set.of("unref", "decref", "release");

  private final List<CallRoles> calls;
  private final Predicate<CallRoles> allocates;
  private final Contracts contracts;

  private HandleReuse(List<CallRoles> calls, Predicate<CallRoles> allocates, Contracts contracts) {
    this.calls = calls;
    this.allocates = allocates;
    this.contracts = contracts;
  }

  public static List<CallRoles> permit(
      List<CallRoles> calls, Predicate<CallRoles> allocates, Contracts contracts) {
    HandleReuse reuse = new HandleReuse(calls, allocates, contracts);
    return calls.stream()
        .map(call -> call.with(call.handles().stream().map(role -> reuse.of(call, role)).toList()))
        .toList();
  }

  /** A fault is only a doubt if it needs one handle twice, or one that may have ended. */
  public static MisuseRules doubting(MisuseRules others) {
    return (violation, made) ->
        made.stream()
            .flatMap(call -> aliasIn(call).stream())
            .findFirst()
            .or(() -> useAfterEnd(made))
            .or(() -> others.brokenBy(violation, made));
  }

  /** What a doubtful use that no other rule explains has broken. */
  public static Optional<MisuseRules.Precondition> strayElement(List<DecodedCall> made) {
    for (DecodedCall call : made) {
      for (HandleRole role : call.roles().taken()) {
        if ((role.traits() & HandleRole.LEAVES) != 0) {
          String name = call.roles().name();
          return Optional.of(
              new MisuseRules.Precondition(
                  "it gives " + name + " an element that its container does not hold",
                  Form.WITHIN.line(name, call.roles().nameOf(role), "")));
        }
      }
    }
    return Optional.empty();
  }

  private static Optional<MisuseRules.Precondition> useAfterEnd(List<DecodedCall> made) {
    Map<Long, MisuseRules.Precondition> ended = new HashMap<>();
    for (DecodedCall call : made) {
      for (HandleRole role : call.roles().taken()) {
        MisuseRules.Precondition broken = ended.remove(call.serial(role));
        if (broken != null && (role.traits() & HandleRole.OPENS) == 0) {
          return Optional.of(broken);
        }
        if ((role.traits() & HandleRole.MAY_GO_ON) != 0) {
          String name = call.roles().name();
          ended.put(
              call.serial(role),
              new MisuseRules.Precondition(
                  "it goes on with a handle after " + name + ", which may end it",
                  Form.ENDS.line(name, call.roles().nameOf(role), "")));
        }
      }
    }
    return Optional.empty();
  }

  private static Optional<MisuseRules.Precondition> aliasIn(DecodedCall call) {
    Set<Long> serials = new HashSet<>();
    for (HandleRole role : call.roles().taken()) {
      if (!serials.add(call.serial(role)) && (role.needs() & HandleRole.IN_DOUBT) != 0) {
        String name = call.roles().name();
        return Optional.of(
            new MisuseRules.Precondition(
                "it gives " + name + " one handle twice",
                Form.APART.line(name, call.roles().nameOf(role), "")));
      }
    }
    return Optional.empty();
  }

  private HandleRole of(CallRoles call, HandleRole role) {
    if (role.use().gives()) {
      return role;
    }
    if (call.taken().size() > 1) {
      return mayAlias(call, role) ? role.adding(HandleRole.IN_DOUBT, 0) : role;
    }
    if (calls.stream().anyMatch(closer -> reopens(call, closer))) {
      return role.adding(HandleRole.MAY_BE_CLOSED, HandleRole.OPENS);
    }
    if (calls.stream().anyMatch(opener -> reopens(opener, call))) {
      return role.adding(0, HandleRole.CLOSES);
    }
    if (role.use().ends()) {
      boolean isCounted = calls.stream().anyMatch(other -> shares(other, role.kind()));
      int events = call.says(UNSHARING) ? HandleRole.UNSHARES : 0;
      return isCounted ? role.withTraits(events) : role;
    }
    return shares(call, role.kind()) ? role.adding(0, HandleRole.SHARES) : role;
  }

  private boolean mayAlias(CallRoles call, HandleRole role) {
    List<HandleRole> taken = call.taken();
    return taken.stream()
            .takeWhile(each -> !each.equals(role))
            .anyMatch(each -> each.kind().equals(role.kind()))
        && taken.stream().allMatch(each -> each.other() == HandleRole.NO_POSITION)
        && taken.stream()
            .filter(each -> each.use() != Use.READS)
            .map(HandleRole::use)
            .toList()
            .equals(List.of(Use.CHANGES))
        && contracts.about(call.name(), Form.APART).stream()
            .noneMatch(
                clause -> clause.name().equalsIgnoreCase(call.nameOf(role)) || taken.size() == 2);
  }

  private static boolean shares(CallRoles call, HandleKind kind) {
    return call.says(SHARING) && changesOnly(call, kind);
  }

  private static boolean changesOnly(CallRoles call, HandleKind kind) {
    return call.taken().size() == 1
        && call.taken().getFirst().use() == Use.CHANGES
        && call.handles().stream().allMatch(role -> role.kind().equals(kind));
  }

  private boolean reopens(CallRoles opener, CallRoles closer) {
    if (closer.taken().size() != 1 || !closer.taken().getFirst().use().ends()) {
      return false;
    }
    HandleKind kind = closer.taken().getFirst().kind();
    return opener.given().isEmpty()
        && changesOnly(opener, kind)
        && OPENERS_BY_CLOSER.entrySet().stream()
            .anyMatch(pair -> closer.says(Set.of(pair.getKey())) && opener.says(pair.getValue()))
        && contracts.about(closer.name(), Form.ENDS).isEmpty()
        && !isFinal(closer, kind);
  }

  /** If nothing else can free what a maker allocates, the closer undoes the maker too. */
  private boolean isFinal(CallRoles closer, HandleKind kind) {
    return calls.stream()
            .filter(call -> call.given().stream().anyMatch(role -> role.kind().equals(kind)))
            .anyMatch(allocates)
        && calls.stream()
            .filter(call -> !call.name().equals(closer.name()))
            .flatMap(call -> call.taken().stream())
            .noneMatch(role -> role.kind().equals(kind) && role.use().ends());
  }
}
