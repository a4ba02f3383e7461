package dev.cordon.entry.c;

import dev.cordon.entry.plan.PlanDecoder;
import dev.cordon.entry.types.SignatureNode;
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
  String statements() {
    long bits = type.number("bits");
    return (bits > Long.SIZE ? cut("an argument that needs more than 64 bits") : "")
        + store(type, "place", value(Math.min(bits, Long.SIZE)));
  }

  /** The greatest value of so many bits, or of a {@code long} if that is less. */
  static long greatest(SignatureNode type, long bits) {
    return Long.MAX_VALUE >> Math.max(0, Long.SIZE - bits - (type.has("signed") ? 0 : 1));
  }

  /** An expression that chooses a value of so many bits. */
  String value(long bits) {
    if (!enumerators.isEmpty()) {
      List<String> values = enumerators.stream().map(each -> each.text("value") + "LL").toList();
      return "(int64_t[]){%s}[__cordon_argument_signed(0, %s)]"
          .formatted(String.join(", ", values), values.size() - 1);
    }
    return type.has("signed")
        ? "__cordon_argument_signed(-%1$sLL - 1, %1$sLL)".formatted(greatest(type, bits))
        : "__cordon_argument_unsigned(0, UINT64_MAX >> " + (Long.SIZE - bits) + ")";
  }

  @Override
  public String literal(PlanDecoder input) {
    if (!enumerators.isEmpty()) {
      return input.oneOf(enumerators).name();
    }
    long value = input.number();
    return type.has("signed") ? Long.toString(value) : Long.toUnsignedString(value);
  }
}
