package dev.cordon.entry.c.roles;

import dev.cordon.entry.c.HandlePassing;
import dev.cordon.entry.contract.Clause.Form;
import dev.cordon.entry.contract.Contracts;
import dev.cordon.entry.sequence.HandleRole.Use;
import dev.cordon.entry.types.IdentifierWords;
import dev.cordon.entry.types.SignatureNode;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** All that a library does with the objects of one type. */
final class HandleType {
  final List<HandleSite> sites;

  /** The fullest description of the type that any file has. */
  final SignatureNode object;

  final boolean isShown;
  private final HandleMakers evidence;
  private final ExampleUses examples;
  private final Map<HandleSite, Use> makers;
  private final Map<HandleSite, Use> enders = new HashMap<>();

  HandleType(List<HandleSite> all, CInterface offered, Contracts contracts, ExampleUses examples) {
    object =
        all.stream()
            .map(site -> site.passing().object())
            .max(
                Comparator.<SignatureNode>comparingLong(type -> type.number("size"))
                    .thenComparing(type -> !type.has("const")))
            .orElseThrow();
    isShown = !object.is("void") && offered.shows(object);
    evidence = new HandleMakers(all, isShown, contracts);
    makers = evidence.find(examples);
    sites = all.stream().filter(this::holdsHandle).toList();
    this.examples = examples;
    findEnders();
    sites.stream()
        .filter(this::isSuperseded)
        .forEach(site -> enders.putIfAbsent(site, Use.RELEASES));
  }

  Optional<Use> making(HandleSite site) {
    return Optional.ofNullable(makers.get(site));
  }

  Optional<Use> ending(HandleSite site) {
    return Optional.ofNullable(enders.get(site));
  }

  /** Whether the call gets an existing handle here. A pointer to one may both get and give. */
  boolean isTaken(HandleSite site) {
    return !site.isResult()
        && (!makers.containsKey(site)
            || (site.isIndirect() && !site.function().bytesReadFirst(site.position()).isEmpty()));
  }

  boolean isOwned(HandleSite maker) {
    return evidence.isOwned(maker);
  }

  boolean isStated(HandleSite site, Form form) {
    return evidence.isStated(site, form);
  }

  /**
   * Whether a function may be the ender that the type lacks: it frees something, and no example
   * goes on after it. It may also only empty the object, so the client does go on.
   */
  boolean mayEnd(HandleSite site) {
    return enders.isEmpty()
        && isTaken(site)
        && !isStated(site, Form.USES)
        && examples.ends(site)
        && !site.function().says(Vocabulary.CHANGE)
        && !site.effects().allocates()
        && site.effects().freesContents(site.index());
  }

  /**
   * Whether a client may go on after an ender: it can refuse, or it frees nothing and has no strong
   * name, or its name speaks of a part, as {@code list_free_items} does.
   */
  boolean mayOutlive(HandleSite site) {
    CFunction function = site.function();
    if (!enders.containsKey(site) || isStated(site, Form.ENDS) || isSuperseded(site)) {
      return false;
    }
    if (frees(site)) {
      return !function.isProcedure();
    }
    Set<String> others = new HashSet<>(function.words());
    others.removeAll(Vocabulary.DESTROY);
    others.removeAll(Vocabulary.CLOSE);
    others.removeAll(IdentifierWords.of(object.name() + "_" + site.key() + "_" + site.name()));
    makers.keySet().forEach(maker -> others.removeAll(maker.function().words()));
    return !others.isEmpty()
        || !(function.says(Vocabulary.DESTROY) || site.effects().freesContents(site.index()));
  }

  boolean isEndable() {
    return !enders.isEmpty() || sites.stream().anyMatch(this::frees);
  }

  /** The makers that count. To see a plain struct that the library lends is no way to make one. */
  List<HandleSite> sources() {
    boolean isPlain =
        isShown && object.children("field").stream().noneMatch(field -> field.type().is("pointer"));
    return makers.keySet().stream()
        .filter(site -> !isTaken(site))
        .filter(
            site ->
                isOwned(site) || !isShown || (!isPlain && !site.passing().object().has("const")))
        .toList();
  }

  boolean frees(HandleSite site) {
    return isTaken(site)
        && (site.isIndirect()
            ? site.effects().freesContents(site.index()) && makers.containsKey(site)
            : site.effects().frees(site.index()));
  }

  /**
   * One type may serve several families, each with an initialiser and a function that ends it.
   * These are the words with which the names of each family start.
   */
  List<List<String>> families() {
    Set<List<String>> stems = new LinkedHashSet<>();
    for (HandleSite maker : makers.keySet()) {
      List<String> stem =
          maker.function().words().stream()
              .takeWhile(word -> !Vocabulary.INITIALISE.contains(word))
              .toList();
      if (maker.function().says(Vocabulary.INITIALISE)
          && enders.keySet().stream()
              .map(ender -> ender.function().words())
              .anyMatch(words -> words.subList(0, words.size() - 1).equals(stem))) {
        stems.add(stem);
      }
    }
    return stems.size() > 1 ? List.copyOf(stems) : List.of(List.of());
  }

  /**
   * A plain {@code void *} is a handle only as the first parameter, and only if it is looked into.
   */
  private boolean holdsHandle(HandleSite site) {
    if (!site.isUntyped()
        || makers.containsKey(site)
        || isStated(site, Form.USES)
        || isStated(site, Form.ENDS)) {
      return true;
    }
    return site.isPointer()
        && !site.isResult()
        && (!site.key().equals(HandlePassing.UNTYPED)
            || (site.position() == 0 && site.effects().accesses(site.index())));
  }

  private void findEnders() {
    List<HandleSite> takers =
        sites.stream()
            .filter(site -> isTaken(site) && !isStated(site, Form.USES) && !endsElement(site))
            .toList();
    boolean isShared = takers.stream().anyMatch(site -> site.function().says(Vocabulary.SHARE));
    for (HandleSite site : takers) {
      CFunction function = site.function();
      boolean isNamed =
          function.says(Vocabulary.DESTROY)
              || function.says(Vocabulary.CLOSE)
              || (function.isProcedure()
                  && function.parameters().size() == 1
                  && !function.says(Vocabulary.CHANGE));
      if (isStated(site, Form.ENDS) || (frees(site) && isNamed && isSubject(site))) {
        boolean isCertain =
            function.isProcedure() && !isShared && function.says(Vocabulary.DESTROY);
        enders.put(site, isCertain ? Use.DESTROYS : Use.RELEASES);
      }
    }
    if (takers.stream().anyMatch(this::frees)
        && makers.values().stream().allMatch(Use.PRODUCES::equals)) {
      return;
    }
    int known = enders.size();
    for (Set<String> words : List.of(Vocabulary.DESTROY, Vocabulary.CLOSE)) {
      for (HandleSite site : enders.size() == known ? takers : List.<HandleSite>of()) {
        if (site.function().says(words)
            && isSubject(site)
            && takesOnlyHandles(site)
            && !frees(site)
            && site.function().changes(site.position())) {
          boolean isCertain =
              words.equals(Vocabulary.DESTROY) || site.effects().freesContents(site.index());
          enders.putIfAbsent(site, isCertain && !isShared ? Use.DESTROYS : Use.RELEASES);
        }
      }
    }
    for (HandleSite site : takers) {
      if (site.isPointer()
          && site.function().parameters().size() == 1
          && !frees(site)
          && site.function().isProcedure()
          && !site.function().says(Vocabulary.CHANGE)
          && site.effects().freesContents(site.index())
          && site.function().bytesWritten(site.position()).isEmpty()
          && enders.isEmpty()
          && !makers.containsValue(Use.PRODUCES)) {
        enders.put(site, Use.RELEASES);
      }
    }
  }

  private boolean endsElement(HandleSite site) {
    return !frees(site)
        && !isStated(site, Form.ENDS)
        && Vocabulary.ELEMENT.contains(site.function().words().getLast());
  }

  /** A struct that is passed by value is outdated once the function has returned a changed copy. */
  private boolean isSuperseded(HandleSite site) {
    return site.passing().form() == HandlePassing.Form.VALUE
        && isTaken(site)
        && !isStated(site, Form.USES)
        && site.effects().freesContents(site.index())
        && makers.keySet().stream().anyMatch(maker -> maker.function().equals(site.function()));
  }

  /** Of several handles, a function ends the one that it frees, or else the last. */
  private static boolean isSubject(HandleSite site) {
    return site.effects().frees(site.index())
        || HandleSite.of(site.function()).stream()
            .noneMatch(
                other ->
                    !other.isResult()
                        && !other.isUntyped()
                        && !other.equals(site)
                        && (other.effects().frees(other.index())
                            || (other.position() > site.position()
                                && (other.function().changes(other.position())
                                    || other.key().equals(site.key())))));
  }

  private static boolean takesOnlyHandles(HandleSite site) {
    return site.function().parameters().stream()
            .map(SignatureNode::type)
            .allMatch(
                type ->
                    type.is("pointer")
                        && List.of("struct", "union", "function")
                            .contains(type.item("target").text("family")))
        || site.function().parameters().size() == 1;
  }
}
