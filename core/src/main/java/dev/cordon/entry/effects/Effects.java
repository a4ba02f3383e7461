package dev.cordon.entry.effects;

import dev.cordon.ir.Function;
import dev.cordon.ir.Global;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What a call of a function may do. Parameters are numbered as in its {@link Body}. The facts about
 * globals err toward too much; the others are evidence, and may err either way.
 */
public final class Effects {
  enum LibraryUse {
    CALLS,
    ALTERS
  }

  /** A pointer that is stored. The offset is known only in a parameter's own object. */
  record Flow(Region value, Region holder, long offset) {}

  final Set<Region> read = new HashSet<>();
  final Set<Region> changed = new HashSet<>();
  final Set<Region> freed = new HashSet<>();
  final Set<Region> results = new HashSet<>();
  final Set<Flow> flows = new HashSet<>();

  /** Copies of a parameter's whole object. */
  final Set<Flow> copies = new HashSet<>();

  final Set<Global> mentioned = new HashSet<>();

  final Set<LibraryUse> libraryUses = EnumSet.noneOf(LibraryUse.class);

  /** By parameter, the bytes of its object that are written, and those read before any write. */
  final Map<Integer, BitSet> written = new HashMap<>();

  final Map<Integer, BitSet> readFirst = new HashMap<>();

  /** Grows as long as the analysis of a recursion has not settled. */
  int size() {
    return read.size()
        + changed.size()
        + freed.size()
        + results.size()
        + flows.size()
        + mentioned.size()
        + libraryUses.size();
  }

  /** Whether it calls the C library or the run time. */
  public boolean callsLibrary() {
    return libraryUses.contains(LibraryUse.CALLS);
  }

  /** Whether it leaves something in the C library that a later call of that library may use. */
  public boolean altersLibrary() {
    return libraryUses.contains(LibraryUse.ALTERS);
  }

  /** The program's variables that it may use. */
  public Set<Global> variablesUsed() {
    return InitialLinks.variablesBehind(mentioned);
  }

  /** The program's variables that it may change, or whose addresses it may give away. */
  public Set<Global> variablesChanged() {
    Set<Region> affected = new HashSet<>(changed);
    affected.addAll(freed);
    Stream.concat(flows.stream().map(Flow::value), results.stream())
        .filter(region -> !region.isDeep())
        .forEach(affected::add);
    Set<Global> variables = new HashSet<>();
    for (Region region : affected) {
      Global global = region.global();
      if (global != null && region.isDeep()) {
        variables.addAll(InitialLinks.variablesBehind(Set.of(global)));
      } else if (global != null && InitialLinks.isVariable(global)) {
        variables.add(global);
      }
    }
    return variables;
  }

  /** Whether it stores a pointer of its caller's, a new block or a function in the variable. */
  public boolean sets(Global variable) {
    return flows.stream().anyMatch(flow -> variable.equals(flow.holder.global()));
  }

  public boolean accesses(int parameter) {
    Region object = Region.parameter(parameter);
    return read.contains(object) || changed.contains(object) || freed.contains(object);
  }

  /** Whether it changes or frees the object, or anything that the object leads to. */
  public boolean changes(int parameter) {
    return Stream.concat(changed.stream(), freed.stream())
        .anyMatch(region -> region.comesFrom(parameter));
  }

  /** Whether it changes or frees anything that the pointers in its arguments lead to. */
  public boolean changesArguments() {
    return Stream.concat(changed.stream().filter(Region::isDeep), freed.stream())
        .anyMatch(region -> region.base() == Region.Base.PARAMETER);
  }

  public boolean freesAnything() {
    return !freed.isEmpty();
  }

  public boolean frees(int parameter) {
    return freed.contains(Region.parameter(parameter));
  }

  public boolean freesContents(int parameter) {
    return freed.contains(Region.parameter(parameter).deep());
  }

  public BitSet bytesWritten(int parameter) {
    return (BitSet) written.getOrDefault(parameter, new BitSet()).clone();
  }

  public BitSet bytesReadFirst(int parameter) {
    return (BitSet) readFirst.getOrDefault(parameter, new BitSet()).clone();
  }

  /** Whether it puts a pointer from elsewhere at this offset of the object. */
  public boolean assigns(int parameter, long offset) {
    return flows.stream()
        .anyMatch(
            flow ->
                flow.holder.equals(Region.parameter(parameter))
                    && flow.offset == offset
                    && !flow.value.comesFrom(parameter));
  }

  /** Whether a new block outlives the call. */
  public boolean allocates() {
    return returnsNewBlock() || flows.stream().anyMatch(flow -> flow.value.isOwn());
  }

  /** Whether it allocates as if for the first time, so that a second call would lose a block. */
  public boolean allocatesBlindly(Function code) {
    Set<Global> variables = variablesChanged();
    for (int block : ControlFlow.reversePostOrder(code.body())) {
      for (Instruction each : code.body().blocks().get(block).instructions()) {
        if (each instanceof Instruction.Load load && isIn(load.address(), variables)) {
          return false;
        }
        if (each instanceof Instruction.Call
            || (each instanceof Instruction.Store store && isIn(store.address(), variables))) {
          return allocates();
        }
      }
    }
    return allocates();
  }

  private static boolean isIn(Operand address, Set<Global> variables) {
    return address instanceof Operand.SymbolAddress at
        && at.symbol() instanceof Global variable
        && variables.contains(variable);
  }

  public boolean returnsNewBlock() {
    return results.contains(Region.RETURNED);
  }

  public boolean mayReturn(int parameter) {
    return results.contains(Region.parameter(parameter));
  }

  public boolean returnsPartOf(int parameter) {
    return results.stream().anyMatch(region -> region.comesFrom(parameter));
  }

  /** Whether it stores the address of a new block in the object. */
  public boolean storesNewBlock(int parameter) {
    return flows.stream()
        .anyMatch(flow -> flow.value.isOwn() && flow.holder.equals(Region.parameter(parameter)));
  }

  /** Whether the holder may lead to the object afterwards. */
  public boolean keeps(int parameter, int holder) {
    return leadsTo(region -> region.comesFrom(holder), Region.parameter(parameter));
  }

  /** Whether the holder may lead to something that the object leads to. */
  public boolean shares(int parameter, int holder) {
    return leadsTo(region -> region.comesFrom(holder), Region.parameter(parameter).deep());
  }

  /** Whether it copies the whole object into what the holder owns. */
  public boolean copies(int parameter, int holder) {
    return copies.stream()
        .anyMatch(
            copy ->
                copy.value.comesFrom(parameter)
                    && (copy.holder.equals(Region.parameter(holder).deep())
                        || leadsTo(region -> region.comesFrom(holder), copy.holder)));
  }

  public boolean resultKeeps(int parameter) {
    return leadsTo(Region.RETURNED::equals, Region.parameter(parameter));
  }

  public boolean resultShares(int parameter) {
    return leadsTo(Region.RETURNED::equals, Region.parameter(parameter).deep());
  }

  public boolean keepsResult(int holder) {
    return leadsTo(region -> region.comesFrom(holder), Region.RETURNED);
  }

  /** Whether the holder may lead to a new block that is also stored through the parameter. */
  public boolean keepsOutput(int parameter, int holder) {
    return leadsTo(region -> region.comesFrom(holder), Region.storedThrough(parameter));
  }

  private boolean leadsTo(Predicate<Region> isHolder, Region value) {
    Set<Region> reached = new HashSet<>(Set.of(value));
    for (boolean grows = true; grows; ) {
      grows = false;
      for (Flow flow : flows) {
        if (reached.contains(flow.value) && isHolder.test(flow.holder)) {
          return true;
        }
        grows |= reached.contains(flow.value) && flow.holder.isOwn() && reached.add(flow.holder);
      }
    }
    return false;
  }
}
