package dev.cordon.entry.c;

import dev.cordon.entry.driver.Composition.Part;
import dev.cordon.entry.driver.Item;

/**
 * A parameter or a member, and where a driver puts its value.
 *
 * @param selector a parameter's name, or a member's after a dot
 * @param place an expression of type {@code char *}
 */
record Slot(Item item, String role, String selector, String place) {
  static Slot parameter(Item parameter, int position) {
    String name = parameter.name().isEmpty() ? "#" + (position + 1) : parameter.name();
    return new Slot(parameter, "parameter " + name, name, "(char *)&a" + position);
  }

  static Slot member(Item field) {
    return new Slot(
        field,
        "member " + field.name(),
        field.name().isEmpty() ? "(member at bit " + field.text("bit") + ")" : "." + field.name(),
        "place + " + field.number("bit") / Byte.SIZE);
  }

  Item type() {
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

  Item target() {
    return type().item("target");
  }

  Part part() {
    return new Part(role, selector, type());
  }

  /** What a pointer's slot leads to. */
  Part elements() {
    return new Part(role, selector + "[i]", target());
  }
}
