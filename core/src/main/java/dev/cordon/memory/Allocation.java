package dev.cordon.memory;

import dev.cordon.term.Term;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one path knows about an object: whether it is live, what it holds, and where it lies. */
final class Allocation {
  final MemoryObject object;
  Lifetime lifetime = Lifetime.LIVE;

  /** Null once the object has ended. */
  @Nullable Contents contents;

  @Nullable Trace ended;
  long death = Long.MAX_VALUE;

  /** Null until the program looks at the address. */
  @Nullable Term address;

  /** Whether the block has already been found unreachable. */
  boolean lost;

  Allocation(MemoryObject object, @Nullable Contents contents) {
    this.object = object;
    this.contents = contents;
  }

  Allocation copy() {
    Allocation twin = new Allocation(object, contents == null ? null : contents.fork());
    twin.lifetime = lifetime;
    twin.ended = ended;
    twin.death = death;
    twin.address = address;
    twin.lost = lost;
    return twin;
  }

  Contents liveContents() {
    return Objects.requireNonNull(contents);
  }
}
