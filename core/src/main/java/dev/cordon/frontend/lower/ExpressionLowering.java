package dev.cordon.frontend.lower;

import dev.cordon.frontend.tree.Field;
import dev.cordon.frontend.tree.TreeNode;
import dev.cordon.frontend.tree.TreeType;
import dev.cordon.frontend.tree.UnsupportedConstructException;
import dev.cordon.ir.AccessAttributes;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Type;
import dev.cordon.project.Language;

/** Evaluates expressions and assignments. */
final class ExpressionLowering {
  private final BodyBuilder code;
  private final LoweringContext linkage;
  private final PlaceAccess access;
  private final ArithmeticLowering arithmetic;
  private final PlaceLowering places;

  ExpressionLowering(BodyBuilder code, LoweringContext linkage, Locals locals, Language language) {
    this.code = code;
    this.linkage = linkage;
    this.access = new PlaceAccess(code);
    this.arithmetic = new ArithmeticLowering(code);
    this.places = new PlaceLowering(code, linkage, locals, this, language);
  }

  PlaceLowering places() {
    return places;
  }

  /** The value of a scalar expression, in the register type of its own type. */
  Operand value(TreeNode node) {
    TreeType type = node.type();
    Type scalar = type.scalar();
    if (ComparisonLowering.isComparison(node.tag())) {
      return code.retype(condition(node), scalar);
    }
    return switch (node.tag()) {
      case "constant" -> BodyBuilder.constant(scalar, node.number(1), node.number(2));
      case "whole_struct" -> places.toWholeStruct(value(node.node(1)), new TreeType(node.node(2)));
      case "scalar_member" -> places.toMember(value(node.node(1)), new Field(node.node(2)));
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

  Operand valueAs(TreeNode node, TreeType type) {
    return arithmetic.convert(value(node), node.type(), type);
  }

  /** An integer as a size or offset. */
  Operand asSize(TreeNode node) {
    return code.convert(ArithmeticLowering.extension(node.type()), value(node), code.sizeType());
  }

  /** One bit: whether the value is not zero. */
  Operand condition(TreeNode node) {
    if (!ComparisonLowering.isComparison(node.tag())) {
      return code.isNotZero(value(node));
    }
    TreeType type = node.node(1).type();
    ComparisonLowering comparisons = new ComparisonLowering(code);
    return type.isComplex()
        ? comparisons.compare(node.tag(), type.part(), complex(node.node(1)), complex(node.node(2)))
        : comparisons.compare(node.tag(), type, value(node.node(1)), valueAs(node.node(2), type));
  }

  ComplexValue complex(TreeNode node) {
    TreeType part = node.type().part();
    ComplexArithmetic operations = new ComplexArithmetic(arithmetic, part);
    return switch (node.tag()) {
      case "complex_expr" ->
          new ComplexValue(valueAs(node.node(1), part), valueAs(node.node(2), part));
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
  private ComplexValue inLibrary(String operation, TreeNode node) {
    String format =
        switch (node.type().part().scalar().bits()) {
          case 32 -> "sc3";
          case 64 -> "dc3";
          case 80 -> "xc3";
          default ->
              throw new UnsupportedConstructException("complex arithmetic on 128-bit floats");
        };
    ComplexValue left = complex(node.node(1));
    ComplexValue right = complex(node.node(2));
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
    TreeNode target = assignment.target();
    TreeNode source = assignment.source();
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
    } else if (type.isVector()) {
      AccessAttributes loaded = assignment.load();
      AccessAttributes stored = assignment.store();
      Place from = loaded == null ? null : placeOf(source, loaded);
      Place.InMemory to =
          stored != null && placeOf(target, stored) instanceof Place.InMemory memory
              ? memory
              : places.inMemory(target);
      if (from instanceof Place.InMemory memory) {
        access.copy(to, memory);
      } else {
        initialise(to, source);
      }
    } else {
      assignAggregate(assignment);
    }
  }

  private void assignAggregate(Assignment assignment) {
    Place.InMemory target = places.inMemory(assignment.target());
    AccessAttributes loaded = assignment.load();
    AccessAttributes stored = assignment.store();
    if (stored != null && stored.isVolatile()) {
      target = target.accessedWith(stored);
    }
    if (loaded != null && loaded.isVolatile()) {
      access.copy(target, places.inMemory(assignment.source()).accessedWith(loaded));
    } else {
      initialise(target, assignment.source());
    }
  }

  /** Assigns a value that has the target's type already. */
  void store(TreeNode target, Operand value) {
    access.write(places.of(target), target.type(), value);
  }

  void store(TreeNode target, ComplexValue value) {
    access.writeComplex(places.of(target), target.type(), value);
  }

  /** Puts the value of an aggregate or complex expression into memory. */
  void initialise(Place.InMemory target, TreeNode source) {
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

  private Place placeOf(TreeNode reference, AccessAttributes attributes) {
    Place place = places.of(reference);
    if (!(place instanceof Place.InMemory memory)) {
      return place;
    }
    if (attributes.alignment() >= code.target().alignmentTrap()) {
      new AccessChecksLowering(code)
          .checkAlignment(
              code.advance(memory.base(), memory.offset()), reference.type(), attributes);
    }
    return memory.accessedWith(attributes);
  }

  private static boolean isViewOfScalar(TreeNode node) {
    return node.is("view_convert_expr") && node.node(1).type().isScalar();
  }

  private Operand read(TreeNode reference) {
    return access.read(places.of(reference), reference.type());
  }

  private Operand reinterpret(TreeNode view) {
    TreeNode viewed = view.node(1);
    return code.convert(
        ArithmeticLowering.extension(viewed.type()),
        code.bitsOf(value(viewed)),
        view.type().scalar());
  }

  private Operand address(TreeNode reference) {
    if (reference.is("label")) {
      return BodyBuilder.constant(code.pointerType(), reference.number(1));
    }
    return places.addressOf(reference);
  }

  private Operand operation(TreeNode node) {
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
