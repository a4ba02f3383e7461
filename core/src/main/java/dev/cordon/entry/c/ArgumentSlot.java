package dev.cordon.entry.c;

import dev.cordon.entry.plan.CompositeValue.Part;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.SignatureNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A parameter or a member, and where a driver puts its value.
 *
 * @param selector a parameter's name, or a member's after a dot
 * @param place an expression of type {@code char *}
 */
record ArgumentSlot(SignatureNode item, String role, String selector, String place) {
  static ArgumentSlot parameter(SignatureNode parameter, int position) {
    String name = parameter.name().isEmpty() ? "#" + (position + 1) : parameter.name();
    return new ArgumentSlot(parameter, "parameter " + name, name, "(char *)&a" + position);
  }

  static ArgumentSlot member(SignatureNode field) {
    return new ArgumentSlot(
        field,
        "member " + field.name(),
        field.name().isEmpty() ? "(member at bit " + field.text("bit") + ")" : "." + field.name(),
        "place + " + field.number("bit") / Byte.SIZE);
  }

  SignatureNode type() {
    return item.type();
  }

  boolean isMember() {
    return item.kind().equals("field");
  }

  boolean isBitField() {
    return item.has("width");
  }

  boolean isPointer() {
    return type().is("pointer");
  }

  SignatureNode target() {
    return type().item("target");
  }

  /** The statement that puts a scalar here. */
  <T> ValuePlan<T> store(ValuePlan<T> value) {
    return isBitField()
        ? value.between(
            "__cordon_argument_store_bits(place, %s, %s, "
                .formatted(item.text("bit"), item.text("width")),
            ");\n")
        : CFactory.store(type(), place, value);
  }

  /** Whether a contract or a role has settled what it holds, so that it goes with no length. */
  boolean isSettled() {
    return item.has("handle") || item.has("string") || item.has("opaque");
  }

  /** The plan, with its literal filed under this slot. */
  ValuePlan<Map<ArgumentSlot, String>> receives(ValuePlan<String> value) {
    return value.map(literal -> Map.of(this, literal));
  }

  static Map<ArgumentSlot, String> merged(List<Map<ArgumentSlot, String>> literals) {
    Map<ArgumentSlot, String> all = new HashMap<>();
    literals.forEach(all::putAll);
    return all;
  }

  Part part() {
    return new Part(role, selector, type());
  }

  /** The elements that a pointer in this slot leads to. */
  Part elements() {
    return new Part(role, selector + "[i]", target());
  }
}
