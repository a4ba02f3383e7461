package dev.cordon.memory;

import dev.cordon.memory.contents.ByteCells;
import dev.cordon.memory.contents.Layer;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.Origin;
import dev.cordon.memory.object.Origin.Member;
import dev.cordon.memory.object.Origin.Provenance;
import dev.cordon.memory.object.Storage;
import dev.cordon.memory.object.UnsignedRange;
import dev.cordon.memory.object.Value;
import dev.cordon.term.InputArray;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Values and contents as a list that can be compared. Objects are numbered in the order in which
 * they are met.
 */
public class CanonicalParts {
  private final Terms terms;
  private final int limit;
  private final List<Object> parts = new ArrayList<>();
  private final List<Term> symbolic = new ArrayList<>();
  private final Map<MemoryObject, Integer> numbers = new HashMap<>();
  final List<MemoryObject> objects = new ArrayList<>();

  /** Gives up beyond {@code limit} parts. */
  public CanonicalParts(Terms terms, int limit) {
    this.terms = terms;
    this.limit = limit;
  }

  /** Adds something that is compared by {@code equals}. */
  public void add(Object part) {
    parts.add(part);
  }

  public void addTerm(Term term) {
    parts.add(term);
    relyOn(term);
  }

  /** Makes the constraints on a term matter that some part holds. */
  public void relyOn(Term term) {
    if (!term.isConstant()) {
      symbolic.add(term);
    }
  }

  public void addValue(Value value) {
    addTerm(value.bits());
    addTerm(value.unsetMask());
    List<Provenance> sources = Origin.sourcesOf(value.origin());
    add(value.origin() instanceof Provenance ? -1 : sources.size());
    if (value.origin() instanceof Origin.Fragment fragment) {
      fragment.parts().forEach(part -> add(List.of(part.shift(), part.bits(), part.isNegated())));
    }
    for (Provenance source : sources) {
      addObject(source.object());
      for (Member member = source.member(); member != null; member = member.outer()) {
        addTerm(member.start());
        addTerm(member.size());
        if (member.poolBlock() != null) {
          addObject(member.poolBlock());
        }
      }
      add(false);
    }
  }

  public void addObject(MemoryObject object) {
    if (object.symbol() != null) {
      add(object);
      return;
    }
    Integer known = numbers.putIfAbsent(object, objects.size());
    add(known != null ? known : objects.size());
    if (known == null) {
      objects.add(object);
    }
  }

  /** What stands for an object; null if it has not been met. */
  public @Nullable Object nameOf(MemoryObject object) {
    return object.symbol() != null ? object : numbers.get(object);
  }

  boolean isComplete() {
    return parts.size() <= limit;
  }

  public List<Object> parts() {
    return parts;
  }

  /** The terms through which the path's constraints can still matter. */
  public List<Term> symbolicTerms() {
    return symbolic;
  }

  void describe(ObjectState allocation) {
    MemoryObject object = allocation.object;
    add(object.storage());
    add(object.alignment());
    add(allocation.lifetime);
    add(allocation.lost);
    add(allocation.poisoned);
    add(allocation.protectedRanges);
    addTerm(object.size());
    addTerm(allocation.address != null ? allocation.address : Term.FALSE);
    if (object.storage() == Storage.HEAP && object.created() != null) {
      object.created().place().ifPresent(place -> add(place.line()));
    }
    if (allocation.contents != null) {
      addCells(allocation.contents.cells(), allocation.contents.below());
      addLayer(allocation.contents.below());
    }
  }

  /** A zero that is written over zeros changes nothing. */
  private void addCells(ByteCells cells, Layer below) {
    boolean isOverZeros = below.equals(Layer.ZERO);
    if (parts.size() <= limit) {
      cells.forEach(
          UnsignedRange.ALL,
          (offset, value, part) -> {
            if (parts.size() <= limit && !(isOverZeros && value == null && part == 0)) {
              add(offset);
              add(part);
              if (value != null) {
                addValue(value);
              }
            }
          });
    }
  }

  public void addLayer(Layer layer) {
    add(layer.getClass());
    if (parts.size() > limit) {
      return;
    }
    switch (layer) {
      case Layer.Uniform uniform -> addValue(uniform.each());
      case Layer.Residue residue -> addSource(Layer.Residue.sourceOf(residue.label()));
      case Layer.OnDemand _ -> {}
      case Layer.Literal literal -> add(literal.bytes());
      case Layer.Arbitrary any -> addSource(any.source());
      case Layer.OneOf few -> {
        addLayer(new Layer.Arbitrary(few.source()));
        parts.add(few.values());
      }
      case Layer.Indices indices -> {
        parts.add(List.of(indices.field(), indices.allowsNone()));
        addTerm(indices.count());
        addTerm(indices.limit());
        addLayer(indices.below());
      }
      case Layer.Line line -> {
        addSource(line.source());
        addTerm(line.length());
        add(line.delimiter());
      }
      case Layer.Text text -> {
        addSource(text.source());
        addTerm(text.length());
      }
      case Layer.Write write -> {
        addTerm(write.offset());
        addValue(write.value());
        add(write.touched());
        addLayer(write.below());
      }
      case Layer.Splice splice -> {
        addTerm(splice.offset());
        addTerm(splice.length());
        addTerm(splice.sourceOffset());
        add(splice.touched());
        addLayer(splice.source());
        addLayer(splice.below());
      }
      case Layer.Frozen frozen -> {
        addCells(frozen.cells, frozen.below);
        addLayer(frozen.below);
      }
    }
  }

  /** Any byte of the source may be read later, so every constraint on it matters. */
  private void addSource(InputArray source) {
    addTerm(terms.input(source, terms.input(new InputArray("anywhere", Long.SIZE), 0)));
  }
}
