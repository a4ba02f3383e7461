package dev.cordon.memory.rules;

import dev.cordon.ir.AccessAttributes;
import dev.cordon.ir.Primitive.Access;
import dev.cordon.memory.ExecutionContext;
import dev.cordon.memory.contents.Layer;
import dev.cordon.memory.contents.ObjectContents;
import dev.cordon.memory.contents.ValueSlicing;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.Origin.Provenance;
import dev.cordon.memory.object.Storage;
import dev.cordon.memory.object.UnsignedRange;
import dev.cordon.memory.object.Value;
import dev.cordon.term.Operation;
import dev.cordon.term.Term;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checked reads and writes through pointers. */
public final class CheckedAccesses {
  private static final int LONG_ARRAY = 32;

  private final ExecutionContext execution;
  private final SafetyRules rules;
  private final ValueSlicing pieces;

  /** The object and offset of an access that has been found valid. */
  record Target(MemoryObject object, Term offset) {}

  public CheckedAccesses(ExecutionContext execution) {
    this.execution = execution;
    this.rules = new SafetyRules(execution);
    this.pieces = new ValueSlicing(execution);
  }

  public Value load(Value address, int size) {
    return load(address, size, AccessAttributes.PLAIN);
  }

  public Value load(Value address, int size, AccessAttributes attributes) {
    Target source = locate(address, size, Access.READ, attributes);
    return contentsOf(source).read(execution, source.offset, size);
  }

  /**
   * What a load has given, or any number in its place where that is an element of a long array
   * which the path forgets. An instruction may ask once.
   */
  public Value perhapsForgotten(Value address, Value loaded) {
    Term bits = loaded.bits();
    boolean isElement =
        !bits.isConstant()
            && !bits.is(Operation.INPUT)
            && loaded.origin() == null
            && bits.width() <= Integer.SIZE
            && (!address.bits().isConstant()
                || (bits.width() == Byte.SIZE && bits.is(Operation.ITE)))
            && address.origin() instanceof Provenance provenance
            && (!provenance.object().size().isConstant()
                || provenance.object().size().value() >= LONG_ARRAY);
    return isElement && execution.forgetsElements()
        ? new Value(execution.numberFor("element", bits.width()), null, loaded.unset())
        : loaded;
  }

  public void store(Value address, Value value) {
    store(address, value, AccessAttributes.PLAIN);
  }

  public void store(Value address, Value value, AccessAttributes attributes) {
    Target target = locate(address, value.width() / 8, Access.WRITE, attributes);
    if (value.origin() != null) {
      execution.observer().publishing(value, attributes);
    }
    ObjectContents contents = editable(target);
    Term offset = target.offset;
    if (!offset.isConstant()) {
      offset = contents.placeWrite(execution, offset, value);
      // A decision may have forked the memory, which makes the contents shared again.
      contents = editable(target);
    }
    contents.write(execution, offset, value);
  }

  /** Checks an access that is not made, or that a search has made unit by unit. */
  public void touch(Value address, Term size, Access access) {
    Value pointer = rules.checkAccess(address, size, access);
    if (pointer != null && pointer.origin() instanceof Provenance provenance) {
      execution.observer().touched(access, provenance.object(), pointer.bits(), size);
    }
  }

  public void copy(Value to, Value from, Term size) {
    Target source = locate(from, size, Access.READ);
    Target target = locate(to, size, Access.WRITE);
    if (source != null && target != null) {
      transfer(target, contentsOf(source), source.offset, size);
    }
  }

  public void fill(Value to, Value each, Term size) {
    write(to, new Layer.Uniform(new Value(pieces.number(each), null, each.unset())), size);
  }

  /** Writes the first bytes of a layer. */
  public void write(Value to, Layer bytes, Term size) {
    Target target = locate(to, size, Access.WRITE);
    if (target != null) {
      transfer(target, new ObjectContents(size, bytes), Term.constant(size.width(), 0), size);
    }
  }

  private void transfer(Target target, ObjectContents source, Term sourceOffset, Term size) {
    Term to = target.offset;
    Term from = sourceOffset;
    Term length = pinned(size);
    if (!(to.isConstant() && from.isConstant() && length.isConstant())
        && (source.meetsPointer(execution, from, length)
            || contentsOf(target).meetsPointer(execution, to, length))) {
      length = execution.concretize(length);
      from = execution.concretize(from);
      to = execution.concretize(to);
    }
    if (!length.isZero()) {
      editable(target).copy(execution, to, length, source, from);
    }
  }

  Target locate(Value address, int size, Access access) {
    return locate(address, size, access, AccessAttributes.PLAIN);
  }

  private Target locate(Value address, int size, Access access, AccessAttributes attributes) {
    return Objects.requireNonNull(
        locate(address, Term.constant(address.width(), size), access, attributes));
  }

  /** Checks an access; null if its size is zero. */
  @Nullable Target locate(Value address, Term size, Access access) {
    return locate(address, size, access, AccessAttributes.PLAIN);
  }

  private @Nullable Target locate(
      Value address, Term size, Access access, AccessAttributes attributes) {
    Value pointer = rules.checkAccess(address, size, access);
    if (pointer == null || !(pointer.origin() instanceof Provenance provenance)) {
      return null;
    }
    Target target = new Target(provenance.object(), pinned(pointer.bits()));
    execution.observer().accessing(access, target.object, target.offset, size, attributes);
    if (target.object.storage() == Storage.GLOBAL
        && contentsOf(target).below() instanceof Layer.OnDemand) {
      execution.populate(target.object, target.offset, size);
      return new Target(target.object, execution.concretize(target.offset));
    }
    return target;
  }

  ObjectContents contentsOf(Target target) {
    return execution.memory().find(target.object).liveContents();
  }

  private ObjectContents editable(Target target) {
    return execution.memory().edit(target.object).liveContents();
  }

  /** The term, or its value if its known bounds leave only one. */
  private Term pinned(Term term) {
    if (term.isConstant()) {
      return term;
    }
    UnsignedRange range = execution.range(term);
    return range.first() == range.last() ? Term.constant(term.width(), range.first()) : term;
  }
}
