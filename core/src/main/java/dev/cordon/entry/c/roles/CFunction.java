package dev.cordon.entry.c.roles;

import dev.cordon.entry.effects.Effects;
import dev.cordon.entry.types.EntryCandidate;
import dev.cordon.entry.types.IdentifierWords;
import dev.cordon.entry.types.SignatureNode;
import dev.cordon.ir.Dataflow;
import dev.cordon.ir.Function;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operator;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * An external function, with what its code does. Positions are those of its declared parameters.
 */
record CFunction(EntryCandidate candidate, Function code, Effects effects) {
  String name() {
    return candidate.name();
  }

  SignatureNode node() {
    return candidate.subprogram();
  }

  List<SignatureNode> parameters() {
    return node().children("parameter");
  }

  /** The position that stands for the result. */
  int result() {
    return parameters().size();
  }

  SignatureNode typeAt(int position) {
    return position == result() ? node().item("result") : parameters().get(position).type();
  }

  /** The number that {@link Effects} has for a position. A struct is returned through the first. */
  int index(int position) {
    SignatureNode result = node().item("result");
    return result.is("struct") || result.is("union") ? (position + 1) % (result() + 1) : position;
  }

  List<String> words() {
    return IdentifierWords.of(name());
  }

  boolean says(Set<String> vocabulary) {
    return !Collections.disjoint(words(), vocabulary);
  }

  /** Whether a header defines it as {@code static}. */
  boolean isInline() {
    return node().has("static");
  }

  boolean isProcedure() {
    return node().item("result").is("void");
  }

  boolean changes(int position) {
    return effects.changes(index(position));
  }

  BitSet bytesWritten(int position) {
    return effects.bytesWritten(index(position));
  }

  BitSet bytesReadFirst(int position) {
    return effects.bytesReadFirst(index(position));
  }

  /** Whether it subtracts a constant from a pointer that it has not moved on. */
  boolean stepsBackFrom(int position) {
    if (index(position) >= code.body().parameters().size()) {
      return false;
    }
    Operand pointer = code.body().parameters().get(index(position));
    List<Instruction> instructions =
        code.body().blocks().stream().flatMap(block -> block.instructions().stream()).toList();
    return instructions.stream().noneMatch(each -> pointer.equals(Dataflow.result(each)))
        && instructions.stream()
            .anyMatch(
                each ->
                    each instanceof Instruction.Binary sum
                        && sum.operator() == Operator.POINTER_ADD
                        && sum.left().equals(pointer)
                        && sum.right() instanceof Operand.Constant step
                        && step.unsigned().testBit(step.type().bits() - 1));
  }

  /** Whether it fills the object without looking at it. */
  boolean onlyWrites(int position) {
    return !bytesWritten(position).isEmpty() && bytesReadFirst(position).isEmpty();
  }
}
