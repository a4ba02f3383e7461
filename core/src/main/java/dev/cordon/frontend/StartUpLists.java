package dev.cordon.frontend;

import dev.cordon.frontend.tree.Declaration;
import dev.cordon.frontend.tree.TranslationUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** What the loader runs before and after the entry point, in the order that the linker gives it. */
final class StartUpLists {
  /** That of a constructor or a section which names none. */
  private static final int DEFAULT_PRIORITY = 65_535;

  private static final int BEFORE_ALL = -1;

  /** A function, or the pointer at an offset in a variable. */
  record Entry(Declaration symbol, long offset) {}

  private final int word;
  private final List<Declaration> indirectFunctions = new ArrayList<>();
  private final SortedMap<Integer, List<Entry>> initialisers = new TreeMap<>();
  private final SortedMap<Integer, List<Entry>> finalisers = new TreeMap<>();

  StartUpLists(List<TranslationUnit> units, int word) {
    this.word = word;
    for (TranslationUnit unit : units) {
      SortedMap<String, List<Entry>> oldSections = new TreeMap<>();
      for (Declaration definition : unit.definitions()) {
        if (definition.isFunction()) {
          addFunction(definition);
        } else if (!definition.section().isEmpty()) {
          addVariable(definition, oldSections);
        }
      }
      for (String section : oldSections.keySet()) {
        addOldSection(section, oldSections.get(section));
      }
    }
  }

  /** Their resolvers run first. */
  List<Declaration> indirectFunctions() {
    return indirectFunctions;
  }

  /** In the order in which they run. */
  List<Entry> initialisers() {
    return inOrder(initialisers);
  }

  /** The last one runs first. */
  List<Entry> finalisers() {
    return inOrder(finalisers);
  }

  private void addFunction(Declaration function) {
    if (function.resolver() != null) {
      indirectFunctions.add(function);
    }
    if (function.constructorPriority() >= 0) {
      listAt(initialisers, function.constructorPriority()).add(new Entry(function, 0));
    }
    if (function.destructorPriority() >= 0) {
      listAt(finalisers, function.destructorPriority()).add(new Entry(function, 0));
    }
  }

  private void addVariable(Declaration variable, SortedMap<String, List<Entry>> oldSections) {
    String section = variable.section();
    List<Entry> list;
    if (section.equals(".preinit_array")) {
      list = listAt(initialisers, BEFORE_ALL);
    } else if (isIn(section, ".init_array")) {
      list = listAt(initialisers, numberOf(section, DEFAULT_PRIORITY));
    } else if (isIn(section, ".fini_array")) {
      list = listAt(finalisers, numberOf(section, DEFAULT_PRIORITY));
    } else if (isIn(section, ".ctors") || isIn(section, ".dtors")) {
      list = listAt(oldSections, section);
    } else {
      return;
    }
    for (long offset = 0; offset < variable.size(); offset += word) {
      list.add(new Entry(variable, offset));
    }
  }

  /** These ran backwards once, so the linker turns each round, and counts their numbers down. */
  private void addOldSection(String section, List<Entry> entries) {
    Collections.reverse(entries);
    int priority = DEFAULT_PRIORITY - numberOf(section, 0);
    listAt(isIn(section, ".ctors") ? initialisers : finalisers, priority).addAll(entries);
  }

  private static boolean isIn(String section, String family) {
    return section.equals(family) || section.startsWith(family + ".");
  }

  /** The number that ends the name of a section, as in {@code .init_array.00101}. */
  private static int numberOf(String section, int otherwise) {
    String suffix = section.substring(section.lastIndexOf('.') + 1);
    return suffix.matches("\\d{1,9}") ? Integer.parseInt(suffix) : otherwise;
  }

  private static <K> List<Entry> listAt(SortedMap<K, List<Entry>> lists, K key) {
    return lists.computeIfAbsent(key, _ -> new ArrayList<>());
  }

  private static List<Entry> inOrder(SortedMap<Integer, List<Entry>> lists) {
    List<Entry> all = new ArrayList<>();
    for (List<Entry> list : lists.values()) {
      all.addAll(list);
    }
    return all;
  }
}
