package dev.cordon.frontend;

import dev.cordon.frontend.lower.BodyBuilder;
import dev.cordon.frontend.tree.Declaration;
import dev.cordon.frontend.tree.TreeType;
import dev.cordon.input.Choice.Format;
import dev.cordon.ir.Body;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Location;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.Register;
import dev.cordon.ir.Operator;
import dev.cordon.ir.Primitive;
import dev.cordon.ir.Type;
import java.util.List;

/** Bodies for the functions that nobody defines: each is a stub, or stops the path. */
record MissingFunctions(Linker linker, Stubs stubs) {
  private static final String NONDETERMINISTIC = "__VERIFIER_nondet_";
  private static final int LARGEST_STUBBED_RESULT = 1024;

  boolean isPresumedPointerFree(Declaration function) {
    if (stubs.others() != Stubs.Default.POINTER_FREE
        || isStubbedByName(function)
        || isCompilers(function)) {
      return false;
    }
    for (TreeType parameter : function.type().parameters()) {
      if (parameter.holdsPointers()) {
        return false;
      }
    }
    return !function.type().result().holdsPointers();
  }

  Body bodyOf(Declaration function) {
    BodyBuilder code = new BodyBuilder(linker.target(), Location.NONE);
    if (isStubbedByName(function) || isPresumedPointerFree(function)) {
      return stub(code, function);
    }
    if (isCompilers(function)) {
      code.stopUnsupported("the built-in function " + function.name());
    } else {
      code.emit(
          new Instruction.Stop(
              code.at(), Instruction.Obstacle.MISSING_FUNCTION, function.linkName()));
    }
    return code.finish(List.of(), null, null);
  }

  Body contested(Declaration function, String rivals) {
    BodyBuilder code = new BodyBuilder(linker.target(), Location.NONE);
    code.stopUnsupported(
        "a call of %s, which both %s define, unless you name one of them,"
            .formatted(function.name(), rivals));
    return code.finish(List.of(), null, null);
  }

  private boolean isStubbedByName(Declaration function) {
    return stubs.named().contains(function.name())
        || stubs.named().contains(function.linkName())
        || function.linkName().startsWith(NONDETERMINISTIC);
  }

  private static boolean isCompilers(Declaration function) {
    String name = function.name();
    return name.startsWith(SymbolResolver.BUILTIN)
        || name.startsWith("__atomic_")
        || name.startsWith("__sync_");
  }

  private Body stub(BodyBuilder code, Declaration function) {
    String name = function.linkName();
    TreeType result = function.type().result();
    if (!name.startsWith(NONDETERMINISTIC)) {
      String effect = result.isVoid() ? "do nothing" : "return any value and touch nothing";
      code.perform(
          Primitive.NOTE,
          linker.text(
              name
                  + " has no body, and is assumed to "
                  + (function.neverReturns() ? "end the program" : effect)
                  + "."));
    }
    if (function.neverReturns()) {
      code.perform(Primitive.EXIT, BodyBuilder.constant(Type.INT, 0));
      code.deadEnd();
      return code.finish(List.of(), null, null);
    }
    if (result.isAggregate()) {
      return aggregateStub(code, name, result.size());
    }
    Operand value = result.isVoid() ? null : anyScalar(code, name, result);
    code.emit(new Instruction.Return(code.at(), value));
    return code.finish(List.of(), null, value == null ? null : value.type());
  }

  private Body aggregateStub(BodyBuilder code, String name, long size) {
    Register result = code.temporary(code.pointerType());
    if (size < 0 || size > LARGEST_STUBBED_RESULT) {
      code.stopUnsupported("a stub for " + name + ", whose result is so large");
    } else {
      for (long offset = 0; offset < size; offset++) {
        code.store(code.advance(result, offset), anyBits(code, name, Format.UNSIGNED, Byte.SIZE));
      }
      code.emit(new Instruction.Return(code.at(), null));
    }
    return code.finish(List.of(result), null, null);
  }

  private Operand anyScalar(BodyBuilder code, String label, TreeType type) {
    Type scalar = type.scalar();
    if (scalar.bits() > Long.SIZE) {
      Type whole = Type.integer(scalar.bits());
      Operand low = code.retype(anyBits(code, label, Format.UNSIGNED, Long.SIZE), whole);
      Operand high =
          code.retype(anyBits(code, label, Format.UNSIGNED, scalar.bits() - Long.SIZE), whole);
      return code.retype(
          code.binary(Operator.OR, code.binary(Operator.SHL, high, Long.SIZE), low), scalar);
    }
    Format integer = type.isSigned() ? Format.SIGNED : Format.UNSIGNED;
    Format real = scalar.bits() == Float.SIZE ? Format.FLOAT : Format.DOUBLE;
    return code.retype(anyBits(code, label, type.isReal() ? real : integer, scalar.bits()), scalar);
  }

  private Operand anyBits(BodyBuilder code, String label, Format format, int bits) {
    long low = format == Format.SIGNED ? -1L << (bits - 1) : 0;
    long high = format == Format.SIGNED ? ~low : -1L >>> (Long.SIZE - bits);
    Operand chosen =
        code.compute(
            Type.LONG,
            Primitive.CHOOSE,
            linker.text(label),
            BodyBuilder.constant(Type.INT, format.code()),
            BodyBuilder.constant(Type.LONG, low),
            BodyBuilder.constant(Type.LONG, high));
    return code.retype(chosen, Type.integer(bits));
  }
}
