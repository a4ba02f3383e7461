package dev.cordon.entry.c;

import dev.cordon.entry.types.SignatureNode;
import java.nio.file.Path;
import java.util.Optional;

/**
 * How a C type passes a struct, something untyped, or an array that has a hidden header.
 *
 * @param key names the object's type alike in all files
 */
public record HandlePassing(String key, Form form, SignatureNode object) {
  /** The key of a {@code void *} that has no name of its own. */
  public static final String UNTYPED = "void *";

  /** By value, by a pointer, or by a pointer to that. */
  public enum Form {
    VALUE,
    POINTER,
    INDIRECT
  }

  public static Optional<HandlePassing> of(SignatureNode type) {
    SignatureNode object = type;
    String pointerName = "";
    for (Form form : Form.values()) {
      if (CTypes.isAggregate(object)) {
        return object.has("system") || object.text("tag").matches("_IO_FILE|__va_list_tag")
            ? Optional.empty()
            : Optional.of(new HandlePassing(keyOf(object), form, object));
      }
      if (object.is("void") && form != Form.VALUE) {
        String key = object.name().equals("void") ? pointerName : object.name();
        return Optional.of(new HandlePassing(key.isEmpty() ? UNTYPED : key, form, object));
      }
      if (!object.is("pointer")) {
        break;
      }
      if (object.has("headed") && form != Form.INDIRECT) {
        return Optional.of(
            new HandlePassing(
                object.text("headed"),
                form == Form.VALUE ? Form.POINTER : Form.INDIRECT,
                object.item("target")));
      }
      pointerName = object.name();
      object = object.item("target");
    }
    return Optional.empty();
  }

  public static String keyOf(SignatureNode struct) {
    return !struct.text("tag").isEmpty()
        ? struct.text("tag")
        : Path.of(struct.text("file")).getFileName() + ":" + struct.text("line");
  }
}
