package dev.cordon.memory.contents;

import dev.cordon.memory.object.Origin;
import dev.cordon.memory.object.UnsignedRange;
import dev.cordon.memory.object.Value;
import dev.cordon.term.InputArray;
import dev.cordon.term.InputRenaming;
import dev.cordon.term.Term;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** Copies values and layers with their inputs renamed, or unchanged if there is no renaming. */
public final class ValueTranslation {
  private final @Nullable InputRenaming renaming;

  /** The cells of one stored value must go on sharing it. */
  private final IdentityHashMap<Value, Value> values = new IdentityHashMap<>();

  private final IdentityHashMap<Layer, Layer> layers = new IdentityHashMap<>();

  /** With no renaming, nothing changes. */
  public ValueTranslation(@Nullable InputRenaming renaming) {
    this.renaming = renaming;
  }

  public Term of(Term term) {
    return renaming == null ? term : renaming.of(term);
  }

  /** The value keeps its origin. */
  public Value of(Value value) {
    if (renaming == null) {
      return value;
    }
    Value.Unset unset = value.unset();
    return values.computeIfAbsent(
        value,
        _ ->
            new Value(
                of(value.bits()),
                value.origin(),
                unset == null ? null : unset.with(of(unset.mask()))));
  }

  public Origin.@Nullable Member of(Origin.@Nullable Member member) {
    return renaming == null || member == null
        ? member
        : new Origin.Member(
            of(member.start()),
            of(member.size()),
            member.name(),
            of(member.outer()),
            member.poolBlock());
  }

  public Layer of(Layer layer) {
    if (renaming == null) {
      return layer;
    }
    Layer copy = layers.get(layer);
    if (copy == null) {
      copy = copy(layer, renaming);
      layers.put(layer, copy);
    }
    return copy;
  }

  private Layer copy(Layer layer, InputRenaming inputs) {
    return switch (layer) {
      case Layer.OnDemand _, Layer.Literal _ -> layer;
      case Layer.Uniform uniform -> new Layer.Uniform(of(uniform.each()));
      case Layer.Residue residue -> {
        InputArray source = Layer.Residue.sourceOf(residue.label());
        yield inputs.of(source).equals(source) ? layer : new Layer.Arbitrary(inputs.of(source));
      }
      case Layer.Arbitrary any -> new Layer.Arbitrary(inputs.of(any.source()));
      case Layer.OneOf few -> new Layer.OneOf(inputs.of(few.source()), few.values());
      case Layer.Indices indices ->
          new Layer.Indices(
              indices.field(),
              of(indices.count()),
              of(indices.limit()),
              indices.allowsNone(),
              of(indices.below()));
      case Layer.Line line ->
          new Layer.Line(inputs.of(line.source()), of(line.length()), line.delimiter());
      case Layer.Text text -> new Layer.Text(inputs.of(text.source()), of(text.length()));
      case Layer.Write write ->
          new Layer.Write(
              of(write.offset()), of(write.value()), write.touched(), of(write.below()));
      case Layer.Splice splice ->
          new Layer.Splice(
              of(splice.offset()),
              of(splice.length()),
              of(splice.source()),
              of(splice.sourceOffset()),
              splice.touched(),
              of(splice.below()));
      case Layer.Frozen frozen -> {
        ByteCells cells = frozen.cells.emptied();
        frozen.cells.forEach(
            UnsignedRange.ALL,
            (offset, value, part) -> cells.set(offset, value == null ? null : of(value), part));
        yield new Layer.Frozen(cells, of(frozen.below));
      }
    };
  }
}
