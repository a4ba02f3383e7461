package dev.cordon.memory;

import dev.cordon.memory.contents.ObjectContents;
import dev.cordon.memory.object.ByteRanges;
import dev.cordon.memory.object.Lifetime;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.ProtectedRange;
import dev.cordon.memory.object.StackTrace;
import dev.cordon.term.Term;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one path knows about an object: whether it is live, what it holds, and where it lies. */
public final class ObjectState {
  public final MemoryObject object;
  public Lifetime lifetime = Lifetime.LIVE;

  /** Null once the object has ended. */
  public @Nullable ObjectContents contents;

  public @Nullable StackTrace ended;
  long death = Long.MAX_VALUE;

  /** Null until the program looks at the address. */
  public @Nullable Term address;

  /** Whether the block has already been found unreachable. */
  public boolean lost;

  /** The bytes that the program's own allocator has declared out of use. */
  public ByteRanges poisoned = ByteRanges.NONE;

  public List<ProtectedRange> protectedRanges = List.of();

  /** Its canonical form, while that is known. */
  ObjectForms.@Nullable Form form;

  ObjectState(MemoryObject object, @Nullable ObjectContents contents) {
    this.object = object;
    this.contents = contents;
  }

  ObjectState copy() {
    ObjectState twin = new ObjectState(object, contents == null ? null : contents.fork());
    twin.lifetime = lifetime;
    twin.ended = ended;
    twin.death = death;
    twin.address = address;
    twin.lost = lost;
    twin.poisoned = poisoned;
    twin.protectedRanges = protectedRanges;
    return twin;
  }

  public ObjectContents liveContents() {
    return Objects.requireNonNull(contents);
  }
}
