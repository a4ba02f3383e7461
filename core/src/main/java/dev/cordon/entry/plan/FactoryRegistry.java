package dev.cordon.entry.plan;

import dev.cordon.entry.contract.Caller;
import dev.cordon.entry.plan.CompositeValue.Part;
import dev.cordon.entry.types.NoDriverException;
import dev.cordon.entry.types.SignatureNode;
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
public final class FactoryRegistry {
  private final BiFunction<SignatureNode, FactoryRegistry, ValueFactory> creation;
  private final Map<SignatureNode, String> obstacles;
  private final Caller caller;
  private final SequencedMap<SignatureNode, ValueFactory> made = new LinkedHashMap<>();
  private final Set<SignatureNode> underWay = new HashSet<>();

  /** {@code obstacles} are the types and subprograms that are known to be unusable, and why. */
  public FactoryRegistry(
      BiFunction<SignatureNode, FactoryRegistry, ValueFactory> creation,
      Map<SignatureNode, String> obstacles,
      Caller caller) {
    this.caller = caller;
    this.creation = creation;
    this.obstacles = new HashMap<>(obstacles);
  }

  /** Whether the values are those of a correct client, rather than any at all. */
  public boolean isForClient() {
    return caller instanceof Caller.Client;
  }

  /** Makes the factories of all parts, or throws {@link NoDriverException}. */
  public void requireParts(CompositeValue whole) {
    for (Part part : whole.parts()) {
      try {
        require(part.type());
      } catch (NoDriverException e) {
        throw e.within(part.role());
      }
    }
  }

  public boolean canMake(SignatureNode type) {
    try {
      require(type);
      return true;
    } catch (NoDriverException e) {
      return false;
    }
  }

  /** Throws {@link NoDriverException} if the type or subprogram is known to be unusable. */
  public void checkObstacle(SignatureNode item) {
    String obstacle = obstacles.get(item);
    if (obstacle != null) {
      throw new NoDriverException(obstacle);
    }
  }

  /**
   * A recursive type is taken to be usable while its own parts are tried. If it then fails, the
   * factories that were made in the meantime are dropped, since they may depend on it.
   */
  private void require(SignatureNode type) {
    checkObstacle(type);
    if (made.containsKey(type) || !underWay.add(type)) {
      return;
    }
    int trusted = made.size();
    try {
      ValueFactory factory = creation.apply(type, this);
      requireParts(factory);
      made.put(type, factory);
    } catch (NoDriverException e) {
      while (made.size() > trusted) {
        made.pollLastEntry();
      }
      obstacles.put(type, e.reason());
      throw e;
    } finally {
      underWay.remove(type);
    }
  }

  public ValueFactory of(SignatureNode type) {
    return Objects.requireNonNull(made.get(type));
  }

  /** Whether making a value of the type may split a symbolic path. */
  public boolean branches(SignatureNode type) {
    ValueFactory factory = of(type);
    return factory.branches() || factory.parts().stream().anyMatch(part -> branches(part.type()));
  }

  /** The types whose factories the code of these calls uses, at any depth. */
  public Set<SignatureNode> neededBy(Iterable<? extends CompositeValue> calls) {
    Set<SignatureNode> needed = new LinkedHashSet<>();
    calls.forEach(call -> collect(call, needed));
    return needed;
  }

  private void collect(CompositeValue whole, Set<SignatureNode> needed) {
    List<SignatureNode> types = new ArrayList<>(whole.ingredients());
    whole.parts().forEach(part -> types.add(part.type()));
    for (SignatureNode type : types) {
      if (needed.add(type)) {
        collect(of(type), needed);
      }
    }
  }

  /** What a call takes for granted about its arguments and their parts, as sentences. */
  public List<String> assumptions(SignatureNode subprogram, CompositeValue call) {
    List<String> sentences = new ArrayList<>();
    state(call, "", sentences);
    for (Part parameter : call.parts()) {
      describe(parameter.type(), parameter.selector(), new HashSet<>(), sentences);
    }
    return sentences.stream().map(claim -> "in " + subprogram.name() + ", " + claim).toList();
  }

  private void describe(
      SignatureNode type, String name, Set<SignatureNode> described, List<String> sentences) {
    if (described.add(type)) {
      state(of(type), name, sentences);
      for (Part part : of(type).parts()) {
        describe(part.type(), name + part.selector(), described, sentences);
      }
    }
  }

  private static void state(CompositeValue whole, String name, List<String> sentences) {
    new TreeMap<>(whole.assumptions())
        .forEach((selector, claim) -> sentences.add(name + selector + " " + claim));
  }
}
