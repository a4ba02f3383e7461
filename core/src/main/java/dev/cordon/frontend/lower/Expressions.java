package dev.cordon.frontend.lower;

import dev.cordon.frontend.tree.Node;
import dev.cordon.frontend.tree.TreeType;
import dev.cordon.frontend.tree.UnsupportedConstructException;
import dev.cordon.ir.AccessAttributes;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Type;

/** Evaluates expressions and assignments. */
final class Expressions {
  private final Code code;
  private final Linkage linkage;
  private final Access access;
  private final Arithmetic arithmetic;
  private final Places places;

  Expressions(Code code, Linkage linkage, Locals locals) {
    this.code = code;
    this.linkage = linkage;
    this.access = new Access(code);
    this.arithmetic = new Arithmetic(code);
    this.places = new Places(code, linkage, locals, this);
  }

  Places places() {
    return places;
  }

  /** The value of a scalar expression, in the register type of its own type. */
  Operand value(Node node) {
    TreeType type = node.type();
    Type scalar = type.scalar();
    if (Comparisons.isComparison(node.tag())) {
      return code.retype(condition(node), scalar);
    }
    return switch (node.tag()) {
      case "constant" -> Code.constant(scalar, node.number(1), node.number(2));
      case "addr_expr" -> address(node.node(1));
      case "view_convert_expr" -> isViewOfScalar(node) ? reinterpret(node) : read(node);
      case "local",
          "variable",
          "literal",
          "mem_ref",
          "component_ref",
          "array_ref",
          "bit_field_ref",
          "realpart_expr",
          "imagpart_expr" ->
          read(node);
      case "nop_expr",
          "convert_expr",
          "float_expr",
          "fix_trunc_expr",
          "paren_expr",
          "non_lvalue_expr",
          "save_expr",
          "with_size_expr" ->
          valueAs(node.node(1), type);
      case "cond_expr" ->
          code.select(
              condition(node.node(1)), valueAs(node.node(2), type), valueAs(node.node(3), type));
      case "truth_not_expr" -> code.retype(code.not(condition(node.node(1))), scalar);
      case "pointer_plus_expr" -> code.advance(valueAs(node.node(1), type), asSize(node.node(2)));
      default -> operation(node);
    };
  }

  Operand valueAs(Node node, TreeType type) {
    return arithmetic.convert(value(node), node.type(), type);
  }

  /** An integer as a size or offset. */
  Operand asSize(Node node) {
    return code.convert(Arithmetic.extension(node.type()), value(node), code.sizeType());
  }

  /** One bit: whether the value is not zero. */
  Operand condition(Node node) {
    if (!Comparisons.isComparison(node.tag())) {
      return code.isNotZero(value(node));
    }
    TreeType type = node.node(1).type();
    Comparisons comparisons = new Comparisons(code);
    return type.isComplex()
        ? comparisons.compare(node.tag(), type.part(), complex(node.node(1)), complex(node.node(2)))
        : comparisons.compare(node.tag(), type, value(node.node(1)), valueAs(node.node(2), type));
  }

  Complex complex(Node node) {
    TreeType part = node.type().part();
    ComplexArithmetic operations = new ComplexArithmetic(arithmetic, part);
    return switch (node.tag()) {
      case "complex_expr" -> new Complex(valueAs(node.node(1), part), valueAs(node.node(2), part));
      case "nop_expr", "convert_expr", "paren_expr" ->
          operations.convert(complex(node.node(1)), node.node(1).type().part());
      case "negate_expr", "conj_expr" -> operations.unary(node.tag(), complex(node.node(1)));
      case "plus_expr", "minus_expr", "trunc_div_expr" ->
          operations.binary(node.tag(), complex(node.node(1)), complex(node.node(2)));
      case "mult_expr" ->
          part.isReal()
              ? inLibrary("__mul", node)
              : operations.binary(node.tag(), complex(node.node(1)), complex(node.node(2)));
      case "rdiv_expr" -> inLibrary("__div", node);
      case "local",
          "variable",
          "literal",
          "mem_ref",
          "component_ref",
          "array_ref",
          "bit_field_ref",
          "view_convert_expr" ->
          access.readComplex(places.of(node), node.type());
      default -> throw new UnsupportedConstructException("the complex operation " + node.tag());
    };
  }

  /** The library's products and quotients scale their operands and recover infinities. */
  private Complex inLibrary(String operation, Node node) {
    String format =
        switch (node.type().part().scalar().bits()) {
          case 32 -> "sc3";
          case 64 -> "dc3";
          case 80 -> "xc3";
          default ->
              throw new UnsupportedConstructException("complex arithmetic on 128-bit floats");
        };
    Complex left = complex(node.node(1));
    Complex right = complex(node.node(2));
    Place.InMemory result = places.scratch(node.type());
    code.call(
        null,
        linkage.addressInLibrary(operation + format),
        result.base(),
        left.real(),
        left.imaginary(),
        right.real(),
        right.imaginary());
    return access.readComplex(result, node.type());
  }

  void assign(Assignment assignment) {
    Node target = assignment.target();
    Node source = assignment.source();
    TreeType type = target.type();
    if (type.isScalar()) {
      AccessAttributes loaded = assignment.load();
      AccessAttributes stored = assignment.store();
      Operand value =
          loaded == null || isViewOfScalar(source)
              ? value(source)
              : access.read(placeOf(source, loaded), source.type());
      Operand converted = arithmetic.convert(value, source.type(), type);
      access.write(stored == null ? places.of(target) : placeOf(target, stored), type, converted);
    } else if (type.isComplex()) {
      store(target, complex(source));
    } else {
      initialise(places.inMemory(target), source);
    }
  }

  /** Assigns a value that has the target's type already. */
  void store(Node target, Operand value) {
    access.write(places.of(target), target.type(), value);
  }

  void store(Node target, Complex value) {
    access.writeComplex(places.of(target), target.type(), value);
  }

  /** Puts the value of an aggregate or complex expression into memory. */
  void initialise(Place.InMemory target, Node source) {
    if (source.type().isComplex()) {
      access.writeComplex(target, source.type(), complex(source));
    } else if (source.is("with_size_expr")) {
      access.copy(target.resized(-1), places.inMemory(source).resized(-1), asSize(source.node(2)));
    } else if (source.is("constructor") && source.size() == 1) {
      access.clear(target.bits() >= 0 ? target : target.resized(source.type().bits()));
    } else {
      if (source.is("constructor") && !source.type().isArray() && !source.type().isRecord()) {
        throw new UnsupportedConstructException("a vector made from its elements");
      }
      if (source.is("string") && source.type().bits() < target.bits()) {
        access.clear(target);
      }
      access.copy(target, places.inMemory(source));
    }
  }

  private Place placeOf(Node reference, AccessAttributes attributes) {
    Place place = places.of(reference);
    return place instanceof Place.InMemory memory ? memory.accessedWith(attributes) : place;
  }

  private static boolean isViewOfScalar(Node node) {
    return node.is("view_convert_expr") && node.node(1).type().isScalar();
  }

  private Operand read(Node reference) {
    return access.read(places.of(reference), reference.type());
  }

  private Operand reinterpret(Node view) {
    Node viewed = view.node(1);
    return code.convert(
        Arithmetic.extension(viewed.type()), code.bitsOf(value(viewed)), view.type().scalar());
  }

  private Operand address(Node reference) {
    if (reference.is("label")) {
      return Code.constant(code.pointerType(), reference.number(1));
    }
    return access.address(places.inMemory(reference));
  }

  private Operand operation(Node node) {
    TreeType type = node.type();
    for (int index = 1; index < node.size(); index++) {
      if (node.optional(index) == null) {
        throw new UnsupportedConstructException("the operation " + node.tag());
      }
    }
    return switch (node.size()) {
      case 2 -> arithmetic.unary(node.tag(), node.node(1).type(), value(node.node(1)));
      case 3 ->
          arithmetic.binary(
              node.tag(), type, valueAs(node.node(1), type), valueAs(node.node(2), type));
      default -> throw new UnsupportedConstructException("the operation " + node.tag());
    };
  }
}
