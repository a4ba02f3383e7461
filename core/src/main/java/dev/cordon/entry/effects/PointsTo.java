package dev.cordon.entry.effects;

import dev.cordon.entry.effects.Region.Base;
import dev.cordon.ir.Body;
import dev.cordon.ir.Global;
import dev.cordon.ir.Operand;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Where the registers of one function may point, whatever the order of its instructions. Each
 * target comes with the least offset into it.
 */
final class PointsTo {
  private final List<Map<Region, Long>> registers = new ArrayList<>();
  private final Map<Region, Set<Region>> contents = new HashMap<>();
  private boolean hasGrown;

  PointsTo(Body body) {
    body.registers().forEach(_ -> registers.add(new HashMap<>()));
    for (int i = 0; i < body.parameters().size(); i++) {
      add(body.parameters().get(i), Map.of(Region.parameter(i), 0L));
    }
  }

  /** Whether anything was added since the last time that this was asked. */
  boolean takeGrowth() {
    boolean result = hasGrown;
    hasGrown = false;
    return result;
  }

  Map<Region, Long> of(Operand operand) {
    if (operand instanceof Operand.Register register) {
      return registers.get(register.index());
    }
    if (operand instanceof Operand.SlotAddress slot) {
      return Map.of(new Region(Base.LOCAL, slot.slot(), null, false), 0L);
    }
    if (operand instanceof Operand.SymbolAddress address) {
      return address.symbol() instanceof Global global
          ? Map.of(new Region(Base.GLOBAL, 0, global.isLibrary() ? null : global, false), 0L)
          : Map.of(new Region(Base.CODE, 0, null, false), 0L);
    }
    return Map.of();
  }

  void add(Operand.Register register, Map<Region, Long> targets) {
    Map<Region, Long> known = registers.get(register.index());
    for (Map.Entry<Region, Long> target : Map.copyOf(targets).entrySet()) {
      long offset = target.getKey().isParameter() ? Math.max(0, target.getValue()) : 0;
      Long before = known.get(target.getKey());
      if (before == null || offset < before) {
        known.put(target.getKey(), offset);
        hasGrown = true;
      }
    }
  }

  void add(Operand.Register register, Set<Region> targets) {
    add(register, targets.stream().collect(Collectors.toMap(target -> target, _ -> 0L)));
  }

  void store(Set<Region> values, Set<Region> holders) {
    for (Region holder : holders) {
      if (holder.isOwn()) {
        hasGrown |= contents.computeIfAbsent(holder, _ -> new HashSet<>()).addAll(values);
      }
    }
  }

  /** Where a pointer may lead that is read from one of these regions. */
  Set<Region> loaded(Set<Region> holders) {
    Set<Region> values = new HashSet<>();
    for (Region holder : holders) {
      if (holder.isOwn()) {
        values.addAll(contents.getOrDefault(holder, Set.of()));
      } else if (holder.base() != Base.CODE) {
        values.add(holder.deep());
      }
    }
    return values;
  }

  /** All that these regions lead to, through one pointer or more. */
  Set<Region> behind(Set<Region> holders) {
    Set<Region> reached = loaded(holders);
    for (boolean grows = true; grows; ) {
      grows = reached.addAll(loaded(reached));
    }
    return reached;
  }
}
