package dev.cordon.entry.c.roles;

import dev.cordon.entry.c.HandlePassing;
import dev.cordon.entry.contract.Clause.Form;
import dev.cordon.entry.contract.Contracts;
import dev.cordon.entry.effects.Effects;
import dev.cordon.entry.sequence.HandleRole.Use;
import dev.cordon.entry.types.IdentifierWords;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds the parameters and results through which a library gives its client objects of one type.
 */
final class HandleMakers {
  /**
   * The shares, of what other functions read, that a function without a telling name must write.
   */
  private static final double NEARLY_ALL = 0.9;

  private static final double MUCH = 0.5;

  private final List<HandleSite> sites;
  private final Contracts contracts;
  private final boolean isShown;
  private final Map<HandleSite, Use> makers = new LinkedHashMap<>();

  /** {@code isShown} says whether a client can declare such an object. */
  HandleMakers(List<HandleSite> sites, boolean isShown, Contracts contracts) {
    this.sites = sites;
    this.contracts = contracts;
    this.isShown = isShown;
  }

  Map<HandleSite, Use> find(ExampleUses examples) {
    for (HandleSite site : sites) {
      if (produces(site)) {
        makers.put(site, site.isResult() && !site.isPointer() ? Use.INITIALISES : Use.PRODUCES);
      }
    }
    boolean hasConstructor = makers.keySet().stream().anyMatch(this::isOwned);
    for (HandleSite site : sites) {
      if (mayBeFilled(site) && (isStated(site, Form.MAKES) || isNamedInitialiser(site))) {
        if (site.function().bytesReadFirst(site.position()).isEmpty()) {
          makers.put(site, Use.INITIALISES);
        } else if (isStated(site, Form.MAKES) || (!hasConstructor && isFirstChanged(site))) {
          makers.put(site, Use.COMPLETES);
        }
      }
    }
    boolean hasOthers = makers.keySet().stream().anyMatch(this::isOwned);
    BitSet needed = new BitSet();
    sites.stream()
        .filter(site -> site.isPointer() && !site.isResult())
        .forEach(site -> needed.or(site.function().bytesReadFirst(site.position())));
    for (HandleSite site : sites) {
      if (mayBeFilled(site) && fills(site, needed, hasOthers) && !(hasOthers && isKept(site))) {
        makers.putIfAbsent(site, Use.INITIALISES);
      }
    }
    for (HandleSite site : sites) {
      if (mayBeFilled(site) && examples.makes(site)) {
        boolean onlyWrites = site.function().onlyWrites(site.position());
        makers.putIfAbsent(site, onlyWrites ? Use.INITIALISES : Use.COMPLETES);
      }
    }
    if (makers.isEmpty() && sites.stream().anyMatch(HandleMakers::isClosing)) {
      sites.stream()
          .filter(site -> mayBeFilled(site) && isOpening(site))
          .forEach(site -> makers.put(site, Use.COMPLETES));
    }
    makers.keySet().removeIf(site -> isStated(site, Form.USES) || isStated(site, Form.ENDS));
    return makers;
  }

  /** Whether what a maker gives is the client's, rather than lent to it. */
  boolean isOwned(HandleSite site) {
    if (isStated(site, Form.MAKES) || isStated(site, Form.LENDS)) {
      return isStated(site, Form.MAKES);
    }
    if (makers.get(site) != Use.PRODUCES) {
      return true;
    }
    Effects effects = site.effects();
    List<HandleSite> others = new ArrayList<>(HandleSite.of(site.function()));
    others.removeIf(other -> other.isResult() || other.equals(site) || other.isUntyped());
    boolean isNew =
        site.isResult() ? effects.returnsNewBlock() : effects.storesNewBlock(site.index());
    if (!isNew) {
      return others.isEmpty()
          && !effects.variablesChanged().isEmpty()
          && (site.function().says(Vocabulary.CREATE)
              || site.function().says(Vocabulary.ALLOCATE)
              || site.function().says(Vocabulary.SHARE));
    }
    if (site.function().says(Vocabulary.COPY)) {
      return true;
    }
    for (HandleSite other : others) {
      boolean isKept =
          site.isResult()
              ? effects.keepsResult(other.index())
              : effects.keepsOutput(site.index(), other.index());
      boolean mayBePart = site.isResult() && effects.returnsPartOf(other.index());
      if ((isKept || mayBePart)
          && !(site.function().says(Vocabulary.CREATE)
              && !(isKept && other.key().equals(site.key())))) {
        return false;
      }
    }
    return true;
  }

  private boolean produces(HandleSite site) {
    if (!site.isResult()
        && !(site.isIndirect() && !site.function().bytesWritten(site.position()).isEmpty())) {
      return false;
    }
    if (!site.isUntyped() || isStated(site, Form.MAKES)) {
      return true;
    }
    boolean isNew =
        site.isResult()
            ? site.effects().returnsNewBlock()
            : site.effects().storesNewBlock(site.index());
    boolean returnsBytes =
        site.function().says(Vocabulary.ALLOCATE)
            || site.function().parameters().stream()
                .anyMatch(each -> each.type().is("pointer") && IdentifierWords.saysLength(each));
    return isNew
        && !returnsBytes
        && (site.function().says(Vocabulary.CREATE) || !site.key().equals(HandlePassing.UNTYPED));
  }

  private boolean mayBeFilled(HandleSite site) {
    return isShown
        && site.isPointer()
        && !site.isResult()
        && site.passing().object().number("size") > 0
        && !site.function().bytesWritten(site.position()).isEmpty()
        && !site.effects().frees(site.index());
  }

  /** To set the links of a node that goes into a list is not to make the node. */
  private static boolean isKept(HandleSite site) {
    return HandleSite.of(site.function()).stream()
        .filter(other -> !other.isResult() && !other.equals(site))
        .anyMatch(other -> site.effects().keeps(site.index(), other.index()));
  }

  private static boolean isNamedInitialiser(HandleSite site) {
    return site.function().says(Vocabulary.INITIALISE)
        && (site.function().onlyWrites(site.position())
            || HandleSite.of(site.function()).stream()
                .noneMatch(
                    other ->
                        other.isResult()
                            ? !other.isUntyped() && !other.key().equals(site.key())
                            : site.function().onlyWrites(other.position()) && !other.isUntyped()));
  }

  private static boolean isOpening(HandleSite site) {
    return site.function().words().stream()
            .anyMatch(word -> Vocabulary.OPEN.stream().anyMatch(word::startsWith))
        && isLastVariable(site);
  }

  private static boolean isClosing(HandleSite site) {
    return (site.function().says(Vocabulary.CLOSE) || site.function().says(Vocabulary.DESTROY))
        && isLastVariable(site);
  }

  /** In {@code open(volume, file)} and {@code close(volume, file)}, the file is meant. */
  private static boolean isLastVariable(HandleSite site) {
    return HandleSite.of(site.function()).stream()
        .filter(other -> !other.isResult() && !other.isUntyped())
        .filter(other -> !other.passing().object().has("const"))
        .reduce((_, later) -> later)
        .equals(Optional.of(site));
  }

  private static boolean isFirstChanged(HandleSite site) {
    return HandleSite.of(site.function()).stream()
        .noneMatch(
            other ->
                other.position() < site.position() && site.function().changes(other.position()));
  }

  private static boolean fills(HandleSite site, BitSet needed, boolean hasOthers) {
    CFunction function = site.function();
    if (!function.onlyWrites(site.position())
        || function.says(Vocabulary.DESTROY)
        || (function.says(Vocabulary.CLOSE) && function.parameters().size() == 1)) {
      return false;
    }
    BitSet covered = function.bytesWritten(site.position());
    covered.and(needed);
    double share = needed.isEmpty() ? 1 : (double) covered.cardinality() / needed.cardinality();
    return function.says(Vocabulary.CHANGE)
        ? share >= NEARLY_ALL && !hasOthers
        : share >= (hasOthers && site.position() == 0 ? NEARLY_ALL : MUCH);
  }

  boolean isStated(HandleSite site, Form form) {
    return contracts.about(site.function().name(), form).stream()
        .anyMatch(clause -> clause.name().equals(site.name()));
  }
}
