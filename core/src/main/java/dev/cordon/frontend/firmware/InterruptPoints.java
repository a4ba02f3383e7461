package dev.cordon.frontend.firmware;

import dev.cordon.ir.AccessAttributes;
import dev.cordon.ir.Body;
import dev.cordon.ir.Dataflow;
import dev.cordon.ir.Function;
import dev.cordon.ir.Global;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.Register;
import dev.cordon.ir.Operator;
import dev.cordon.ir.Primitive;
import dev.cordon.ir.Symbol;
import dev.cordon.ir.Type;
import java.util.List;
import java.util.Objects;

/** Inserts the calls that offer handlers into one function. {@link Interrupts} says where. */
final class InterruptPoints {
  private final Interrupts interrupts;
  private final LinkedProgram program;
  private final ProgramSurvey survey;
  private final Function function;
  private final AddressRoots roots;
  private final BodyEditor code;
  private final boolean isInHandler;
  private boolean hasBegun;

  InterruptPoints(
      Interrupts interrupts,
      LinkedProgram program,
      ProgramSurvey survey,
      Function function,
      Body body) {
    this.interrupts = interrupts;
    this.program = program;
    this.survey = survey;
    this.function = function;
    roots = survey.rootsOf(function);
    code = new BodyEditor(body, program);
    isInHandler =
        interrupts.groupsWhere(footprint -> footprint.functions().contains(function)) != 0;
  }

  Body insert() {
    return code.rewrite(
        instruction -> {
          if (!hasBegun) {
            hasBegun = true;
            atEntry();
          }
          rewrite(instruction);
        });
  }

  private void atEntry() {
    if (!interrupts.hasInterruptHandlers()) {
      return;
    }
    if (function.linkName().equals("main")) {
      code.callModel(null, "__cordon_start_interrupts");
    }
    if (program.target().isBoard()) {
      code.callModel(
          null,
          "__cordon_offer_if_stack_is_short",
          Operand.Constant.of(Type.INT, interrupts.stackBytes()));
    }
  }

  private void rewrite(Instruction instruction) {
    List<MemoryUse> uses = MemoryUse.of(instruction, program);
    long groups = 0;
    for (MemoryUse use : uses) {
      groups |= groupsFor(use);
    }
    if (uses.size() == 1 && isTorn(instruction) && groups != 0) {
      tear(instruction, uses.getFirst(), groups);
      return;
    }
    Operand[] addresses =
        uses.stream().map(use -> survivor(use.address(), instruction)).toArray(Operand[]::new);
    code.emit(groups != 0 || isInHandler ? ordered(instruction) : instruction);
    long offered = 0;
    for (int i = 0; i < addresses.length; i++) {
      MemoryUse use = uses.get(i);
      if (use.mayRace() && (groupsFor(use) != 0 || (isInHandler && isShared(use)))) {
        offerAfter(use, addresses[i], Objects.requireNonNull(use.size()), groupsFor(use));
        offered |= groupsFor(use);
      }
    }
    groups = (groups & ~offered) | groupsAfter(instruction);
    if (groups != 0) {
      Function callee = MemoryUse.libraryCallee(instruction, program);
      boolean takesTime = callee != null && !callee.name().startsWith("__");
      code.callModel(
          null,
          takesTime ? "__cordon_offer_after_call" : "__cordon_offer",
          Operand.Constant.of(Type.LONG, groups));
    }
  }

  private long groupsFor(MemoryUse use) {
    return interrupts.groupsWhere(
        footprint -> footprint.conflictsWith(function, roots.of(use.address()), use.isWrite()));
  }

  private boolean isShared(MemoryUse use) {
    AddressRoots.Root root = roots.of(use.address());
    return root instanceof AddressRoots.InSymbol(Symbol symbol)
        ? symbol instanceof Global global && global.definition().kind() != Global.Kind.CONSTANT
        : root instanceof AddressRoots.Sum;
  }

  /** The end of an object's life is a write to it, and the library has state of its own. */
  private long groupsAfter(Instruction instruction) {
    Function library = MemoryUse.libraryCallee(instruction, program);
    if (library != null) {
      return Footprint.hasState(library, program)
          ? interrupts.groupsWhere(Footprint::dependsOnLibraryState)
          : 0;
    }
    boolean endsObjects =
        switch (instruction) {
          case Instruction.EndScope end ->
              end.slots().stream().anyMatch(survey.escapedSlots(function)::get);
          case Instruction.Call call ->
              !(call.callee() instanceof Operand.SymbolAddress address
                      && address.symbol() instanceof Function callee)
                  || !survey.escapedSlots(callee).isEmpty();
          case Instruction.Intrinsic call -> call.primitive() == Primitive.END_LIFETIME;
          default -> false;
        };
    return endsObjects ? interrupts.groupsWhere(Footprint::followsPointers) : 0;
  }

  /** An operand that keeps its value although the instruction may overwrite its register. */
  private Operand survivor(Operand address, Instruction instruction) {
    return address.equals(Dataflow.result(instruction))
        ? code.retype(address, address.type())
        : address;
  }

  private void offerAfter(MemoryUse use, Operand address, Operand size, long groups) {
    Primitive.Access access = use.isWrite() ? Primitive.Access.WRITE : Primitive.Access.READ;
    code.callModel(
        null,
        "__cordon_shared_access",
        Operand.Constant.of(Type.LONG, groups),
        address,
        size,
        access.operand());
  }

  /** Where handlers run in a thread of their own, volatile data that they share is no race. */
  private static Instruction ordered(Instruction instruction) {
    if (instruction instanceof Instruction.Load load && load.attributes().isVolatile()) {
      return new Instruction.Load(
          load.at(), load.result(), load.address(), atomic(load.attributes()));
    }
    return instruction instanceof Instruction.Store store && store.attributes().isVolatile()
        ? new Instruction.Store(
            store.at(), store.address(), store.value(), atomic(store.attributes()))
        : instruction;
  }

  private static AccessAttributes atomic(AccessAttributes attributes) {
    return new AccessAttributes(
        attributes.alignment(), true, AccessAttributes.Ordering.SEQUENTIALLY_CONSISTENT);
  }

  /** A 32-bit processor moves 64 bits in two steps. */
  private boolean isTorn(Instruction instruction) {
    return program.target().pointerBits() == Integer.SIZE
        && ((instruction instanceof Instruction.Load load
                && isTorn(load.result().type(), load.attributes()))
            || (instruction instanceof Instruction.Store store
                && isTorn(store.value().type(), store.attributes())));
  }

  private static boolean isTorn(Type type, AccessAttributes attributes) {
    return type.equals(Type.LONG) && attributes.ordering() == AccessAttributes.Ordering.NOT_ATOMIC;
  }

  private void tear(Instruction instruction, MemoryUse use, long groups) {
    Operand whole = Operand.Constant.of(Type.LONG, 0);
    for (int half = 0; half < 2; half++) {
      Operand address =
          code.binary(
              use.address().type(),
              Operator.POINTER_ADD,
              use.address(),
              code.size((long) half * Integer.BYTES));
      Operand shift =
          Operand.Constant.of(
              Type.LONG, (half == 0) == program.target().isBigEndian() ? Integer.SIZE : 0);
      if (instruction instanceof Instruction.Store store) {
        Operand part =
            code.retype(code.binary(Type.LONG, Operator.LSHR, store.value(), shift), Type.INT);
        code.emit(
            ordered(
                new Instruction.Store(store.at(), address, part, store.attributes().unaligned())));
      } else if (instruction instanceof Instruction.Load load) {
        Register part = code.temporary(Type.INT);
        code.emit(
            ordered(new Instruction.Load(load.at(), part, address, load.attributes().unaligned())));
        whole =
            code.binary(
                Type.LONG,
                Operator.OR,
                whole,
                code.binary(Type.LONG, Operator.SHL, code.retype(part, Type.LONG), shift));
      }
      if (use.mayRace()) {
        offerAfter(use, address, code.size(Integer.BYTES), groups);
      } else {
        code.callModel(null, "__cordon_offer", Operand.Constant.of(Type.LONG, groups));
      }
    }
    if (instruction instanceof Instruction.Load load) {
      code.emit(new Instruction.Move(load.at(), load.result(), whole));
    }
  }
}
