package dev.cordon.memory.rules;

import dev.cordon.memory.AddressSpace;
import dev.cordon.memory.ExecutionContext;
import dev.cordon.memory.contents.Layer;
import dev.cordon.memory.object.ByteRanges;
import dev.cordon.memory.object.Lifetime;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.Origin.Member;
import dev.cordon.memory.object.Origin.Provenance;
import dev.cordon.memory.object.StackTrace;
import dev.cordon.memory.object.Storage;
import dev.cordon.memory.object.Value;
import dev.cordon.property.FaultKind;
import dev.cordon.property.Specification;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The blocks that a program's own allocator hands out of a larger object. A block is known through
 * its pointers, so the allocator, whose pointers have no such bounds, can use the same bytes
 * freely.
 */
public final class Pools {
  private final ExecutionContext execution;
  private final Terms terms;
  private final boolean enabled;

  public Pools(ExecutionContext execution) {
    this.execution = execution;
    this.terms = execution.terms();
    this.enabled = execution.specification().rules() == Specification.Rules.STRICT;
  }

  /** The pointer as one to a new block. A whole block of the real heap needs nothing more. */
  public Value block(Value start, Term size, StackTrace allocated) {
    Value plain = withoutBlocks(start);
    if (!enabled || !(plain.origin() instanceof Provenance provenance)) {
      return start;
    }
    MemoryObject object = provenance.object();
    if (object.storage() == Storage.HEAP
        && start.bits().isZero()
        && execution.isCertain(terms.ule(object.size(), size))) {
      return plain;
    }
    AddressSpace.Request request =
        new AddressSpace.Request(
            AddressSpace.Series.LIBRARY, Storage.GLOBAL, size, 1, "", allocated);
    MemoryObject block = execution.memory().create(request, Layer.ZERO);
    return bounded(start, new Member(start.bits(), size, "", provenance.member(), block));
  }

  /** The pointer without the bounds of the blocks that start where it points. */
  public Value withoutBlocks(Value pointer) {
    Value plain = pointer;
    for (Member block = blockAt(plain); block != null; block = blockAt(plain)) {
      plain = bounded(plain, block.outer());
    }
    return plain;
  }

  /** Ends the block that starts at the pointer, and gives the pointer without its bounds. */
  public Value release(Value pointer, StackTrace where) {
    Member member = blockAt(pointer);
    Value plain = withoutBlocks(pointer);
    if (member != null) {
      MemoryObject block = Objects.requireNonNull(member.poolBlock());
      if (execution.memory().lifetimeOf(block) != Lifetime.LIVE) {
        throw Halt.by(
            new Fault.Crash(
                FaultKind.DOUBLE_FREE, "release of a pool block that is already released", where));
      }
      execution.memory().end(block, Lifetime.FREED, where);
    }
    return plain;
  }

  /**
   * Forbids or allows access to some bytes. Each place and size that input allows gets its own
   * path.
   */
  public void poison(Value start, Term size, boolean isForbidden) {
    if (!enabled
        || !(start.origin() instanceof Provenance provenance)
        || execution.memory().lifetimeOf(provenance.object()) != Lifetime.LIVE) {
      return;
    }
    ByteRanges poisoned = execution.memory().poisonOf(provenance.object());
    if (!isForbidden && poisoned.isEmpty()) {
      return;
    }
    long offset = execution.concretize(start.bits()).signedValue();
    long length = execution.concretize(size).value();
    long first = Math.max(0, offset);
    long end = offset + length;
    if (length > 0 && end > first) {
      execution
          .memory()
          .poison(
              provenance.object(),
              isForbidden ? poisoned.with(first, end) : poisoned.without(first, end));
    }
  }

  /** The innermost block that bounds the pointer, if the pointer is at its start. */
  private @Nullable Member blockAt(Value pointer) {
    Member member = pointer.origin() instanceof Provenance provenance ? provenance.member() : null;
    while (member != null && member.poolBlock() == null) {
      member = member.outer();
    }
    return member != null && execution.decide(terms.eq(member.start(), pointer.bits()))
        ? member
        : null;
  }

  private static Value bounded(Value pointer, @Nullable Member member) {
    MemoryObject object = ((Provenance) Objects.requireNonNull(pointer.origin())).object();
    return new Value(pointer.bits(), new Provenance(object, member), pointer.unset());
  }
}
