package dev.cordon.compare.cheri;

import dev.cordon.memory.object.MemoryObject;
import java.util.HashSet;
import java.util.Set;

/**
 * When the capabilities to freed blocks are revoked, by the defaults of CheriBSD's malloc
 * revocation shim. Until then they still work, and the memory is not used again.
 */
final class Quarantine {
  private static final long SMALLEST_SWEPT_HEAP = 8 << 20;
  private static final int HEAP_PER_QUARANTINE = 4;

  private final Set<MemoryObject> waiting = new HashSet<>();
  private long waitingBytes;

  /** Live and waiting blocks together. */
  private long heapBytes;

  /** A sweep that is due takes place at the next allocation. */
  void allocated(MemoryObject block) {
    if (heapBytes >= SMALLEST_SWEPT_HEAP && waitingBytes * HEAP_PER_QUARANTINE >= heapBytes) {
      heapBytes -= waitingBytes;
      waitingBytes = 0;
      waiting.clear();
    }
    heapBytes += block.size().value();
  }

  void freed(MemoryObject block) {
    waiting.add(block);
    waitingBytes += block.size().value();
  }

  boolean holds(MemoryObject freedBlock) {
    return waiting.contains(freedBlock);
  }
}
