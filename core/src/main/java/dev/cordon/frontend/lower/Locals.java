package dev.cordon.frontend.lower;

import dev.cordon.frontend.tree.TreeNode;
import dev.cordon.frontend.tree.TreeType;
import dev.cordon.frontend.tree.UnsupportedConstructException;
import dev.cordon.ir.Body;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Location;
import dev.cordon.ir.Operand.Register;
import dev.cordon.ir.Operand.SlotAddress;
import dev.cordon.ir.Primitive;
import dev.cordon.ir.Type;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives the locals of a function their registers and slots, and ends them. */
final class Locals {
  private final BodyBuilder code;
  private final LoweringContext linkage;
  private final BodyAnalysis analysis;
  private final @Nullable Register resultAddress;
  private final Map<TreeNode, Place> places = new HashMap<>();
  private final BitSet pointerTemporaries = new BitSet();
  private final List<Integer> scratch = new ArrayList<>();

  Locals(
      BodyBuilder code,
      LoweringContext linkage,
      BodyAnalysis analysis,
      @Nullable Register resultAddress) {
    this.linkage = linkage;
    this.code = code;
    this.analysis = analysis;
    this.resultAddress = resultAddress;
  }

  Place placeOf(TreeNode local) {
    Place place = places.get(local);
    if (place == null) {
      place = allocate(local);
      places.put(local, place);
    }
    return place;
  }

  /** Whether this stands for the aggregate that the caller receives. */
  boolean isResultInPlace(TreeNode value) {
    return resultAddress != null && value.is("local") && !value.bytes(6).equals("variable");
  }

  /** A slot that lasts until {@link #endScratch}. */
  SlotAddress scratch(long size, int alignment) {
    if (size < 0) {
      throw new UnsupportedConstructException("a temporary of variable size");
    }
    SlotAddress slot = code.slot(new Body.Slot("", size, alignment, code.at()));
    scratch.add(slot.slot());
    return slot;
  }

  void endScratch() {
    if (!scratch.isEmpty()) {
      code.emit(new Instruction.EndScope(code.at(), List.copyOf(scratch), List.of()));
      scratch.clear();
    }
  }

  /** Lowers the marker at a way out of a block. */
  void endScope(TreeNode marker) {
    for (TreeNode pointer : used(marker.node(2))) {
      if (placeOf(pointer) instanceof Place.InRegister(Register object)) {
        code.perform(Primitive.END_LIFETIME, object);
      }
    }
    List<Integer> slots = new ArrayList<>();
    List<Register> registers = new ArrayList<>();
    for (TreeNode local : used(marker.node(1))) {
      Place place = placeOf(local);
      if (place instanceof Place.InMemory memory) {
        slots.add(((SlotAddress) memory.base()).slot());
      } else if (isNamed(local) && place instanceof Place.InPair pair) {
        registers.addAll(List.of(pair.real(), pair.imaginary()));
      } else if (isNamed(local)) {
        registers.add(((Place.InRegister) place).register());
      }
    }
    if (!slots.isEmpty() || !registers.isEmpty()) {
      code.emit(new Instruction.EndScope(code.at(), List.copyOf(slots), List.copyOf(registers)));
    }
  }

  /** The slots of the compiler's own aggregates that could keep a heap block reachable. */
  BitSet pointerTemporaries() {
    return pointerTemporaries;
  }

  private List<TreeNode> used(TreeNode uids) {
    List<TreeNode> locals = new ArrayList<>();
    for (int index = 0; index < uids.size(); index++) {
      TreeNode local = analysis.local(uids.number(index));
      if (local != null) {
        locals.add(local);
      }
    }
    return locals;
  }

  private static boolean isNamed(TreeNode local) {
    return !local.bytes(1).isEmpty();
  }

  private Place allocate(TreeNode local) {
    TreeType type = local.type();
    String name = local.text(1);
    if (resultAddress != null && isResultInPlace(local)) {
      return type.isAggregate()
          ? Place.InMemory.at(resultAddress, type.bits())
          : new Place.InRegister(resultAddress);
    }
    if (type.isScalar() && !analysis.needsMemory(local)) {
      return new Place.InRegister(code.register(type.scalar(), name));
    }
    if (type.isComplex() && !analysis.needsMemory(local)) {
      Type part = type.part().scalar();
      return new Place.InPair(code.register(part, name), code.register(part, name));
    }
    long size = local.number(4) >= 0 ? local.number(4) : type.size();
    if (size < 0) {
      throw new UnsupportedConstructException("a parameter of variable size");
    }
    int alignment = Math.max(local.integer(5), type.alignment());
    Location declared =
        isNamed(local) && local.location(3).isKnown() ? local.location(3) : code.at();
    SlotAddress slot =
        code.slot(new Body.Slot(linkage.spellingOf(local), size, alignment, declared));
    if (!isNamed(local) && !analysis.isAddressed(local) && type.holdsPointers()) {
      pointerTemporaries.set(slot.slot());
    }
    return Place.InMemory.at(slot, size * 8);
  }
}
