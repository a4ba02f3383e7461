package dev.cordon.jit.runtime;

import dev.cordon.property.Property;
import dev.cordon.property.Specification;

/**
 * The blocks of the program's own allocators. Each is a view, which ends when the block is
 * released.
 */
public final class PoolPrimitives {
  private final ObjectTable table;
  private final MemberPointers views;
  private final RunState run;
  private final boolean enabled;

  PoolPrimitives(
      ObjectTable table, MemberPointers views, RunState run, Specification specification) {
    this.table = table;
    this.views = views;
    this.run = run;
    this.enabled = specification.rules() == Specification.Rules.STRICT;
  }

  public long poolBlock(long start, long size) {
    if (!enabled || !table.isNear(start)) {
      return start;
    }
    long plain = poolPointer(start);
    int id = table.id(plain);
    boolean isWholeHeapBlock =
        table.kind(id) == ObjectTable.HEAP && table.start(id) == plain && table.size(id) <= size;
    return isWholeHeapBlock ? plain : views.narrow(plain, size);
  }

  public long poolPointer(long block) {
    long pointer = block;
    while (startsView(pointer)) {
      pointer = table.withId(pointer, table.note(table.id(pointer)));
    }
    return pointer;
  }

  public long poolRelease(long block) {
    long pointer = poolPointer(block);
    if (startsView(block)) {
      if (!table.isLive(table.id(block))) {
        throw run.suspect(Property.VALID_FREE, 0);
      }
      table.endView(table.id(block));
    }
    return pointer;
  }

  private boolean startsView(long pointer) {
    int id = table.id(pointer);
    return table.kind(id) == ObjectTable.VIEW && table.start(id) == pointer;
  }
}
