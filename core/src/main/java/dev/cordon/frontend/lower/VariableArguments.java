package dev.cordon.frontend.lower;

import dev.cordon.frontend.abi.ArgumentAllocator;
import dev.cordon.frontend.abi.ArgumentAllocator.Usage;
import dev.cordon.frontend.abi.Bank;
import dev.cordon.frontend.abi.PassedType;
import dev.cordon.frontend.abi.Piece;
import dev.cordon.frontend.lower.Place.InMemory;
import dev.cordon.frontend.tree.TreeNode;
import dev.cordon.frontend.tree.TreeType;
import dev.cordon.frontend.tree.UnsupportedConstructException;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.Register;
import dev.cordon.ir.Operator;
import dev.cordon.ir.Type;
import dev.cordon.target.Architecture;
import dev.cordon.target.TargetMachine;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The caller puts variable arguments into an {@link ArgumentPack}, so reading too many leaves that
 * slot's bounds. On i386 a {@code va_list} points to the next one. On x86-64 it holds the address
 * of the pack and then a copy of its header.
 *
 * @param received the hidden last parameter of a variadic function
 */
record VariableArguments(
    BodyBuilder code,
    LoweringContext linkage,
    Locals locals,
    ExpressionLowering expressions,
    @Nullable Register received) {
  private static final int LARGEST_ALIGNMENT = 16;

  /** Packs the arguments, of these types, that follow the named ones of a function. */
  Operand pack(TreeType function, List<TreeType> types, List<Operand> values) {
    TargetMachine target = code.target();
    ArgumentAllocator allocator = new ArgumentAllocator(target);
    TreeType result = function.result();
    if (result.isAggregate() && PassedType.ofResult(result, target).isInMemory()) {
      allocator.add(PassedType.pointer(target));
    }
    for (TreeType parameter : function.parameters()) {
      allocator.add(PassedType.ofArgument(parameter, target));
    }
    Usage named = allocator.usage();
    List<PassedType> passed = new ArrayList<>();
    List<List<Piece>> pieces = new ArrayList<>();
    for (TreeType type : types) {
      passed.add(passedType(type));
      pieces.add(allocator.add(passed.getLast()));
    }
    ArgumentPack pack = new ArgumentPack(code, named, allocator.usage());
    Operand base = locals.scratch(pack.size(), LARGEST_ALIGNMENT);
    for (int index = 0; index < values.size(); index++) {
      pack.write(base, pieces.get(index), passed.get(index), values.get(index));
    }
    return pack.variablePart(base, named, allocator.usage());
  }

  void start(TreeNode list) {
    if (received == null) {
      throw new UnsupportedConstructException("va_start outside a variadic function");
    }
    Operand address = expressions.value(list);
    code.store(address, received);
    if (hasRegisters()) {
      copyBytes(code.advance(address, word()), received, ArgumentPack.HEADER_SIZE);
    }
  }

  /**
   * The source is a pointer to the list where that is an array, as on x86-64 and PowerPC, and else
   * the list itself.
   */
  void copy(TreeNode target, TreeNode source) {
    Operand list =
        source.type().isAggregate()
            ? expressions.places().addressOf(source)
            : expressions.value(source);
    if (hasRegisters()) {
      copyBytes(expressions.value(target), list, word() + ArgumentPack.HEADER_SIZE);
    } else if (source.type().isAggregate()
        || code.target().architecture() == Architecture.POWER_PC) {
      copyBytes(expressions.value(target), list, word());
    } else {
      code.store(expressions.value(target), list);
    }
  }

  void next(@Nullable TreeNode target, TreeNode list, TreeType type) {
    Operand address = expressions.value(list);
    PassedType passed = passedType(type);
    Operand place;
    if (!hasRegisters()) {
      place = code.load(code.pointerType(), address);
      code.store(address, code.advance(place, Math.ceilDiv(type.size(), word()) * word()));
    } else if (type.isScalar() && passed.banks().size() == 1 && !passed.isInMemory()) {
      place = nextRegister(address, passed);
    } else {
      place = takenByLibrary(address, passed, locals.scratch(type.size(), type.alignment()));
    }
    if (target == null) {
      return;
    }
    PlaceAccess access = new PlaceAccess(code);
    InMemory argument = InMemory.at(place, type.bits());
    if (type.isScalar()) {
      expressions.store(target, access.read(argument, type));
    } else if (type.isComplex()) {
      expressions.store(target, access.readComplex(argument, type));
    } else {
      access.copy(expressions.places().inMemory(target), argument);
    }
  }

  /** The address of the argument, which usually is a register in the pack. */
  private Operand nextRegister(Operand list, PassedType type) {
    Bank bank = type.banks().getFirst();
    Operand header = code.advance(list, word() + (bank == Bank.VECTOR ? 1L : 0));
    Operand nextPlace = code.advance(header, ArgumentPack.NEXT_FIELD);
    Operand next = code.load(Type.BYTE, nextPlace);
    Operand end = code.load(Type.BYTE, code.advance(header, ArgumentPack.END_FIELD));
    Register place = code.temporary(code.pointerType());
    int passed = code.newBlock();
    int elsewhere = code.newBlock();
    int done = code.newBlock();
    Operand isPassed = code.compare(Operator.ULT, next, end);
    code.emit(new Instruction.Branch(code.at(), isPassed, passed, elsewhere));
    code.enter(passed);
    int stride = bank == Bank.VECTOR ? Bank.WIDE_REGISTER : word();
    code.store(nextPlace, code.binary(Operator.ADD, next, stride));
    Operand pack = code.load(code.pointerType(), list);
    Operand register = code.advance(pack, code.retype(next, code.sizeType()));
    code.emit(new Instruction.Move(code.at(), place, register));
    code.emit(new Instruction.Jump(code.at(), done));
    code.enter(elsewhere);
    Operand copy = takenByLibrary(list, type, locals.scratch(type.size(), type.alignment()));
    code.emit(new Instruction.Move(code.at(), place, copy));
    code.emit(new Instruction.Jump(code.at(), done));
    code.enter(done);
    return place;
  }

  private Operand takenByLibrary(Operand list, PassedType type, Operand copy) {
    List<Bank> registers = type.isInMemory() ? List.of() : type.banks();
    int vectors = 0;
    for (int index = 0; index < registers.size(); index++) {
      vectors |= registers.get(index) == Bank.VECTOR ? 1 << index : 0;
    }
    if (type.size() > 0) {
      code.call(
          null,
          linkage.addressInLibrary("__cordon_take_argument"),
          list,
          copy,
          code.size(type.size()),
          code.size(ArgumentAllocator.stackAlignmentOf(type, code.target())),
          BodyBuilder.constant(Type.INT, registers.size()),
          BodyBuilder.constant(Type.INT, vectors));
    }
    return copy;
  }

  private PassedType passedType(TreeType type) {
    if (type.size() < 0) {
      throw new UnsupportedConstructException("a variable argument of variable size");
    }
    return PassedType.ofArgument(type, code.target());
  }

  private void copyBytes(Operand target, Operand source, long size) {
    code.emit(new Instruction.Copy(code.at(), target, source, code.size(size)));
  }

  private boolean hasRegisters() {
    return code.target().abi() == TargetMachine.Abi.X86_64;
  }

  private int word() {
    return code.pointerType().bytes();
  }
}
