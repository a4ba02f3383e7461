package dev.cordon.proof.shape;

import dev.cordon.ir.Function;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Location;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.StackTrace;
import dev.cordon.memory.rules.Halt;
import dev.cordon.term.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Guesses which heap blocks have the same type, called a family, and which fields link that type.
 * The guesses only decide what is folded: a wrong one can cost a proof, never its soundness.
 */
public final class BlockFamilies {
  private static final int MAX_LINKINGS = 3;

  /** When blocks from different allocation sites are put into one family. */
  public enum Grouping {
    /** By use, or when they look like a node of a tree and its two children. */
    BY_SHAPE,
    /** When they have one size, and one instruction accesses the same link of both. */
    BY_USE,
    NEVER
  }

  /** Blocks that are taken to be of one type. */
  static final class Family {
    private @Nullable Family mergedInto;
    private final List<LinkFields> linkings = new ArrayList<>();

    /** The types as which the program has accessed its blocks. */
    private final Set<String> structures = new HashSet<>();

    /** A member's type, such as that of a list's links, may be all that two families share. */
    boolean mayBeChildrenOf(Family parent) {
      return structures.isEmpty() || structures.containsAll(parent.structures);
    }

    boolean mayBeOfTypeOf(Family other) {
      return structures.isEmpty()
          || other.structures.isEmpty()
          || !Collections.disjoint(structures, other.structures);
    }

    /** The ways in which its blocks were seen linked, double links first. */
    List<LinkFields> linkings() {
      return linkings;
    }

    private boolean allowsLink(long offset) {
      return linkings.isEmpty() || linkings.stream().anyMatch(links -> links.covers(offset));
    }

    boolean isTree() {
      return linkings.stream().anyMatch(LinkFields::isTree);
    }

    void learn(LinkFields links) {
      if (links.isTree()) {
        linkings.clear();
      }
      if (!isTree() && !linkings.contains(links) && linkings.size() < MAX_LINKINGS) {
        linkings.add(links.isDouble() ? 0 : linkings.size(), links);
      }
    }
  }

  private record Site(Location at, Term size) {}

  private record Use(MemoryObject block, long offset) {}

  private final Grouping grouping;
  private final Map<Site, Family> bySite = new HashMap<>();
  private final IdentityHashMap<Instruction, Use> lastUsed = new IdentityHashMap<>();
  private final Map<Function, Boolean> constructors = new HashMap<>();

  private int trees;

  public BlockFamilies(Grouping grouping) {
    this.grouping = grouping;
  }

  Family of(MemoryObject block) {
    StackTrace trace = block.created();
    while (trace != null && (trace.function().isLibrary() || !stores(trace.function()))) {
      trace = trace.caller();
    }
    Site site = new Site(trace == null ? Location.NONE : trace.at(), block.size());
    Family family = bySite.computeIfAbsent(site, unseen -> new Family());
    while (family.mergedInto != null) {
      family = family.mergedInto;
    }
    return family;
  }

  boolean goesByShape() {
    return grouping == Grouping.BY_SHAPE;
  }

  public void noteUse(Instruction instruction, MemoryObject block, long offset) {
    String structure =
        switch (instruction) {
          case Instruction.Load load -> load.attributes().structure();
          case Instruction.Store store -> store.attributes().structure();
          default -> "";
        };
    if (!structure.isEmpty()) {
      of(block).structures.add(structure);
    }
    Use earlier =
        grouping != Grouping.NEVER ? lastUsed.put(instruction, new Use(block, offset)) : null;
    if (earlier != null && earlier.offset == offset && earlier.block.size().equals(block.size())) {
      Family one = of(earlier.block);
      Family other = of(block);
      if (one.allowsLink(offset)
          && other.allowsLink(offset)
          && !(one.linkings.isEmpty() && other.linkings.isEmpty())) {
        merge(one, other);
      }
    }
  }

  /**
   * Records a tree and halts the attempt, since segments that were folded without this knowledge
   * would not join with later ones.
   */
  void learnTree(MemoryObject block, LinkFields links) {
    of(block).learn(links);
    trees++;
    throw Halt.unsupported("a tree");
  }

  /** How many trees have been recognised. Each is a reason to start again. */
  public int trees() {
    return trees;
  }

  static void merge(Family one, Family other) {
    if (!one.equals(other) && one.mayBeOfTypeOf(other)) {
      other.mergedInto = one;
      one.structures.addAll(other.structures);
      other.linkings.forEach(one::learn);
    }
  }

  /** A function that stores nothing only wraps the allocator, so its caller tells the type. */
  private boolean stores(Function function) {
    return constructors.computeIfAbsent(
        function,
        unseen ->
            function.body().blocks().stream()
                .flatMap(block -> block.instructions().stream())
                .anyMatch(Instruction.Store.class::isInstance));
  }
}
