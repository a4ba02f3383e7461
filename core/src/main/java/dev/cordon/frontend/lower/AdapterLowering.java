package dev.cordon.frontend.lower;

import dev.cordon.frontend.abi.ArgumentAllocator;
import dev.cordon.frontend.abi.ArgumentAllocator.Usage;
import dev.cordon.frontend.abi.Bank;
import dev.cordon.frontend.abi.CallType;
import dev.cordon.frontend.abi.PassedType;
import dev.cordon.frontend.abi.Piece;
import dev.cordon.frontend.tree.UnsupportedConstructException;
import dev.cordon.ir.Body;
import dev.cordon.ir.Conversion;
import dev.cordon.ir.Function;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Location;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.Register;
import dev.cordon.ir.Primitive;
import dev.cordon.ir.Type;
import dev.cordon.target.TargetMachine;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes the function that stands between a caller and a callee whose types disagree. It puts the
 * arguments where the caller would, and takes them from where the callee would; the result goes
 * back in the same way. A place that the other side has not set holds garbage.
 */
public final class AdapterLowering {
  private static final int MOST_GARBAGE_BYTES = 4096;
  private static final Type X87_FLOAT = Type.floating(80);

  /** The two registers of each bank that can hold a result lie side by side in one slot. */
  private static final List<Bank> RESULT_BANKS = List.of(Bank.GENERAL, Bank.VECTOR, Bank.X87);

  private static final int RESULT_BANK_SIZE = 2 * Bank.WIDE_REGISTER;

  /** An argument, the hidden address of a result included, with its places. */
  private record Placed(PassedType type, List<Piece> pieces) {}

  private final LoweringContext linkage;
  private final TargetMachine target;
  private final BodyBuilder code;
  private final CallType caller;
  private final List<Register> parameters = new ArrayList<>();
  private final Register chain;

  /** Where the caller wants an aggregate result. */
  private final @Nullable Register resultAddress;

  public AdapterLowering(LoweringContext linkage, CallType caller) {
    this.linkage = linkage;
    this.target = linkage.target();
    this.code = new BodyBuilder(target, Location.NONE);
    this.caller = caller;
    PassedType result = caller.result();
    resultAddress = result != null && result.scalar() == null ? newParameter(null) : null;
    for (PassedType argument : caller.arguments()) {
      newParameter(argument.scalar());
    }
    chain = code.temporary(code.pointerType());
  }

  /** The body that calls a function of another type. */
  public Body adapt(Function function, CallType callee) {
    try {
      if (!(caller.convention() + callee.convention()).isEmpty()) {
        throw new UnsupportedConstructException(
            "a call of '" + function.name() + "' with another type and an unusual convention");
      }
      return finish(callAndReturn(function, callee));
    } catch (UnsupportedConstructException e) {
      code.stopUnsupported(e.construct());
      return code.finish(parameters, chain, returnedType());
    }
  }

  /** The body that passes the call on to the function whose address is stored at a place. */
  public Body forwardThrough(Operand place) {
    Type returned = returnedType();
    Register result = returned == null ? null : code.temporary(returned);
    code.emit(
        new Instruction.Call(
            code.at(),
            result,
            code.load(code.pointerType(), place),
            List.copyOf(parameters),
            chain,
            Instruction.NO_HANDLER,
            linkage.adapterFor(caller)));
    return finish(result);
  }

  private @Nullable Operand callAndReturn(Function function, CallType callee) {
    List<Operand> arguments = passArguments(function, callee);
    PassedType returned = callee.result();
    Operand buffer = callee.returnsInMemory() ? arguments.getFirst() : null;
    Type scalar = returned == null ? null : returned.scalar();
    if (returned != null && scalar == null && buffer == null) {
      buffer = slot(returned.size());
      arguments.addFirst(buffer);
    }
    Register result = scalar == null ? null : code.temporary(scalar);
    code.emit(
        new Instruction.Call(
            code.at(),
            result,
            new Operand.SymbolAddress(function, 0, code.pointerType()),
            List.copyOf(arguments),
            function.body().chain() == null ? null : chain,
            Instruction.NO_HANDLER));
    judgeStacks(function, callee);
    PassedType wanted = caller.result();
    if (wanted == null || wanted.isInMemory()) {
      return null;
    }
    Operand registers = slot((long) RESULT_BANKS.size() * RESULT_BANK_SIZE);
    String garbage = "a result that '" + function.name() + "' does not return where it is expected";
    for (Piece piece : resultPieces(wanted)) {
      fillWithGarbage(resultPlace(registers, piece), piece.size(), garbage);
    }
    if (returned != null) {
      giveResult(function, registers, returned, result != null ? result : buffer);
    }
    return takeResult(registers, wanted);
  }

  private List<Operand> passArguments(Function function, CallType callee) {
    ArgumentAllocator passed = new ArgumentAllocator(target);
    ArgumentAllocator named = new ArgumentAllocator(target);
    List<Placed> given = place(caller, passed);
    List<Placed> wanted = place(callee, named);
    if (target.isBoard() && !agreeInWords(given, wanted)) {
      throw new UnsupportedConstructException(
          "a call of '" + function.name() + "' with arguments of other sizes on this target");
    }
    if (callee.isVariadic()
        && caller.form() == CallType.Form.FIXED
        && passed.usage().vector() > named.usage().vector()) {
      // Such a caller does not say how many vector registers the function must save.
      throw new UnsupportedConstructException(
          "a float passed to '" + function.name() + "' through a type that is not variadic");
    }
    ArgumentPack pack = new ArgumentPack(code, Usage.NONE, passed.usage().max(named.usage()));
    Operand base = slot(pack.size());
    String garbage = "an argument that the caller of '" + function.name() + "' does not pass";
    for (Placed parameter : wanted) {
      for (Piece piece : parameter.pieces()) {
        if (!isCovered(piece, given, wanted)) {
          fillWithGarbage(code.advance(base, pack.offsetOf(piece)), piece.size(), garbage);
        }
      }
    }
    List<Register> values = parameters.subList(parameters.size() - given.size(), parameters.size());
    for (int index = 0; index < given.size(); index++) {
      Placed argument = given.get(index);
      if (!isMistakenForRecord(argument, wanted)) {
        pack.write(base, argument.pieces(), argument.type(), values.get(index));
      }
    }
    List<Operand> arguments = new ArrayList<>();
    for (Placed parameter : wanted) {
      arguments.add(read(pack, base, parameter));
    }
    if (callee.isVariadic()) {
      arguments.add(pack.variablePart(base, named.usage(), passed.usage()));
    }
    return arguments;
  }

  /** Only then does it not matter which registers a board's ABI has for floats and pairs. */
  private boolean agreeInWords(List<Placed> given, List<Placed> wanted) {
    for (int index = 0; index < Math.min(given.size(), wanted.size()); index++) {
      PassedType one = given.get(index).type();
      PassedType other = wanted.get(index).type();
      boolean areAlike = one.size() == other.size() && Objects.equals(one.scalar(), other.scalar());
      if (!areAlike && !(isWord(one) && isWord(other))) {
        return false;
      }
    }
    return true;
  }

  private boolean isWord(PassedType type) {
    Type scalar = type.scalar();
    return scalar != null
        && scalar.kind() != Type.Kind.FLOAT
        && type.size() <= target.pointerBytes();
  }

  private List<Placed> place(CallType side, ArgumentAllocator allocator) {
    List<PassedType> types = new ArrayList<>(side.arguments());
    PassedType result = side.result();
    if (result != null && result.isInMemory()) {
      if (result.scalar() != null) {
        throw new UnsupportedConstructException(
            "a wide float result that is taken as another type");
      }
      types.addFirst(PassedType.pointer(target));
    }
    List<Placed> placed = new ArrayList<>();
    for (PassedType type : types) {
      placed.add(new Placed(type, allocator.add(type)));
    }
    return placed;
  }

  /** Whether one argument sets all of a piece. Where several do, the garbage is overwritten. */
  private static boolean isCovered(Piece piece, List<Placed> given, List<Placed> wanted) {
    for (Placed argument : given) {
      for (Piece set : argument.pieces()) {
        if (startsWith(set, piece) && set.size() >= piece.size()) {
          return !isMistakenForRecord(argument, wanted);
        }
      }
    }
    return false;
  }

  /** The parts of an address are garbage as members of a record that is expected by value. */
  private static boolean isMistakenForRecord(Placed argument, List<Placed> wanted) {
    Type scalar = argument.type().scalar();
    if (scalar == null || scalar.kind() != Type.Kind.POINTER) {
      return false;
    }
    for (Placed parameter : wanted) {
      if (parameter.type().scalar() == null
          && !parameter.type().startsWithWord()
          && !parameter.pieces().isEmpty()
          && startsWith(argument.pieces().getFirst(), parameter.pieces().getFirst())) {
        return true;
      }
    }
    return false;
  }

  private static boolean startsWith(Piece one, Piece other) {
    return one.bank() == other.bank() && one.position() == other.position();
  }

  private Operand read(ArgumentPack pack, Operand base, Placed parameter) {
    PassedType type = parameter.type();
    if (type.scalar() != null) {
      return load(type, code.advance(base, pack.offsetOf(parameter.pieces().getFirst())));
    }
    Operand copy = slot(type.size());
    for (Piece piece : parameter.pieces()) {
      copy(code.advance(copy, piece.offset()), code.advance(base, pack.offsetOf(piece)), piece);
    }
    return copy;
  }

  /** A caller on i386 counts on the callee to pop the address of a result in memory. */
  private void judgeStacks(Function function, CallType callee) {
    if (target.abi() == TargetMachine.Abi.I386
        && caller.returnsInMemory() != callee.returnsInMemory()) {
      throw new UnsupportedConstructException(
          "a return from '" + function.name() + "' that leaves the stack unbalanced");
    }
    if (callee.returnsInX87() && !caller.returnsInX87()) {
      code.perform(
          Primitive.NOTE,
          linkage.text(
              "The results of %s, which its caller leaves on the x87 stack, do not overflow it."
                  .formatted(function.name())));
    }
  }

  /** The value is a scalar, or the address of an aggregate. */
  private void giveResult(
      Function function, Operand registers, PassedType type, @Nullable Operand given) {
    Operand value = Objects.requireNonNull(given);
    if (type.isInMemory()) {
      code.store(registers, value);
    } else if (type.scalar() == null) {
      for (Piece piece : resultPieces(type)) {
        copy(resultPlace(registers, piece), code.advance(value, piece.offset()), piece);
      }
    } else {
      Piece first = resultPieces(type).getFirst();
      Operand bits =
          first.bank() == Bank.X87
              ? code.convert(Conversion.FLOAT_TO_FLOAT, value, X87_FLOAT)
              : widened(function, type, value);
      code.store(resultPlace(registers, first), bits);
    }
  }

  /**
   * Writing 32 bits clears the rest of a register. The program's own functions may leave anything
   * above a narrower result, while the library is trusted to extend it.
   */
  private Operand widened(Function function, PassedType type, Operand value) {
    int word = code.pointerType().bytes();
    if (!type.isInteger()
        || (value.type().bits() == type.size() * Byte.SIZE && type.size() >= word)) {
      return value;
    }
    long size = function.isLibrary() ? Math.max(type.size(), Integer.BYTES) : type.size();
    Conversion extension = type.isSigned() ? Conversion.SIGNED : Conversion.UNSIGNED;
    Operand whole = code.convert(extension, value, Type.integer((int) size * Byte.SIZE));
    return size == Integer.BYTES ? code.retype(whole, code.sizeType()) : whole;
  }

  private @Nullable Operand takeResult(Operand registers, PassedType type) {
    List<Piece> pieces = resultPieces(type);
    Type scalar = type.scalar();
    if (scalar == null) {
      for (Piece piece : pieces) {
        Operand part = code.advance(Objects.requireNonNull(resultAddress), piece.offset());
        copy(part, resultPlace(registers, piece), piece);
      }
      return null;
    }
    Operand place = resultPlace(registers, pieces.getFirst());
    return pieces.getFirst().bank() == Bank.X87
        ? code.convert(Conversion.FLOAT_TO_FLOAT, code.load(X87_FLOAT, place), scalar)
        : load(type, place);
  }

  /** A float fills a register of the x87 unit whatever its own size. */
  private List<Piece> resultPieces(PassedType type) {
    if (type.scalar() != null && type.banks().contains(Bank.X87)) {
      return List.of(new Piece(Bank.X87, 0, 0, X87_FLOAT.bytes()));
    }
    return Piece.inRegisters(type, new EnumMap<>(Bank.class), code.pointerType().bytes());
  }

  private Operand resultPlace(Operand registers, Piece piece) {
    int stride = piece.bank() == Bank.GENERAL ? code.pointerType().bytes() : Bank.WIDE_REGISTER;
    return code.advance(
        registers,
        (long) RESULT_BANKS.indexOf(piece.bank()) * RESULT_BANK_SIZE + piece.position() * stride);
  }

  private Operand load(PassedType type, Operand address) {
    Type scalar = Objects.requireNonNull(type.scalar());
    Type stored =
        scalar.kind() == Type.Kind.INTEGER ? Type.integer((int) type.size() * Byte.SIZE) : scalar;
    return code.retype(code.load(stored, address), scalar);
  }

  private void copy(Operand destination, Operand source, Piece piece) {
    code.emit(new Instruction.Copy(code.at(), destination, source, code.size(piece.size())));
  }

  private void fillWithGarbage(Operand start, long size, String description) {
    if (size > MOST_GARBAGE_BYTES) {
      throw new UnsupportedConstructException("a large argument that is passed with another type");
    }
    for (long offset = 0; offset < size; offset += code.pointerType().bytes()) {
      code.store(
          code.advance(start, offset),
          code.compute(code.sizeType(), Primitive.GARBAGE, linkage.text(description)));
    }
  }

  private Operand slot(long size) {
    return code.slot(new Body.Slot("", size, Bank.WIDE_REGISTER, Location.NONE));
  }

  /** An aggregate arrives as its address. */
  private Register newParameter(@Nullable Type scalar) {
    parameters.add(code.temporary(scalar != null ? scalar : code.pointerType()));
    return parameters.getLast();
  }

  private @Nullable Type returnedType() {
    PassedType result = caller.result();
    return result == null ? null : result.scalar();
  }

  private Body finish(@Nullable Operand result) {
    code.emit(new Instruction.Return(code.at(), result));
    return code.finish(parameters, chain, returnedType());
  }
}
