package dev.cordon.entry.c.roles;

import dev.cordon.entry.contract.Contracts;
import dev.cordon.entry.sequence.HandleKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The types whose objects a client gets from the library, and so never fills by hand. */
final class HandleKinds {
  private final Map<String, HandleType> types = new LinkedHashMap<>();
  private final Map<String, Map<List<String>, HandleKind>> kinds = new HashMap<>();

  HandleKinds(
      List<CFunction> functions, CInterface offered, Contracts contracts, ExampleUses examples) {
    Map<String, List<HandleSite>> sites = new LinkedHashMap<>();
    for (CFunction function : functions) {
      for (HandleSite site : HandleSite.of(function)) {
        sites.computeIfAbsent(site.key(), _ -> new ArrayList<>()).add(site);
      }
    }
    sites.forEach((key, all) -> types.put(key, new HandleType(all, offered, contracts, examples)));
    types
        .values()
        .removeIf(type -> type.sources().isEmpty() || type.sites.stream().noneMatch(type::isTaken));
    dropUnfounded();
    int count = 0;
    for (Map.Entry<String, HandleType> type : types.entrySet()) {
      Map<List<String>, HandleKind> families = new LinkedHashMap<>();
      for (List<String> stem : type.getValue().families()) {
        families.put(stem, new HandleKind(count++, type.getKey(), type.getValue().object));
      }
      kinds.put(type.getKey(), families);
    }
  }

  /** The places at which a function takes or gives handles. */
  List<HandleSite> sitesOf(CFunction function) {
    return HandleSite.of(function).stream()
        .filter(site -> types.containsKey(site.key()) && typeOf(site).sites.contains(site))
        .toList();
  }

  HandleType typeOf(HandleSite site) {
    return Objects.requireNonNull(types.get(site.key()));
  }

  Collection<HandleType> all() {
    return types.values();
  }

  boolean has(String key) {
    return types.containsKey(key);
  }

  /** Whether some function has a handle of this type and one of the others. */
  boolean areUsedTogether(String key, Set<String> others) {
    return Objects.requireNonNull(types.get(key)).sites.stream()
        .flatMap(site -> sitesOf(site.function()).stream())
        .anyMatch(site -> others.contains(site.key()));
  }

  /** That of the family whose words the function's name starts with, or else of the first. */
  HandleKind kindOf(HandleSite site) {
    Map<List<String>, HandleKind> families = Objects.requireNonNull(kinds.get(site.key()));
    List<String> words = site.function().words();
    return families.entrySet().stream()
        .filter(family -> Collections.indexOfSubList(words, family.getKey()) == 0)
        .max(Comparator.comparingInt(family -> family.getKey().size()))
        .orElse(families.entrySet().iterator().next())
        .getValue();
  }

  /**
   * A type whose makers all need one of its own has to be filled by hand. Others may rest on that.
   */
  private void dropUnfounded() {
    Set<String> founded = new HashSet<>();
    while (founded.size() < types.size()) {
      boolean grows = false;
      for (Map.Entry<String, HandleType> type : types.entrySet()) {
        if (type.getValue().sources().stream().anyMatch(maker -> needsOnly(maker, founded))) {
          grows |= founded.add(type.getKey());
        }
      }
      if (!grows) {
        types.remove(
            types.keySet().stream()
                .filter(key -> !founded.contains(key))
                .max(Comparator.comparing(key -> Objects.requireNonNull(types.get(key)).isShown))
                .orElseThrow());
      }
    }
  }

  private boolean needsOnly(HandleSite maker, Set<String> founded) {
    return sitesOf(maker.function()).stream()
        .allMatch(site -> !typeOf(site).isTaken(site) || founded.contains(site.key()));
  }
}
