package dev.cordon.entry.effects;

import dev.cordon.entry.effects.Effects.Flow;
import dev.cordon.entry.effects.Region.Base;
import dev.cordon.ir.Body;
import dev.cordon.ir.Dataflow;
import dev.cordon.ir.Function;
import dev.cordon.ir.Global;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operator;
import dev.cordon.ir.Type;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Works out the summary of one function from those of its callees. */
final class FunctionEffects {
  /** The blocks of one call site are told apart in this many ways. */
  private static final int BLOCKS_OF_A_SITE = 64;

  private final Body body;
  private final java.util.function.Function<Instruction.Call, List<Effects>> callees;
  private final IdentityHashMap<Instruction, Integer> sites = new IdentityHashMap<>();
  private final PointsTo pointers;

  /** In terms of this function's own locals and blocks. */
  private Effects effects = new Effects();

  /** By parameter, the bytes that some path to the current instruction has written. */
  private Map<Integer, BitSet> writtenSoFar = new HashMap<>();

  FunctionEffects(
      Function function, java.util.function.Function<Instruction.Call, List<Effects>> callees) {
    this.body = function.body();
    IdentityHashMap<Instruction.Call, List<Effects>> known = new IdentityHashMap<>();
    this.callees = call -> known.computeIfAbsent(call, callees);
    this.pointers = new PointsTo(body);
  }

  Effects summary() {
    List<Integer> order = ControlFlow.reversePostOrder(body);
    do {
      effects = new Effects();
      Map<Integer, Map<Integer, BitSet>> atEntry = new HashMap<>();
      for (int block : order) {
        writtenSoFar = atEntry.getOrDefault(block, new HashMap<>());
        body.blocks().get(block).instructions().forEach(this::step);
        for (int next : ControlFlow.successors(body, block)) {
          Map<Integer, BitSet> joined = atEntry.computeIfAbsent(next, _ -> new HashMap<>());
          Map.copyOf(writtenSoFar).forEach((index, bytes) -> bytesOf(joined, index).or(bytes));
        }
      }
    } while (pointers.takeGrowth());
    return exported();
  }

  private void step(Instruction instruction) {
    for (Operand operand : Dataflow.reads(instruction)) {
      if (operand instanceof Operand.SymbolAddress address
          && address.symbol() instanceof Global global) {
        if (!global.isLibrary()) {
          effects.mentioned.add(global);
        } else if (instruction instanceof Instruction.Store store
            && store.address().equals(address)) {
          effects.libraryUses.add(Effects.LibraryUse.ALTERS);
        } else {
          effects.libraryUses.add(Effects.LibraryUse.CALLS);
        }
      }
    }
    if (instruction instanceof Instruction.Load load) {
      read(pointers.of(load.address()), LibraryEffects.bytes(load.result().type().bytes()));
      if (load.result().type().kind() == Type.Kind.POINTER) {
        pointers.add(load.result(), pointers.loaded(regions(load.address())));
      }
    } else if (instruction instanceof Instruction.Store store) {
      write(pointers.of(store.address()), LibraryEffects.bytes(store.value().type().bytes()));
      flow(regions(store.value()), pointers.of(store.address()), 0);
    } else if (instruction instanceof Instruction.Copy copy) {
      read(pointers.of(copy.source()), bytes(copy.size()));
      write(pointers.of(copy.target()), bytes(copy.size()));
      flow(pointers.loaded(regions(copy.source())), pointers.of(copy.target()), -1);
      copy(regions(copy.source()), regions(copy.target()));
    } else if (instruction instanceof Instruction.Fill fill) {
      write(pointers.of(fill.target()), bytes(fill.size()));
    } else if (instruction instanceof Instruction.Call call) {
      callees.apply(call).forEach(callee -> apply(call, callee));
    } else if (instruction instanceof Instruction.Return exit && exit.value() != null) {
      effects.results.addAll(regions(exit.value()));
    } else {
      compute(instruction);
    }
  }

  /** A number that is made from an address still leads there, unless it is a mere distance. */
  private void compute(Instruction instruction) {
    Operand.Register result = Dataflow.result(instruction);
    if (result == null || result.type().bits() < Integer.SIZE) {
      return;
    }
    if (instruction instanceof Instruction.Binary sum && sum.operator() == Operator.POINTER_ADD) {
      long step = sum.right() instanceof Operand.Constant constant ? constant.low() : 0;
      Map<Region, Long> moved = new HashMap<>(pointers.of(sum.left()));
      moved.replaceAll(
          (_, offset) -> step > LibraryEffects.MOST_BYTES || step < 0 ? offset : offset + step);
      pointers.add(result, moved);
    } else if (instruction instanceof Instruction.Binary difference
        && difference.operator() == Operator.SUB
        && !regions(difference.right()).isEmpty()) {
      return;
    } else if (instruction instanceof Instruction.Narrow narrow) {
      pointers.add(result, pointers.of(narrow.pointer()));
    } else {
      Dataflow.reads(instruction).forEach(operand -> pointers.add(result, pointers.of(operand)));
    }
  }

  private void apply(Instruction.Call call, Effects callee) {
    effects.mentioned.addAll(callee.mentioned);
    effects.libraryUses.addAll(callee.libraryUses);
    Map<Region, Set<Region>> known = new HashMap<>();
    java.util.function.Function<Region, Set<Region>> here =
        region -> known.computeIfAbsent(region, _ -> translated(region, call));
    callee.readFirst.forEach((index, bytes) -> read(argument(call, index), bytes));
    callee.written.forEach((index, bytes) -> write(argument(call, index), bytes));
    callee.read.forEach(region -> effects.read.addAll(here.apply(region)));
    callee.changed.forEach(region -> effects.changed.addAll(here.apply(region)));
    for (Region region : callee.freed) {
      for (Region freed : here.apply(region)) {
        effects.freed.add(region.isDeep() && !freed.isOwn() ? freed.deep() : freed);
      }
    }
    for (Flow flow : callee.flows) {
      if (flow.holder().isParameter()) {
        flow(here.apply(flow.value()), argument(call, flow.holder().index()), flow.offset());
      } else {
        here.apply(flow.holder())
            .forEach(each -> flow(here.apply(flow.value()), Map.of(each, 0L), -1));
      }
    }
    callee.copies.forEach(copy -> copy(here.apply(copy.value()), here.apply(copy.holder())));
    Operand.Register result = call.result();
    if (result != null && result.type().kind() == Type.Kind.POINTER) {
      callee.results.forEach(region -> pointers.add(result, here.apply(region)));
    }
  }

  private Set<Region> translated(Region region, Instruction.Call call) {
    if (region.base() == Base.BLOCK) {
      int site = sites.computeIfAbsent(call, _ -> sites.size());
      return Set.of(Region.block(site * BLOCKS_OF_A_SITE + region.index() % BLOCKS_OF_A_SITE));
    }
    if (region.base() != Base.PARAMETER) {
      return Set.of(region);
    }
    Set<Region> passed = Set.copyOf(argument(call, region.index()).keySet());
    return region.isDeep() ? pointers.behind(passed) : passed;
  }

  private Map<Region, Long> argument(Instruction.Call call, int index) {
    return index < call.arguments().size() ? pointers.of(call.arguments().get(index)) : Map.of();
  }

  private void read(Map<Region, Long> targets, BitSet bytes) {
    effects.read.addAll(targets.keySet());
    targets.forEach(
        (region, offset) -> {
          if (region.isParameter()) {
            BitSet unwritten = shifted(bytes, offset);
            unwritten.andNot(bytesOf(writtenSoFar, region.index()));
            bytesOf(effects.readFirst, region.index()).or(unwritten);
          }
        });
  }

  private void write(Map<Region, Long> targets, BitSet bytes) {
    effects.changed.addAll(targets.keySet());
    targets.forEach(
        (region, offset) -> {
          if (region.isParameter()) {
            BitSet moved = shifted(bytes, offset);
            bytesOf(writtenSoFar, region.index()).or(moved);
            bytesOf(effects.written, region.index()).or(moved);
          }
        });
  }

  /** A negative distance from where the holders point is not known. */
  private void flow(Set<Region> values, Map<Region, Long> holders, long distance) {
    pointers.store(values, holders.keySet());
    holders.forEach(
        (holder, offset) -> {
          long at = distance >= 0 && holder.isParameter() ? offset + distance : -1;
          if (holder.base() != Base.LOCAL) {
            values.forEach(
                value ->
                    effects.flows.add(
                        new Flow(value, holder, at < LibraryEffects.MOST_BYTES ? at : -1)));
          }
        });
  }

  private void copy(Set<Region> sources, Set<Region> holders) {
    for (Region source : sources) {
      if (source.isParameter()) {
        holders.forEach(holder -> effects.copies.add(new Flow(source, holder, -1)));
      }
    }
  }

  /** The effects as a caller sees them: without locals, and with blocks named by where they go. */
  private Effects exported() {
    Map<Region, Region> names = new HashMap<>();
    for (Flow flow : effects.flows) {
      if (flow.value().base() == Base.BLOCK && flow.holder().isParameter()) {
        names.merge(
            flow.value(),
            Region.storedThrough(flow.holder().index()),
            (one, other) -> one.index() > other.index() ? one : other);
      }
    }
    effects.results.forEach(region -> names.put(region, Region.RETURNED));
    UnaryOperator<Region> name =
        region ->
            region.base() == Base.BLOCK ? names.getOrDefault(region, Region.OTHER_BLOCKS) : region;
    Effects summary = new Effects();
    effects.read.stream().filter(region -> !region.isOwn()).forEach(summary.read::add);
    effects.changed.stream().filter(region -> !region.isOwn()).forEach(summary.changed::add);
    effects.freed.stream().filter(region -> !region.isOwn()).forEach(summary.freed::add);
    effects.results.stream()
        .filter(region -> region.base() != Base.LOCAL)
        .forEach(region -> summary.results.add(name.apply(region)));
    export(effects.flows, summary.flows, name);
    export(effects.copies, summary.copies, name);
    summary.read.removeIf(region -> region.base() != Base.PARAMETER);
    summary.mentioned.addAll(effects.mentioned);
    summary.libraryUses.addAll(effects.libraryUses);
    summary.written.putAll(effects.written);
    summary.readFirst.putAll(effects.readFirst);
    return summary;
  }

  private static void export(Set<Flow> flows, Set<Flow> summary, UnaryOperator<Region> name) {
    for (Flow flow : flows) {
      if (flow.value().base() != Base.LOCAL && flow.holder().base() != Base.LOCAL) {
        summary.add(new Flow(name.apply(flow.value()), name.apply(flow.holder()), flow.offset()));
      }
    }
  }

  private Set<Region> regions(Operand operand) {
    return Set.copyOf(pointers.of(operand).keySet());
  }

  private static BitSet bytes(Operand size) {
    return LibraryEffects.bytes(size instanceof Operand.Constant constant ? constant.low() : 1);
  }

  private static BitSet bytesOf(Map<Integer, BitSet> byParameter, int index) {
    return byParameter.computeIfAbsent(index, _ -> new BitSet());
  }

  private static BitSet shifted(BitSet bytes, long distance) {
    BitSet moved = new BitSet();
    for (int from = bytes.nextSetBit(0);
        from >= 0 && from + distance < LibraryEffects.MOST_BYTES;
        from = bytes.nextSetBit(bytes.nextClearBit(from))) {
      moved.set(from + (int) distance, bytes.nextClearBit(from) + (int) distance);
    }
    return moved;
  }
}
