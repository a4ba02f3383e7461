package dev.cordon.entry.c.roles;

import dev.cordon.entry.c.HandlePassing;
import dev.cordon.entry.contract.Clause.Form;
import dev.cordon.entry.effects.Effects;
import dev.cordon.entry.sequence.HandleRole;
import dev.cordon.entry.sequence.HandleRole.Use;
import dev.cordon.entry.types.IdentifierWords;
import dev.cordon.entry.types.SignatureNode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out what one function does with each of its handles, and how they must be related. */
final class FunctionRoles {
  private final HandleKinds kinds;
  private final CFunction function;
  private final Effects effects;
  private final OwnershipTransfers transfers;
  private final List<HandleSite> sites;
  private final List<HandleSite> taken;

  FunctionRoles(CFunction function, HandleKinds kinds) {
    this.kinds = kinds;
    this.function = function;
    effects = function.effects();
    transfers = new OwnershipTransfers(function, kinds);
    sites = kinds.sitesOf(function);
    taken = sites.stream().filter(site -> kinds.typeOf(site).isTaken(site)).toList();
  }

  /** A dependent is taken before what it depends on, and what is given away last. */
  List<HandleRole> handles() {
    List<HandleRole> roles = new ArrayList<>();
    taken.stream()
        .sorted(
            Comparator.comparing((HandleSite site) -> ownerOf(site).isPresent())
                .thenComparing(site -> dependentOf(site).isPresent()))
        .forEach(site -> roles.add(taking(site)));
    for (HandleSite site : sites) {
      kinds.typeOf(site).making(site).ifPresent(use -> roles.add(giving(site, use)));
    }
    return roles;
  }

  private HandleRole taking(HandleSite site) {
    HandleType type = kinds.typeOf(site);
    Optional<HandleSite> owner = ownerOf(site);
    Optional<HandleSite> dependent = dependentOf(site);
    Use use = type.ending(site).orElse(function.changes(site.position()) ? Use.CHANGES : Use.READS);
    boolean isPart = taken.stream().anyMatch(other -> dependentOf(other).equals(Optional.of(site)));
    int needs = 0;
    if (use.ends() || type.frees(site)) {
      needs |= (isPart ? 0 : HandleRole.OWNED) | (use.ends() ? HandleRole.CHILDLESS : 0);
    }
    if (taken.size() > 1 && taken.stream().anyMatch(other -> function.changes(other.position()))) {
      needs |= HandleRole.APART;
    }
    if (owner.isPresent()) {
      needs |= type.isEndable() || isLinkedIn(site) ? HandleRole.OWNED : 0;
      return new HandleRole(
          site.position(), kinds.kindOf(site), Use.GIVES_AWAY, needs, 0, owner.get().position());
    }
    int events = taken.size() == 1 && type.mayOutlive(site) ? HandleRole.MAY_GO_ON : 0;
    if (taken.stream()
        .anyMatch(other -> dependentOf(other).equals(Optional.of(site)) && unlinks(site, other))) {
      events |= HandleRole.LEAVES;
    }
    if (dependent
        .filter(child -> child.key().equals(site.key()) || unlinks(child, site))
        .isPresent()) {
      HandleSite child = dependent.orElseThrow();
      boolean isGuess = unlinks(child, site) && !type.isStated(child, Form.WITHIN);
      needs |= HandleRole.RELATED | (isGuess ? HandleRole.IN_DOUBT : 0);
    }
    return new HandleRole(
        site.position(), kinds.kindOf(site), use, needs, events, positionOf(dependent));
  }

  private HandleRole giving(HandleSite site, Use use) {
    HandleType type = kinds.typeOf(site);
    if (transfers.isDetached(site)) {
      return new HandleRole(
          site.position(),
          kinds.kindOf(site),
          use,
          0,
          HandleRole.HEIR | HandleRole.ENDABLE,
          HandleRole.NO_POSITION);
    }
    Optional<HandleSite> parent = parentOf(site);
    int traits = use == Use.PRODUCES ? 0 : HandleRole.STORAGE;
    traits |= !type.isOwned(site) && transfers.mayReplaceArgument(site) ? HandleRole.HEIR : 0;
    traits |=
        type.isOwned(site) || (parent.isEmpty() && transfers.outlivesItsOwner(site))
            ? 0
            : HandleRole.LENT;
    traits |= type.isEndable() ? HandleRole.ENDABLE : 0;
    String name = type.object.name() + "_" + type.object.text("tag");
    if (!Collections.disjoint(IdentifierWords.of(name), Vocabulary.CURSOR)) {
      traits |= HandleRole.CURSOR;
    }
    return new HandleRole(site.position(), kinds.kindOf(site), use, 0, traits, positionOf(parent));
  }

  /** A type of handle that a callback gets out of this call's handles, and no function does. */
  Optional<String> shownOnlyToCallback() {
    Set<String> own = sites.stream().map(HandleSite::key).collect(Collectors.toSet());
    return function.parameters().stream()
        .map(SignatureNode::type)
        .filter(type -> type.is("pointer") && type.item("target").is("function"))
        .flatMap(type -> type.item("target").children("parameter").stream())
        .flatMap(parameter -> HandlePassing.of(parameter.type()).stream())
        .filter(passing -> !passing.object().is("void") && !own.contains(passing.key()))
        .map(HandlePassing::key)
        .filter(key -> !own.isEmpty() && kinds.has(key) && !kinds.areUsedTogether(key, own))
        .findFirst();
  }

  /** An element whose links the container overwrites can be in only one. */
  private boolean isLinkedIn(HandleSite element) {
    BitSet overwritten = function.bytesWritten(element.position());
    overwritten.andNot(function.bytesReadFirst(element.position()));
    return !overwritten.isEmpty();
  }

  /** The handle that takes this one over. Where two keep each other, the first is the container. */
  private Optional<HandleSite> ownerOf(HandleSite site) {
    HandleType type = kinds.typeOf(site);
    if (type.isStated(site, Form.USES) || type.ending(site).isPresent()) {
      return Optional.empty();
    }
    return taken.stream()
        .filter(other -> !other.equals(site))
        .filter(other -> type.isStated(site, Form.KEEPS) || !areUsedTogether(site, other))
        .filter(
            other ->
                type.isStated(site, Form.KEEPS)
                    || (type.isEndable()
                        && !site.passing().object().has("const")
                        && effects.copies(site.index(), other.index()))
                    || (effects.keeps(site.index(), other.index())
                        && !(site.position() < other.position()
                            && effects.keeps(other.index(), site.index()))))
        .findFirst();
  }

  /**
   * The handle that must have come from this one. For two of one type, that is assumed only of a
   * function that changes both, in a library that lends such handles from each other.
   */
  private Optional<HandleSite> dependentOf(HandleSite site) {
    return taken.stream()
        .filter(other -> !other.equals(site) && ownerOf(other).isEmpty() && ownerOf(site).isEmpty())
        .filter(
            other ->
                comesFrom(other, site.key())
                    || (transfers.unlinks(other, site) && isKeptBy(other, site.key())))
        .filter(
            other ->
                other.key().equals(site.key())
                    ? other.position() == site.position() + 1
                        && function.changes(site.position())
                        && (function.changes(other.position())
                            || function.says(Set.of("leave", "close", "exit")))
                    : other.position() > site.position() || !comesFrom(site, other.key()))
        .findFirst();
  }

  /** To free what only its container can make, as a pool's block, takes nothing out. */
  private boolean unlinks(HandleSite element, HandleSite container) {
    return transfers.unlinks(element, container)
        && (transfers.detaches() || isKeptBy(element, container.key()));
  }

  private boolean isKeptBy(HandleSite element, String key) {
    HandleType type = kinds.typeOf(element);
    return !element.key().equals(key)
        && type.sites.stream()
            .filter(type::isTaken)
            .flatMap(site -> new FunctionRoles(site.function(), kinds).ownerOf(site).stream())
            .anyMatch(owner -> owner.key().equals(key));
  }

  private boolean comesFrom(HandleSite site, String key) {
    HandleType type = kinds.typeOf(site);
    return type.sources().stream()
        .filter(maker -> !new OwnershipTransfers(maker.function(), kinds).mayReplaceArgument(maker))
        .anyMatch(
            maker ->
                new FunctionRoles(maker.function(), kinds)
                    .parentOf(maker)
                    .filter(parent -> parent.key().equals(key))
                    .isPresent());
  }

  /** The handle without which a new one is of no use. */
  private Optional<HandleSite> parentOf(HandleSite made) {
    HandleType type = kinds.typeOf(made);
    List<HandleSite> others = new ArrayList<>(sites);
    others.removeIf(
        other ->
            other.equals(made)
                || kinds.typeOf(other).ending(other).isPresent()
                || (!taken.contains(other) && other.position() > made.position()));
    boolean isReturned = made.isResult() && made.isPointer();
    if (!type.isOwned(made)) {
      return others.stream()
          .max(Comparator.comparing(other -> isReturned && effects.returnsPartOf(other.index())));
    }
    if (type.isEndable() && function.says(Vocabulary.COPY)) {
      others.removeIf(other -> other.key().equals(made.key()));
    }
    Predicate<HandleSite> isKept =
        other ->
            isReturned
                ? effects.resultKeeps(other.index()) || effects.keepsResult(other.index())
                : effects.keeps(other.index(), made.index())
                    || effects.keeps(made.index(), other.index())
                    || effects.keepsOutput(made.index(), other.index());
    Predicate<HandleSite> isShared =
        other ->
            !(type.isEndable() && other.key().equals(made.key()))
                && (isReturned
                    ? effects.resultShares(other.index())
                    : effects.shares(other.index(), made.index()));
    return others.stream()
        .filter(isKept)
        .findFirst()
        .or(() -> others.stream().filter(isShared).findFirst())
        .or(() -> others.stream().filter(other -> isNeededToEnd(type, other.key())).findFirst());
  }

  /** A file stays the client's, although every call on it also gets its volume. */
  private boolean areUsedTogether(HandleSite one, HandleSite other) {
    return !one.key().equals(other.key())
        && Stream.of(one, other)
            .allMatch(site -> kinds.typeOf(site).sources().stream().noneMatch(HandleSite::isResult))
        && (isNeededToEnd(kinds.typeOf(one), other.key())
            || isNeededToEnd(kinds.typeOf(other), one.key()));
  }

  /** What must be passed to end a handle is the one that it was made with. */
  private boolean isNeededToEnd(HandleType type, String key) {
    return type.sites.stream()
        .filter(site -> type.ending(site).isPresent())
        .anyMatch(
            ended ->
                kinds.sitesOf(ended.function()).stream()
                    .anyMatch(
                        other -> other.position() < ended.position() && other.key().equals(key)));
  }

  private static int positionOf(Optional<HandleSite> site) {
    return site.map(HandleSite::position).orElse(HandleRole.NO_POSITION);
  }
}
