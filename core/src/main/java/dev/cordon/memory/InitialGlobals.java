package dev.cordon.memory;

import dev.cordon.ir.Global;
import dev.cordon.ir.Symbol;
import dev.cordon.memory.contents.Layer;
import dev.cordon.memory.contents.ObjectContents;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.Origin;
import dev.cordon.memory.object.Storage;
import dev.cordon.memory.object.Value;
import dev.cordon.property.Property;
import dev.cordon.property.Specification;
import dev.cordon.target.TargetMachine;
import dev.cordon.term.Term;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The functions and globals of a program as it starts. All paths share them until they write. */
public final class InitialGlobals {
  private static final int FUNCTION_ALIGNMENT = 16;

  final TargetMachine target;
  private final boolean tracksInitialisation;
  private final Specification.Rules rules;
  private final IdentityHashMap<Symbol, MemoryObject> objects = new IdentityHashMap<>();
  private final Map<MemoryObject, ObjectState> allocations = new HashMap<>();
  private final Map<Integer, Map<Global, MemoryObject>> copiesByThread = new HashMap<>();

  public InitialGlobals(TargetMachine target, Specification specification) {
    this.tracksInitialisation = specification.checks(Property.VALID_INIT);
    this.rules = specification.rules();
    this.target = target;
  }

  public MemoryObject objectOf(Symbol symbol) {
    MemoryObject object = objects.get(symbol);
    if (object == null) {
      object = describe(symbol, 0);
      objects.put(symbol, object);
    }
    return object;
  }

  /** The copy of a thread-local variable that a thread other than the main one has. */
  public MemoryObject copyOf(Global variable, int thread) {
    return copiesByThread
        .computeIfAbsent(thread, _ -> new LinkedHashMap<>())
        .computeIfAbsent(variable, _ -> describe(variable, thread));
  }

  /** Those of a thread's copies that any path has used. */
  public Collection<MemoryObject> copiesOf(int thread) {
    return copiesByThread.getOrDefault(thread, Map.of()).values();
  }

  ObjectState allocationOf(MemoryObject object) {
    ObjectState allocation = allocations.get(object);
    if (allocation == null) {
      allocation = new ObjectState(object, initialContents(object));
      allocations.put(object, allocation);
    }
    return allocation;
  }

  void replace(ObjectState initial) {
    allocations.put(initial.object, initial);
  }

  private Value pointerOf(Global.Address address) {
    int width = target.pointerBits();
    Origin.Member member = null;
    for (Global.Bound bound :
        rules == Specification.Rules.STRICT ? address.bounds() : List.<Global.Bound>of()) {
      member =
          new Origin.Member(
              Term.constant(width, bound.offset()),
              Term.constant(width, bound.size()),
              bound.name(),
              member);
    }
    Origin origin = new Origin.Provenance(objectOf(address.target().symbol()), member);
    return new Value(Term.constant(width, address.target().offset()), origin, null);
  }

  private MemoryObject describe(Symbol symbol, long thread) {
    Storage storage = Storage.FUNCTION;
    long size = 0;
    int alignment = FUNCTION_ALIGNMENT;
    if (symbol instanceof Global global) {
      Global.Definition definition = global.definition();
      storage = definition.kind() == Global.Kind.CONSTANT ? Storage.CONSTANT : Storage.GLOBAL;
      size = definition.size();
      alignment = definition.alignment();
    }
    long id = AddressSpace.Series.SYMBOL.id(symbol.index() + (thread << MemoryObject.THREAD_SHIFT));
    Term bytes = Term.constant(target.pointerBits(), size);
    return new MemoryObject(id, storage, bytes, alignment, symbol.name(), null, 0, 0, symbol);
  }

  private ObjectContents initialContents(MemoryObject object) {
    if (!(object.symbol() instanceof Global global)) {
      return new ObjectContents(object.size(), Layer.ZERO);
    }
    Global.Definition definition = global.definition();
    Layer uncovered = Layer.ZERO;
    if (definition.kind() == Global.Kind.EXTERNAL || definition.kind() == Global.Kind.DEVICE) {
      uncovered = new Layer.Residue(object.label());
    } else if (definition.kind() == Global.Kind.UNSET && tracksInitialisation) {
      uncovered = new Layer.Uniform(Value.unset(8, "", object));
    }
    ObjectContents contents = new ObjectContents(object.size(), uncovered);
    for (Global.Part part : definition.parts()) {
      if (part instanceof Global.Address address) {
        contents.cells().write(part.offset(), pointerOf(address), target);
      } else if (part instanceof Global.Data data) {
        long length = Math.min(data.bytes().length(), definition.size() - part.offset());
        for (int i = 0; i < length; i++) {
          contents.cells().set(part.offset() + i, null, data.bytes().charAt(i));
        }
      }
    }
    return contents;
  }
}
