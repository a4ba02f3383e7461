package dev.cordon.jit.code;

import dev.cordon.jit.code.Expression.Local;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

/** Gives each variable a slot of the JVM frame, shared with those that are never live with it. */
final class SlotAssignment {
  private final int[] first;
  private final int[] last;
  private final int[] slots;
  private int position;

  SlotAssignment(Routine routine) {
    int count = routine.locals.size();
    first = new int[count];
    last = new int[count];
    slots = new int[count];
    findIntervals(routine);
    int used = 0;
    for (Local parameter : routine.parameters) {
      slots[parameter.index()] = used;
      used += TypeKind.from(parameter.type()).slotSize();
    }
    List<Local> waiting = new ArrayList<>(routine.locals);
    waiting.removeIf(local -> first[local.index()] == 0 || routine.parameters.contains(local));
    waiting.sort(Comparator.comparingInt(local -> first[local.index()]));
    Map<ClassDesc, PriorityQueue<Integer>> holders = new HashMap<>();
    for (Local local : waiting) {
      PriorityQueue<Integer> sameType =
          holders.computeIfAbsent(
              local.type(), _ -> new PriorityQueue<>(Comparator.comparingInt(i -> last[i])));
      if (!sameType.isEmpty() && last[sameType.element()] < first[local.index()]) {
        slots[local.index()] = slots[sameType.remove()];
      } else {
        slots[local.index()] = used;
        used += TypeKind.from(local.type()).slotSize();
      }
      sameType.add(local.index());
    }
  }

  int slotOf(Local local) {
    return slots[local.index()];
  }

  private void findIntervals(Routine routine) {
    for (int block = 0; block < routine.blocks.size(); block++) {
      position++;
      routine.live.get(block).stream().forEach(this::cover);
      for (Statement statement : routine.blocks.get(block)) {
        position++;
        StatementUsage usage = StatementUsage.of(statement);
        usage.reads.forEach(this::cover);
        usage.writes.forEach(this::cover);
        usage.targets.forEach(target -> routine.live.get(target).stream().forEach(this::cover));
      }
    }
  }

  private void cover(int local) {
    if (first[local] == 0) {
      first[local] = position;
    }
    last[local] = position;
  }
}
