package dev.cordon.proof.numeric;

import dev.cordon.ir.Function;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.memory.contents.ElementField;
import dev.cordon.memory.contents.Layer;
import dev.cordon.proof.numeric.CandidateFact.Quantity;
import dev.cordon.proof.shape.HeapNode;
import dev.cordon.proof.shape.NumericCell;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** Guesses that the numbers in an array are indices, as in a free list or a permutation. */
public final class IndexTemplates {
  private static final int LONGEST_STRIDE = 32;
  private static final int MOST_FIELDS = 4;
  private static final int MOST_CONSTANTS = 6;
  private static final int MOST_CELLS = 3;

  private final List<NumericCell> variables;
  private final SortedSet<Long> constants = new TreeSet<>();

  /** {@code variables} are the numbers in registers that are not constant. */
  public IndexTemplates(List<NumericCell> variables, List<Function> code) {
    this.variables = variables.subList(0, Math.min(variables.size(), MOST_CELLS));
    for (Function function : code) {
      function.body().blocks().forEach(block -> block.instructions().forEach(this::addConstant));
    }
  }

  /** The facts for an array, of which {@code written} tells the size of the elements. */
  public List<CandidateFact> of(HeapNode array, List<Layer> written, Terms terms) {
    Set<ElementField> fields = new LinkedHashSet<>();
    written.forEach(layer -> addFields(layer, fields, terms));
    if (fields.isEmpty() && !array.numbers.isEmpty()) {
      addFieldsOfCells(array, fields, terms);
    }
    boolean isString = array.terminator != null && !array.size.bits().isConstant();
    fields.removeIf(field -> isString && field.size() == 1);
    List<Quantity> counts = new ArrayList<>();
    counts.add(Quantity.of(Term.ones(array.size.bits().width())));
    variables.forEach(cell -> counts.add(Quantity.of(cell)));
    List<CandidateFact> facts = new ArrayList<>();
    for (ElementField field : fields.stream().limit(MOST_FIELDS).toList()) {
      for (Quantity count : counts) {
        for (CandidateFact.Limit limit : limits(array, field)) {
          facts.add(new CandidateFact.Indices(array, field, count, limit, false));
          facts.add(new CandidateFact.Indices(array, field, count, limit, true));
        }
      }
    }
    return facts;
  }

  private Set<CandidateFact.Limit> limits(HeapNode array, ElementField field) {
    Set<CandidateFact.Limit> limits = new LinkedHashSet<>();
    int shift = Integer.numberOfTrailingZeros(field.stride());
    limits.add(new CandidateFact.Limit(Quantity.of(array.size), shift));
    variables.forEach(cell -> limits.add(new CandidateFact.Limit(Quantity.of(cell), 0)));
    constants.reversed().stream()
        .limit(MOST_CONSTANTS)
        .map(constant -> Quantity.of(Term.constant(Long.SIZE, constant)))
        .forEach(constant -> limits.add(new CandidateFact.Limit(constant, 0)));
    return limits;
  }

  private static void addFields(Layer layer, Set<ElementField> fields, Terms terms) {
    switch (layer) {
      case Layer.Write write -> {
        int size = write.value().width() / Byte.SIZE;
        if (isScalar(size)) {
          addFields(write.offset(), size, fields, terms);
        }
        addFields(write.below(), fields, terms);
      }
      case Layer.Indices indices -> {
        fields.add(indices.field());
        addFields(indices.below(), fields, terms);
      }
      case Layer.Frozen frozen -> addFields(frozen.below, fields, terms);
      default -> {}
    }
  }

  /** The first turns of a loop write at constant offsets. A size that varies tells the stride. */
  private static void addFieldsOfCells(HeapNode array, Set<ElementField> fields, Terms terms) {
    int size = array.numbers.firstEntry().getValue().value.width() / Byte.SIZE;
    if (isScalar(size) && array.size.bits().isConstant()) {
      fields.add(new ElementField(size, 0, size));
    } else if (isScalar(size)) {
      addFields(array.size.bits(), size, fields, terms);
    }
  }

  private static boolean isScalar(int size) {
    return Integer.bitCount(size) == 1 && size <= Long.BYTES;
  }

  /** The index may lie beside the field that has been written so far. */
  private static void addFields(Term offset, int size, Set<ElementField> fields, Terms terms) {
    for (int stride = LONGEST_STRIDE; stride >= size; stride /= 2) {
      OptionalInt place = new ElementField(stride, 0, size).placeOf(offset, terms);
      if (place.isPresent() && place.getAsInt() % size == 0) {
        for (int start = 0; start < stride; start += size) {
          fields.add(new ElementField(stride, (place.getAsInt() + start) % stride, size));
        }
        return;
      }
    }
  }

  private void addConstant(Instruction instruction) {
    if (instruction instanceof Instruction.Binary test
        && (test.result().type().bits() == 1 || FactTemplates.BOUNDING.contains(test.operator()))) {
      for (Operand operand : List.of(test.left(), test.right())) {
        if (operand instanceof Operand.Constant constant && (int) constant.low() > 1) {
          constants.addAll(List.of(constant.low(), constant.low() + 1));
        }
      }
    }
  }
}
