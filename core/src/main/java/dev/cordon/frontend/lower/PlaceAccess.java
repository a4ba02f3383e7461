package dev.cordon.frontend.lower;

import dev.cordon.frontend.lower.Place.InMemory;
import dev.cordon.frontend.tree.TreeType;
import dev.cordon.frontend.tree.UnsupportedConstructException;
import dev.cordon.ir.AccessAttributes;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.Register;
import dev.cordon.ir.Operator;
import dev.cordon.ir.Type;
import java.math.BigInteger;

/** Reads and writes places, down to single bits and in either byte order. */
final class PlaceAccess {
  private static final int WIDEST_REGISTER = 128;
  private static final int CHUNK_BITS = 56;
  private static final int LARGEST_VOLATILE_COPY = 256;

  private final BodyBuilder code;

  PlaceAccess(BodyBuilder code) {
    this.code = code;
  }

  /** A pointer to the place that carries its member's bounds. */
  Operand address(InMemory place) {
    InMemory bounded = narrowed(place);
    return code.advance(bounded.base(), bounded.offset());
  }

  /** A pointer for an access to just this place, bounded only where the access could stray. */
  Operand accessAddress(InMemory place) {
    return place.staysInMember() ? code.advance(place.base(), place.offset()) : address(place);
  }

  /** The same place, from a base that carries its member's bounds. */
  InMemory narrowed(InMemory place) {
    Place.Member member = place.member();
    if (member == null) {
      return place;
    }
    Operand start = code.advance(place.base(), member.offset());
    Register bounded = code.temporary(code.pointerType());
    code.emit(
        new Instruction.Narrow(
            code.at(),
            bounded,
            start,
            code.size(member.size()),
            member.name(),
            start instanceof Register ? member.padding() : Instruction.Narrow.FIXED));
    return place.rebased(bounded, place.offset() - member.offset());
  }

  Operand read(Place place, TreeType type) {
    if (place instanceof Place.InRegister(Register register)) {
      return code.retype(register, type.scalar());
    }
    InMemory memory = (InMemory) place;
    if (isPlain(memory, type)) {
      return code.load(type.scalar(), accessAddress(memory), memory.attributes());
    }
    return code.convert(ArithmeticLowering.extension(type), readBits(memory), type.scalar());
  }

  void write(Place place, TreeType type, Operand value) {
    Operand typed = code.retype(value, type.scalar());
    if (place instanceof Place.InRegister(Register register)) {
      code.emit(new Instruction.Move(code.at(), register, code.retype(typed, register.type())));
      return;
    }
    InMemory memory = (InMemory) place;
    if (isPlain(memory, type)) {
      code.store(accessAddress(memory), typed, memory.attributes());
    } else {
      writeBits(
          memory,
          code.convert(
              ArithmeticLowering.extension(type), code.bitsOf(typed), integerFor(memory.bits())));
    }
  }

  /** One half of a complex number: 0 is the real one, 1 the imaginary. */
  static Place half(Place whole, TreeType part, int index) {
    return whole instanceof Place.InPair pair
        ? new Place.InRegister(index == 0 ? pair.real() : pair.imaginary())
        : ((InMemory) whole).movedBytes(index * part.size()).resized(part.bits());
  }

  ComplexValue readComplex(Place place, TreeType type) {
    TreeType part = type.part();
    return new ComplexValue(read(half(place, part, 0), part), read(half(place, part, 1), part));
  }

  void writeComplex(Place place, TreeType type, ComplexValue value) {
    write(half(place, type.part(), 0), type.part(), value.real());
    write(half(place, type.part(), 1), type.part(), value.imaginary());
  }

  /** Copies as much of an aggregate as both places hold. */
  void copy(InMemory target, InMemory source) {
    long bits =
        target.bits() < 0 || source.bits() < 0
            ? Math.max(target.bits(), source.bits())
            : Math.min(target.bits(), source.bits());
    if (bits < 0) {
      throw new UnsupportedConstructException("a copy of unknown size");
    }
    boolean isWhole = target.bit() == 0 && source.bit() == 0 && bits % 8 == 0;
    if (isWhole && isVolatile(target, source) && bits <= LARGEST_VOLATILE_COPY * 8) {
      copyByWords(target.resized(bits), source.resized(bits));
    } else if (isWhole) {
      copy(target.resized(bits), source.resized(bits), code.size(bits / 8));
    } else if (bits < target.bits() && target.bits() <= Long.SIZE) {
      // A packed value that is taken out of its record is padded with zeros.
      writeBits(target, code.retype(readBits(source), integerFor(target.bits())));
    } else {
      for (long done = 0; done < bits; done += CHUNK_BITS) {
        writeBits(chunk(target, done, bits), readBits(chunk(source, done, bits)));
      }
    }
  }

  private static boolean isVolatile(InMemory target, InMemory source) {
    return target.attributes().isVolatile() || source.attributes().isVolatile();
  }

  /** Each word may be a register, and a handler may come in between two of them. */
  private void copyByWords(InMemory target, InMemory source) {
    Operand to = accessAddress(target);
    Operand from = accessAddress(source);
    long size = target.bits() / 8;
    for (long done = 0, piece; done < size; done += piece) {
      piece = Long.highestOneBit(Math.min(size - done, code.pointerType().bytes()));
      Operand word =
          code.load(
              Type.integer((int) piece * 8),
              code.advance(from, done),
              source.attributes().unaligned());
      code.store(code.advance(to, done), word, target.attributes().unaligned());
    }
  }

  void copy(InMemory target, InMemory source, Operand size) {
    code.emit(new Instruction.Copy(code.at(), accessAddress(target), accessAddress(source), size));
  }

  void clear(InMemory target) {
    if (target.bits() < 0) {
      throw new UnsupportedConstructException("an aggregate of unknown size");
    }
    if (target.isAligned() && !(target.attributes().isVolatile() && target.bits() <= CHUNK_BITS)) {
      Operand zero = BodyBuilder.constant(Type.BYTE, 0);
      code.emit(
          new Instruction.Fill(
              code.at(), accessAddress(target), zero, code.size(target.bits() / 8)));
      return;
    }
    for (long done = 0; done < target.bits(); done += CHUNK_BITS) {
      InMemory part = chunk(target, done, target.bits());
      writeBits(part, BodyBuilder.constant(integerFor(part.bits()), 0));
    }
  }

  private static InMemory chunk(InMemory whole, long start, long end) {
    return whole.movedBits(start).resized(Math.min(CHUNK_BITS, end - start));
  }

  private static boolean isPlain(InMemory place, TreeType type) {
    return place.isAligned()
        && place.order() == Place.Order.NATIVE
        && (type.isReal() || place.bits() == type.scalar().bits());
  }

  private static Type integerFor(long bits) {
    if (bits > WIDEST_REGISTER || bits < 0) {
      throw new UnsupportedConstructException("a bit-field that covers more than 16 bytes");
    }
    return Type.integer((int) Math.max(bits, 1));
  }

  /** The bytes that hold a part of the place; no others are touched. */
  private static Type covering(InMemory place) {
    return integerFor((place.bit() + place.bits() + 7) / 8 * 8);
  }

  private long shiftOf(InMemory place) {
    return !place.order().isBigEndian(code.target())
        ? place.bit()
        : covering(place).bits() - place.bit() - place.bits();
  }

  private Operand readBits(InMemory place) {
    if (place.bits() == 0) {
      return BodyBuilder.constant(Type.BOOLEAN, 0);
    }
    Operand address = accessAddress(place);
    Operand bytes =
        inOrder(place, code.load(covering(place), address, place.attributes().unaligned()));
    return code.retype(code.binary(Operator.LSHR, bytes, shiftOf(place)), integerFor(place.bits()));
  }

  private void writeBits(InMemory place, Operand value) {
    if (place.bits() == 0) {
      return;
    }
    Type whole = covering(place);
    AccessAttributes attributes = place.attributes().unaligned();
    Operand address = accessAddress(place);
    Operand bytes = code.binary(Operator.SHL, code.retype(value, whole), shiftOf(place));
    if (!place.isAligned()) {
      BigInteger mask = BigInteger.ONE.shiftLeft((int) place.bits()).subtract(BigInteger.ONE);
      Operand others = Operand.Constant.of(whole, mask.shiftLeft((int) shiftOf(place)).not());
      Operand kept =
          code.binary(Operator.AND, inOrder(place, code.load(whole, address, attributes)), others);
      bytes = code.binary(Operator.OR, kept, bytes);
    }
    code.store(address, inOrder(place, bytes), attributes);
  }

  private Operand inOrder(InMemory place, Operand bytes) {
    int last = bytes.type().bits() - 8;
    if (place.order() == Place.Order.NATIVE || last == 0) {
      return bytes;
    }
    Operand swapped = code.binary(Operator.SHL, bytes, last);
    for (int shift = 8; shift <= last; shift += 8) {
      Operand one = code.binary(Operator.AND, code.binary(Operator.LSHR, bytes, shift), 0xff);
      swapped = code.binary(Operator.OR, swapped, code.binary(Operator.SHL, one, last - shift));
    }
    return swapped;
  }
}
