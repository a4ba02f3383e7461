package dev.cordon.memory;

import dev.cordon.ir.Global;
import dev.cordon.memory.contents.CopyOnWriteMap;
import dev.cordon.memory.contents.Layer;
import dev.cordon.memory.contents.ObjectContents;
import dev.cordon.memory.object.ByteRanges;
import dev.cordon.memory.object.Lifetime;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.ProtectedRange;
import dev.cordon.memory.object.StackTrace;
import dev.cordon.memory.object.Storage;
import dev.cordon.memory.object.UnsignedRange;
import dev.cordon.memory.object.Value;
import dev.cordon.property.Property;
import dev.cordon.property.Specification;
import dev.cordon.target.TargetMachine;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The objects of one path. */
public final class AddressSpace {
  /**
   * Objects are numbered in separate series, so that a saved input names the program's objects in
   * the same way whichever route a library model takes.
   */
  public enum Series {
    SYMBOL(0),
    PROGRAM(1),
    LIBRARY(2);

    private final int first;

    Series(int first) {
      this.first = first;
    }

    long id(long ordinal) {
      return ordinal * 3 + first;
    }
  }

  /** What a new object is, apart from its number. The name may be empty. */
  public record Request(
      Series series, Storage storage, Term size, int alignment, String name, StackTrace created) {}

  private final InitialGlobals statics;
  private final CopyOnWriteMap<ObjectState> allocations;
  private long programObjects;
  private long libraryObjects;
  private long clock;
  private int runningThread;
  private long liveBlocks;
  private boolean hasPoison;

  /** Most programs protect nothing, and their accesses need not look. */
  private boolean hasProtectedRanges;

  public AddressSpace(InitialGlobals statics) {
    this(statics, new CopyOnWriteMap<>(ObjectState::copy));
  }

  private AddressSpace(InitialGlobals statics, CopyOnWriteMap<ObjectState> allocations) {
    this.statics = statics;
    this.allocations = allocations;
  }

  public TargetMachine target() {
    return statics.target;
  }

  public AddressSpace fork() {
    AddressSpace twin = new AddressSpace(statics, allocations.fork());
    twin.programObjects = programObjects;
    twin.libraryObjects = libraryObjects;
    twin.clock = clock;
    twin.runningThread = runningThread;
    twin.liveBlocks = liveBlocks;
    twin.hasPoison = hasPoison;
    twin.hasProtectedRanges = hasProtectedRanges;
    return twin;
  }

  /** An empty address space whose objects are numbered after those of this one. */
  public AddressSpace successor() {
    AddressSpace next = new AddressSpace(statics);
    next.programObjects = programObjects;
    next.libraryObjects = libraryObjects;
    next.clock = Restored.OVERLAPPING.death;
    return next;
  }

  /**
   * What is known about the address of a dead object that a proof restores, relative to the live
   * objects that it restores.
   */
  public enum Restored {
    /** It may have shared its address with any of them. */
    EARLIER(0),
    /** It was live together with all of them, and with every other such object. */
    OVERLAPPING(1);

    private final long death;

    Restored(long death) {
      this.death = death;
    }
  }

  /**
   * Makes a live object like {@code like}, as if it had existed from the start. The object of a
   * symbol is reused.
   */
  public MemoryObject restore(MemoryObject like, Term size, Layer bytes) {
    MemoryObject object = like.symbol() != null ? like : renumbered(like, size);
    allocations.put(object.id(), new ObjectState(object, new ObjectContents(size, bytes)));
    liveBlocks += object.storage() == Storage.HEAP ? 1 : 0;
    return object;
  }

  /** Makes a dead object like {@code like}. */
  public MemoryObject restoreDead(MemoryObject like, Term size, Restored when) {
    ObjectState allocation = new ObjectState(renumbered(like, size), null);
    allocation.lifetime = like.storage() == Storage.STACK ? Lifetime.RETURNED : Lifetime.FREED;
    allocation.death = when.death;
    allocations.put(allocation.object.id(), allocation);
    return allocation.object;
  }

  private MemoryObject renumbered(MemoryObject like, Term size) {
    long id = Series.PROGRAM.id(programObjects++);
    return new MemoryObject(
        id,
        like.storage(),
        size,
        like.alignment(),
        like.name(),
        like.created(),
        like.creator(),
        0,
        null);
  }

  /** A new object that begins with the given bytes. */
  public MemoryObject create(Request request, Layer initial) {
    MemoryObject object = number(request);
    allocations.put(
        object.id(), new ObjectState(object, new ObjectContents(object.size(), initial)));
    return object;
  }

  /** A new object whose bytes are tracked as unset if that is checked, and else are any bytes. */
  public MemoryObject createUninitialised(Request request, Specification specification) {
    MemoryObject object = number(request);
    Layer initial =
        specification.checks(Property.VALID_INIT)
            ? new Layer.Uniform(Value.unset(8, "", object))
            : new Layer.Residue(object.label());
    allocations.put(
        object.id(), new ObjectState(object, new ObjectContents(object.size(), initial)));
    return object;
  }

  /** Ends an object, unless it has ended already. */
  public void end(MemoryObject object, Lifetime how, StackTrace where) {
    if (lifetimeOf(object) != Lifetime.LIVE) {
      return;
    }
    ObjectState allocation = edit(object);
    allocation.lifetime = how;
    allocation.contents = null;
    allocation.ended = where;
    allocation.death = ++clock;
    if (object.storage() == Storage.HEAP) {
      liveBlocks--;
    }
  }

  /**
   * Counts an object that has just ended as gone before another began, as after {@code realloc}.
   */
  public void handOverAddress(MemoryObject ended, MemoryObject successor) {
    edit(ended).death = successor.birth();
  }

  /** Names the creator of the objects that follow. */
  public void setRunningThread(int thread) {
    runningThread = thread;
  }

  /** No object that exists now has a later birth. */
  public long clock() {
    return clock;
  }

  public Lifetime lifetimeOf(MemoryObject object) {
    return object.symbol() != null ? Lifetime.LIVE : find(object).lifetime;
  }

  /** Whether both objects were live at one moment, so that they cannot share an address. */
  public boolean coexisted(MemoryObject one, MemoryObject other) {
    return one.birth() < deathOf(other) && other.birth() < deathOf(one);
  }

  public boolean hasLiveBlocks() {
    return liveBlocks > 0;
  }

  /** The live objects, oldest first, but for the symbols that are as the program started. */
  public List<MemoryObject> liveObjects() {
    List<MemoryObject> live = new ArrayList<>();
    forEach(
        allocation -> {
          if (allocation.contents != null) {
            live.add(allocation.object);
          }
        });
    return live;
  }

  /** The cells with an origin among some bytes of a live object, by the offset of their value. */
  public NavigableMap<Long, Value> pointersIn(MemoryObject object, UnsignedRange bytes) {
    NavigableMap<Long, Value> pointers = new TreeMap<>();
    find(object)
        .liveContents()
        .cells()
        .forEachPointer(
            bytes,
            (offset, value, part) -> pointers.put(offset - part, Objects.requireNonNull(value)));
    return pointers;
  }

  /** The address that an object was given, if the program has looked at it. */
  public @Nullable Term addressOf(MemoryObject object) {
    ObjectState allocation = allocations.get(object.id());
    return allocation == null ? null : allocation.address;
  }

  public void place(MemoryObject object, Term address) {
    edit(object).address = address;
  }

  /** Whether a byte of a live object has been written. */
  public boolean isWritten(MemoryObject object, long offset) {
    return find(object).liveContents().cells().has(offset);
  }

  /** Stores a value in a live object that the machine itself is setting up. */
  public void initialise(MemoryObject object, long offset, Value value) {
    edit(object).liveContents().cells().write(offset, value, target());
  }

  public void poison(MemoryObject object, ByteRanges bytes) {
    edit(object).poisoned = bytes;
    hasPoison = true;
  }

  /** The bytes of a live object that may not be accessed. */
  public ByteRanges poisonOf(MemoryObject object) {
    return hasPoison ? find(object).poisoned : ByteRanges.NONE;
  }

  /** Replaces the ranges of a live object that may not be written. */
  public void protect(MemoryObject object, List<ProtectedRange> ranges) {
    edit(object).protectedRanges = List.copyOf(ranges);
    hasProtectedRanges = true;
  }

  public List<ProtectedRange> protectedRanges(MemoryObject object) {
    return hasProtectedRanges ? find(object).protectedRanges : List.of();
  }

  /** Keeps a lost block from being reported again. */
  public void markLost(MemoryObject block) {
    edit(block).lost = true;
  }

  /** The object's state, which must not be changed. */
  public ObjectState find(MemoryObject object) {
    ObjectState allocation = allocations.get(object.id());
    if (allocation != null) {
      return allocation;
    }
    if (object.symbol() != null) {
      return statics.allocationOf(object);
    }
    ObjectState forgotten = new ObjectState(object, null);
    forgotten.lifetime = object.storage() == Storage.STACK ? Lifetime.RETURNED : Lifetime.FREED;
    forgotten.death = object.birth();
    return forgotten;
  }

  public ObjectState edit(MemoryObject object) {
    ObjectState allocation = allocations.edit(object.id());
    if (allocation == null) {
      allocation = find(object).copy();
      allocations.put(object.id(), allocation);
    }
    allocation.form = null;
    return allocation;
  }

  /**
   * Takes the present contents of the library's variables for their initial ones, where they hold
   * nothing that belongs to this path. No other path of the machine may exist.
   */
  public void settle(Terms terms) {
    ObjectForms forms = new ObjectForms(terms);
    retainIf(
        allocation -> {
          if (allocation.object.symbol() instanceof Global global
              && global.isLibrary()
              && !global.isThreadLocal()
              && allocation.address == null
              && allocation.protectedRanges.isEmpty()
              && forms.of(allocation).isSelfContained()) {
            statics.replace(allocation.copy());
            return false;
          }
          return true;
        });
  }

  /** The state in which a symbol starts. */
  ObjectState initial(MemoryObject symbol) {
    return statics.allocationOf(symbol);
  }

  /** Visits every object but the symbols that are as the program started. */
  public void forEach(Consumer<ObjectState> visitor) {
    allocations.forEach(UnsignedRange.ALL, (id, allocation) -> visitor.accept(allocation));
  }

  public void retainIf(Predicate<ObjectState> wanted) {
    allocations.retainIf(wanted);
  }

  private long deathOf(MemoryObject object) {
    return object.symbol() != null ? Long.MAX_VALUE : find(object).death;
  }

  private MemoryObject number(Request request) {
    long ordinal = request.series() == Series.LIBRARY ? libraryObjects++ : programObjects++;
    if (request.storage() == Storage.HEAP) {
      liveBlocks++;
    }
    return new MemoryObject(
        request.series().id(ordinal),
        request.storage(),
        request.size(),
        request.alignment(),
        request.name(),
        request.created(),
        runningThread,
        ++clock,
        null);
  }
}
