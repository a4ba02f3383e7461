package dev.cordon.jit.lowering;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_byte;
import static java.lang.constant.ConstantDescs.CD_char;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;
import static java.lang.constant.ConstantDescs.CD_void;

import dev.cordon.jit.code.Expression;
import dev.cordon.jit.code.Expression.Literal;
import dev.cordon.jit.code.Expression.Operation;
import dev.cordon.jit.code.JavaMembers;
import dev.cordon.jit.code.RoutineBuilder;
import dev.cordon.jit.runtime.Arena;
import dev.cordon.jit.runtime.RawMemory;
import dev.cordon.jit.runtime.RunState;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Opcode;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.List;

/** Reads and writes the {@link Arena}, at locations that have been checked. */
final class ArenaAccess {
  /** Up to this many bytes are copied or filled inline. */
  static final int INLINE_BYTES = 32;

  private final RoutineBuilder code;
  private final Arena arena;
  private final Expression base;

  ArenaAccess(RoutineBuilder code, Arena arena) {
    this.code = code;
    this.arena = arena;
    base = code.copy(RuntimeAccess.get(RunState.class, "base", CD_long));
  }

  /** Where an address lies in the process. */
  Expression locate(Expression address) {
    return address instanceof Literal ? address.plus(arena.base) : base.plus(address);
  }

  JitValue load(Expression location, int bytes) {
    Expression bits = code.keep(read(location, bytes));
    return arena.shadow != 0
        ? new JitValue(bits, code.keep(read(location.plus(arena.shadow), bytes)), null)
        : JitValue.initialised(bits);
  }

  void store(Expression location, int bytes, Expression bits, Expression shadow) {
    write(location, bytes, bits);
    if (arena.shadow != 0) {
      write(location.plus(arena.shadow), bytes, shadow);
    }
  }

  /** Makes bytes uninitialised, as {@link Arena#forget} does. */
  void forget(Expression address, long bytes) {
    if (bytes > INLINE_BYTES) {
      code.perform(RuntimeAccess.call(Arena.class, "forget", address, Expression.of(bytes)));
      return;
    }
    for (int at = 0; at < bytes; at += Long.BYTES) {
      int piece = (int) Math.min(Long.BYTES, bytes - at);
      write(
          locate(address).plus(arena.shadow + at),
          piece,
          Expression.of(arena.shadow != 0 ? -1L : 0L));
    }
  }

  /** Marks the card of a write of at most {@link #INLINE_BYTES}. */
  void markWritten(Expression address) {
    write(locate(address.shiftRight(Arena.CARD_BITS)).plus(Arena.CARDS), 1, Expression.of(1));
  }

  /** The bytes alone, without their shadow. */
  Expression read(Expression location, int bytes) {
    ClassDesc carrier = Expression.carrier(Byte.SIZE * bytes);
    Expression value = Expression.of(carrier, 0);
    for (int at = 0; at < bytes; at += pieceOf(bytes - at)) {
      int piece = pieceOf(bytes - at);
      MethodTypeDesc type = MethodTypeDesc.of(typeOf(piece), CD_Object, CD_long);
      Expression part = access("get", piece, type, List.of(location.plus(at)));
      value =
          value.or((piece == 1 ? part.cut(8) : part).unsignedTo(carrier).shiftLeft(Byte.SIZE * at));
    }
    return value;
  }

  void write(Expression location, int bytes, Expression value) {
    for (int at = 0; at < bytes; at += pieceOf(bytes - at)) {
      int piece = pieceOf(bytes - at);
      MethodTypeDesc type = MethodTypeDesc.of(CD_void, CD_Object, CD_long, typeOf(piece));
      Expression part = value.shiftRight(Byte.SIZE * at).signedTo(piece == 8 ? CD_long : CD_int);
      code.perform(access("put", piece, type, List.of(location.plus(at), part)));
    }
  }

  private static Expression access(
      String verb, int piece, MethodTypeDesc type, List<Expression> rest) {
    List<Expression> operands = new ArrayList<>();
    operands.add(RuntimeAccess.UNSAFE);
    operands.add(new Operation(CD_Object, List.of(), CodeBuilder::aconst_null));
    operands.addAll(rest);
    String noun = piece == 1 ? "Byte" : piece == 2 ? "Char" : piece == 4 ? "Int" : "Long";
    return JavaMembers.invoke(Opcode.INVOKEVIRTUAL, RawMemory.UNSAFE, verb + noun, type, operands);
  }

  private static int pieceOf(int bytes) {
    return Math.min(Long.BYTES, Integer.highestOneBit(bytes));
  }

  private static ClassDesc typeOf(int piece) {
    return piece == 1 ? CD_byte : piece == 2 ? CD_char : piece == 4 ? CD_int : CD_long;
  }
}
