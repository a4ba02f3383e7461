package dev.cordon.entry.driver;

import dev.cordon.entry.driver.Composition.Part;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;

/** The factory of each type that some driver needs. Once they are made, any thread may read. */
public final class Factories {
  private final BiFunction<Item, Factories, Factory> creation;
  private final Map<Item, String> obstacles;
  private final SequencedMap<Item, Factory> made = new LinkedHashMap<>();
  private final Set<Item> underWay = new HashSet<>();

  /** {@code obstacles} are the types and subprograms that are known to be unusable, and why. */
  public Factories(BiFunction<Item, Factories, Factory> creation, Map<Item, String> obstacles) {
    this.creation = creation;
    this.obstacles = new HashMap<>(obstacles);
  }

  /** Makes the factories of all parts, or throws {@link UnusableException}. */
  public void requireParts(Composition whole) {
    for (Part part : whole.parts()) {
      try {
        require(part.type());
      } catch (UnusableException e) {
        throw e.within(part.role());
      }
    }
  }

  public boolean canMake(Item type) {
    try {
      require(type);
      return true;
    } catch (UnusableException e) {
      return false;
    }
  }

  /** Throws {@link UnusableException} if the type or subprogram is known to be unusable. */
  public void checkObstacle(Item item) {
    String obstacle = obstacles.get(item);
    if (obstacle != null) {
      throw new UnusableException(obstacle);
    }
  }

  /** A type that holds itself is trusted at first; if it fails, so does what relied on it. */
  private void require(Item type) {
    checkObstacle(type);
    if (made.containsKey(type) || !underWay.add(type)) {
      return;
    }
    int trusted = made.size();
    try {
      Factory factory = creation.apply(type, this);
      requireParts(factory);
      made.put(type, factory);
    } catch (UnusableException e) {
      while (made.size() > trusted) {
        made.pollLastEntry();
      }
      obstacles.put(type, e.reason());
      throw e;
    } finally {
      underWay.remove(type);
    }
  }

  public Factory of(Item type) {
    return Objects.requireNonNull(made.get(type));
  }

  /** Whether making a value of the type may split a symbolic path. */
  public boolean branches(Item type) {
    Factory factory = of(type);
    return factory.branches() || factory.parts().stream().anyMatch(part -> branches(part.type()));
  }

  /** The types whose factories the code of these calls uses, at any depth. */
  public Set<Item> neededBy(Iterable<? extends Composition> calls) {
    Set<Item> needed = new LinkedHashSet<>();
    calls.forEach(call -> collect(call, needed));
    return needed;
  }

  private void collect(Composition whole, Set<Item> needed) {
    List<Item> types = new ArrayList<>(whole.ingredients());
    whole.parts().forEach(part -> types.add(part.type()));
    for (Item type : types) {
      if (needed.add(type)) {
        collect(of(type), needed);
      }
    }
  }

  /** What a call takes for granted about its arguments and their parts, as sentences. */
  public List<String> assumptions(Item subprogram, Composition call) {
    List<String> sentences = new ArrayList<>();
    state(call, "", sentences);
    for (Part parameter : call.parts()) {
      describe(parameter.type(), parameter.selector(), new HashSet<>(), sentences);
    }
    return sentences.stream().map(claim -> "in " + subprogram.name() + ", " + claim).toList();
  }

  private void describe(Item type, String name, Set<Item> described, List<String> sentences) {
    if (described.add(type)) {
      state(of(type), name, sentences);
      for (Part part : of(type).parts()) {
        describe(part.type(), name + part.selector(), described, sentences);
      }
    }
  }

  private static void state(Composition whole, String name, List<String> sentences) {
    new TreeMap<>(whole.assumptions())
        .forEach((selector, claim) -> sentences.add(name + selector + " " + claim));
  }
}
