package dev.cordon.entry.c;

import dev.cordon.entry.plan.DrawFunction;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.SignatureNode;
import dev.cordon.input.Choice;
import java.util.List;
import java.util.Map;

/** Integers, {@code _Bool} and enumerations: one choice. */
final class CIntegerFactory extends CFactory {
  private final List<SignatureNode> enumerators;

  CIntegerFactory(SignatureNode type) {
    super(type);
    enumerators = type.children("enumerator");
  }

  @Override
  public Map<String, String> assumptions() {
    return enumerators.isEmpty() ? Map.of() : Map.of("", "is one of its enumerators");
  }

  @Override
  ValuePlan<String> statements() {
    long bits = type.number("bits");
    return store(type, "place", value(Math.min(bits, Long.SIZE)))
        .between(bits > Long.SIZE ? cut("an argument that needs more than 64 bits") : "", "");
  }

  /** The greatest value of so many bits, or of a {@code long} if that is less. */
  static long greatest(SignatureNode type, long bits) {
    return Long.MAX_VALUE >> Math.max(0, Long.SIZE - bits - (type.has("signed") ? 0 : 1));
  }

  /** An expression that chooses a value of so many bits. */
  ValuePlan<String> value(long bits) {
    if (!enumerators.isEmpty()) {
      List<String> values = enumerators.stream().map(each -> each.text("value") + "LL").toList();
      int last = values.size() - 1;
      return ValuePlan.signed("0", Integer.toString(last))
          .between("(int64_t[]){" + String.join(", ", values) + "}[", "]")
          .map(index -> enumerators.get((int) Choice.within(index, 0, last)).name());
    }
    if (type.has("signed")) {
      String greatest = greatest(type, bits) + "LL";
      return new ValuePlan.Quantity(ValuePlan.signed("-" + greatest + " - 1", greatest))
          .map(Object::toString);
    }
    List<String> range = List.of("0", "UINT64_MAX >> " + (Long.SIZE - bits));
    return new ValuePlan.Quantity(new ValuePlan.Scalar(DrawFunction.UNSIGNED, range))
        .map(Long::toUnsignedString);
  }
}
