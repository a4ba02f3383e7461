package dev.cordon.frontend.tree;

import dev.cordon.ir.Type;
import java.util.ArrayList;
import java.util.List;

/**
 * A type, with the compiler's layout. Each accessor beyond the first few suits one kind of type.
 */
public record TreeType(TreeNode node) {
  /** In bytes, or -1 where it is variable or unknown. */
  public long size() {
    return node.number(0);
  }

  /** The size in bits, or -1. */
  public long bits() {
    return size() < 0 ? -1 : size() * 8;
  }

  public int alignment() {
    return node.integer(1);
  }

  public boolean isVoid() {
    return node.is("void");
  }

  public boolean isScalar() {
    return node.is("integer") || isPointer() || isReal();
  }

  public boolean isPointer() {
    return node.is("pointer");
  }

  public boolean isReal() {
    return node.is("real");
  }

  public boolean isComplex() {
    return node.is("complex");
  }

  public boolean isVector() {
    return node.is("vector");
  }

  public boolean isArray() {
    return node.is("array");
  }

  /** Whether this is a struct, union or record. */
  public boolean isRecord() {
    return node.is("record");
  }

  /** Whether values of this type cross a call by their address. */
  public boolean isAggregate() {
    return !isScalar() && !isVoid();
  }

  /** The type of a register that holds this scalar. */
  public Type scalar() {
    if (!isScalar()) {
      throw new UnsupportedConstructException(
          "arithmetic on a vector or an unusual kind of number");
    }
    Type.Kind kind =
        isPointer() ? Type.Kind.POINTER : isReal() ? Type.Kind.FLOAT : Type.Kind.INTEGER;
    return new Type(kind, node.integer(2));
  }

  public boolean isSigned() {
    return isScalar() && node.flag(3);
  }

  /** The type of each half of a complex number. */
  public TreeType part() {
    return new TreeType(node.node(2));
  }

  /** Whether this array or record stores its scalars in the order that the target does not use. */
  public boolean hasReversedOrder() {
    return (isArray() || isRecord()) && node.flag(2);
  }

  public TreeType element() {
    return new TreeType(node.node(3));
  }

  public long lowBound() {
    return node.number(4);
  }

  public List<Field> fields() {
    List<Field> fields = new ArrayList<>();
    for (TreeNode field : node.nodesFrom(3)) {
      fields.add(new Field(field));
    }
    return fields;
  }

  public boolean holdsPointers() {
    if (isRecord()) {
      for (Field field : fields()) {
        if (field.type().holdsPointers()) {
          return true;
        }
      }
    }
    return isPointer() || (isArray() && element().holdsPointers());
  }

  public TreeType result() {
    return new TreeType(node.node(2));
  }

  public boolean isVariadic() {
    return node.bytes(3).equals("variadic");
  }

  public boolean hasPrototype() {
    return !node.bytes(3).equals("unprototyped");
  }

  /** The attributes that make a function take its arguments in an unusual way, or empty. */
  public String convention() {
    return node.bytes(4);
  }

  public List<TreeType> parameters() {
    List<TreeType> parameters = new ArrayList<>();
    for (TreeNode parameter : node.nodesFrom(5)) {
      parameters.add(new TreeType(parameter));
    }
    return parameters;
  }
}
