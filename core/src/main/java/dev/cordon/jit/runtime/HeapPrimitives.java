package dev.cordon.jit.runtime;

import dev.cordon.ir.Primitive;
import dev.cordon.property.Property;
import java.util.Arrays;

/** The primitives that make and end objects. */
public final class HeapPrimitives {
  static final int LIBRARY = Primitive.Storage.LIBRARY.code();
  private static final int PAGE_ALIGNMENT = 4096;
  private static final int HEAP = Primitive.Storage.HEAP.code();
  private static final int ZEROED = Primitive.Storage.HEAP_ZEROED.code();
  private static final int FRAME = Primitive.Storage.FRAME.code();

  /** How many blocks are to be released when their function returns. */
  public int frameBlockCount;

  private final Arena arena;
  private final ObjectTable table;
  private final HeapAllocator space;
  private final RunState run;
  private long[] frameBlocks = new long[16];

  /** The bytes of the first so many of them. */
  private long[] frameBytes = new long[17];

  private int liveBlocks;
  private int savedFrameBlockCount;
  private int savedLiveBlocks;

  HeapPrimitives(Arena arena, ObjectTable table, HeapAllocator space, RunState run) {
    this.arena = arena;
    this.table = table;
    this.space = space;
    this.run = run;
  }

  public long allocate(long size, int storage) {
    boolean isOnHeap = storage == HEAP || storage == ZEROED;
    long pointer = reserve(size, isOnHeap ? ObjectTable.HEAP : ObjectTable.AUXILIARY);
    if (storage == ZEROED || storage == LIBRARY) {
      arena.fill(table.address(pointer), 0, 0, size);
    } else {
      arena.forget(table.address(pointer), size);
    }
    if (isOnHeap) {
      liveBlocks++;
    } else if (storage == FRAME) {
      addFrameBlock(pointer);
    }
    return pointer;
  }

  public long allocateOnStack(long size, int alignment) {
    run.checkStack(size);
    long pointer = reserve(size, alignment, ObjectTable.AUXILIARY);
    arena.forget(table.address(pointer), size);
    addFrameBlock(pointer);
    if (frameBytes[frameBlockCount] > run.stackBytes()) {
      throw run.stackOverflow(RunState.LIBRARY_SITE);
    }
    return pointer;
  }

  private void addFrameBlock(long pointer) {
    if (frameBlockCount == frameBlocks.length) {
      frameBlocks = Arrays.copyOf(frameBlocks, 2 * frameBlockCount);
      frameBytes = Arrays.copyOf(frameBytes, 2 * frameBlockCount + 1);
    }
    frameBytes[frameBlockCount + 1] = frameBytes[frameBlockCount] + table.size(table.id(pointer));
    frameBlocks[frameBlockCount++] = pointer;
  }

  public long allocateAligned(long size, int alignment) {
    long pointer = reserve(size, alignment, ObjectTable.HEAP);
    arena.forget(table.address(pointer), size);
    liveBlocks++;
    return pointer;
  }

  public long allocatePages(long size) {
    long pointer = reserve(size, PAGE_ALIGNMENT, ObjectTable.AUXILIARY);
    arena.fill(table.address(pointer), 0, 0, size);
    return pointer;
  }

  /** Here a block never keeps its address. */
  public void supersede(long pointer, long successor) {
    release(pointer);
  }

  public void release(long pointer) {
    if (pointer != 0) {
      end(block(pointer));
      liveBlocks--;
    }
  }

  public long blockSize(long pointer) {
    return table.size(block(pointer));
  }

  public void endLifetime(long pointer) {
    int id = table.root(table.id(pointer));
    if (table.isLive(id) && table.isNear(pointer)) {
      if (table.kind(id) == ObjectTable.AUXILIARY) {
        end(id);
      } else if (table.kind(id) == ObjectTable.SLOT) {
        table.end(id);
      }
    }
  }

  /** Ends the frame blocks that were made since there were this many. */
  public void endFrameBlocks(int count) {
    while (frameBlockCount > count) {
      endLifetime(frameBlocks[--frameBlockCount]);
    }
  }

  /** An object whose contents the caller must write. */
  long reserve(long size, int kind) {
    return reserve(size, HeapAllocator.ALIGNMENT, kind);
  }

  private long reserve(long size, int alignment, int kind) {
    long address = space.take(size, alignment);
    run.spend(size / 32);
    return table.add(kind, run.site, address, size, alignment);
  }

  boolean hasLiveBlocks() {
    return liveBlocks != 0;
  }

  void save() {
    savedFrameBlockCount = frameBlockCount;
    savedLiveBlocks = liveBlocks;
  }

  void restore() {
    frameBlockCount = savedFrameBlockCount;
    liveBlocks = savedLiveBlocks;
  }

  private void end(int id) {
    table.end(id);
    space.giveBack(table.address(table.start(id)), table.size(id));
  }

  /** The live heap block that starts at the pointer. */
  private int block(long pointer) {
    int id = table.root(table.id(pointer));
    if (table.kind(id) != ObjectTable.HEAP
        || table.word(id, ObjectTable.START) != table.withId(pointer, id)) {
      int circumstance =
          !table.isNear(pointer)
              ? 0
              : table.kind(id) != ObjectTable.HEAP ? 1 : table.isLive(id) ? 2 : 3;
      throw run.suspect(Property.VALID_FREE, circumstance);
    }
    return id;
  }
}
