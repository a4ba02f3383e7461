package dev.cordon.frontend.firmware;

import dev.cordon.frontend.lower.LoweringContext;
import dev.cordon.ir.AccessAttributes;
import dev.cordon.ir.Body;
import dev.cordon.ir.Conversion;
import dev.cordon.ir.Global;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.Register;
import dev.cordon.ir.Operator;
import dev.cordon.ir.Primitive;
import dev.cordon.ir.Primitive.Backing;
import dev.cordon.ir.Symbol;
import dev.cordon.ir.Type;
import org.jspecify.annotations.Nullable;

/** Sends the accesses that reach a device's register to the model in {@code runtime/device}. */
public final class DeviceAccesses {
  private final LoweringContext linkage;
  private final RegisterNames names = new RegisterNames();

  /** A load or a store. */
  private record Access(Instruction instruction, Operand address, Type type, boolean isVolatile) {
    static @Nullable Access of(Instruction instruction) {
      if (instruction instanceof Instruction.Load load) {
        return new Access(load, load.address(), load.result().type(), isExposed(load.attributes()));
      }
      return instruction instanceof Instruction.Store store
          ? new Access(store, store.address(), store.value().type(), isExposed(store.attributes()))
          : null;
    }

    /** Ada reaches a register that is atomic, or has full access, by atomic loads and stores. */
    private static boolean isExposed(AccessAttributes attributes) {
      return attributes.isVolatile()
          || attributes.ordering() != AccessAttributes.Ordering.NOT_ATOMIC;
    }
  }

  public DeviceAccesses(LoweringContext linkage) {
    this.linkage = linkage;
  }

  public Body redirect(Body body) {
    if (linkage.target().memoryMap().registers().isEmpty() && !hasVolatileAccess(body)) {
      return body;
    }
    AddressRoots roots = new AddressRoots(body);
    BodyEditor code = new BodyEditor(body, linkage);
    return code.rewrite(
        instruction -> {
          Access access = Access.of(instruction);
          if (access == null || access.type.bits() > Long.SIZE) {
            code.emit(instruction);
          } else {
            redirect(code, access, roots.of(access.address));
          }
        });
  }

  private static boolean hasVolatileAccess(Body body) {
    for (Body.Block block : body.blocks()) {
      for (Instruction instruction : block.instructions()) {
        Access access = Access.of(instruction);
        if (access != null && access.isVolatile) {
          return true;
        }
      }
    }
    return false;
  }

  /** At a constant address even an access that is not volatile can only mean a device, or flash. */
  private void redirect(BodyEditor code, Access access, AddressRoots.Root root) {
    boolean isNearRegister =
        root instanceof AddressRoots.Sum sum
            && linkage.target().memoryMap().isRegister(sum.constant());
    if (isNearRegister && ((AddressRoots.Sum) root).isExact()) {
      reachDevice(code, access, Backing.FIXED_REGISTER.operand());
    } else if (isNearRegister || (access.isVolatile && mayBeDevice(root))) {
      Operand backing =
          code.compute(Primitive.BACKING, access.address, code.size(access.type.bytes()));
      code.either(
          code.binary(Type.BOOLEAN, Operator.EQ, backing, Backing.MEMORY.operand()),
          () -> code.emit(access.instruction),
          () -> reachDevice(code, access, backing));
    } else {
      code.emit(access.instruction);
    }
  }

  private static boolean mayBeDevice(AddressRoots.Root root) {
    return root instanceof AddressRoots.InSymbol(Symbol symbol)
        ? symbol instanceof Global global && global.definition().kind().isDevice()
        : root instanceof AddressRoots.Sum;
  }

  private void reachDevice(BodyEditor code, Access access, Operand backing) {
    Operand size = code.size(access.type.bytes());
    if (access.instruction instanceof Instruction.Store store) {
      code.callModel(
          null,
          "__cordon_register_write",
          access.address,
          size,
          backing,
          code.retype(store.value(), Type.LONG));
    } else if (access.instruction instanceof Instruction.Load load) {
      Register value = code.temporary(Type.LONG);
      code.callModel(
          value,
          "__cordon_register_read",
          access.address,
          size,
          backing,
          linkage.text(names.readAt(load.at())));
      code.emit(new Instruction.Convert(load.at(), load.result(), Conversion.UNSIGNED, value));
    }
  }
}
