package dev.cordon.term;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** An immutable value for every input; those never assigned are zero. */
public final class Model {
  public static final Model EMPTY = new Model(PersistentMap.empty(), new Object());

  private final PersistentMap<InputArray, PersistentMap<Long, Long>> values;

  /** Marks the evaluations that terms remember; shared by models that agree on every input. */
  private final Object version;

  private Model(PersistentMap<InputArray, PersistentMap<Long, Long>> values, Object version) {
    this.values = values;
    this.version = version;
  }

  /** A model that differs in one input, whose value is cut to the source's width. */
  public Model with(InputArray source, long index, long value) {
    long cut = value & Bits.mask(source.width());
    return new Model(
        values.with(source, elements(source).with(index, cut)),
        cut == get(source, index) ? version : new Object());
  }

  public long get(InputArray source, long index) {
    Long value = elements(source).get(index);
    return value == null ? 0 : value;
  }

  /** The assigned elements of a source, by ascending signed index. */
  public Map<Long, Long> entries(InputArray source) {
    return elements(source).copyInto(new TreeMap<>());
  }

  /** The sources that have an assigned element. */
  public Set<InputArray> sources() {
    return values.copyInto(new LinkedHashMap<>()).keySet();
  }

  /** The constant that the term is under this model. Recurses as deep as the term is. */
  @SuppressWarnings("ReferenceEquality") // A version is nothing but its identity.
  public Term evaluate(Term term) {
    if (term.isConstant()) {
      return term;
    }
    TermNode node = term.node();
    TermNode.Evaluation last = node.evaluation;
    if (last != null && last.version() == version) {
      return last.value();
    }
    Term value = compute(term, evaluate(term.operand(0)));
    node.evaluation = new TermNode.Evaluation(version, value);
    return value;
  }

  public boolean satisfies(Term condition) {
    return evaluate(condition).isTrue();
  }

  private Term compute(Term term, Term first) {
    Operation operation = term.operation();
    if (operation == Operation.AND && first.isZero()) {
      return first;
    }
    return switch (operation) {
      case INPUT -> Term.constant(term.width(), get(term.source(), first.value()));
      case ITE -> evaluate(term.operand(first.isTrue() ? 1 : 2));
      case EXTRACT -> ConstantFolding.extract(first, term.lowestBit(), term.width());
      default ->
          term.operands().size() == 1
              ? ConstantFolding.unary(operation, first, term.width())
              : ConstantFolding.binary(operation, first, evaluate(term.operand(1)));
    };
  }

  private PersistentMap<Long, Long> elements(InputArray source) {
    PersistentMap<Long, Long> elements = values.get(source);
    return elements == null ? PersistentMap.empty() : elements;
  }
}
