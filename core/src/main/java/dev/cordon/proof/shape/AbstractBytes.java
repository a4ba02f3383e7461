package dev.cordon.proof.shape;

import dev.cordon.memory.ExecutionContext;
import dev.cordon.memory.object.UnsignedRange;
import dev.cordon.memory.object.Value;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;

/**
 * What a prototype knows of each byte of a block, as one character: its value, a range of small
 * values such as a flag or a tag has, {@link #ANY} or {@link #UNSET}.
 */
final class AbstractBytes {
  static final char ANY = 0x200;

  /** Perhaps uninitialised. */
  static final char UNSET = 0x201;

  /** Below this bit a range has its least value, and then its greatest. */
  private static final char RANGE = 0x100;

  private static final int SMALL_BITS = 4;
  private static final int GREATEST_SMALL = (1 << SMALL_BITS) - 1;

  private AbstractBytes() {}

  static String of(Value value, ExecutionContext execution) {
    Terms terms = execution.terms();
    char[] bytes = new char[value.width() / Byte.SIZE];
    char whole =
        value.bits().isConstant() || value.width() > Long.SIZE
            ? ANY
            : between(execution.range(value.bits()));
    for (int i = 0; i < bytes.length; i++) {
      int low = Byte.SIZE * significance(i, bytes.length, execution);
      Term each = terms.extract(value.bits(), low, Byte.SIZE);
      if (!terms.extract(value.unsetMask(), low, Byte.SIZE).isZero()) {
        bytes[i] = UNSET;
      } else if (each.isConstant()) {
        bytes[i] = (char) each.value();
      } else {
        bytes[i] = low == 0 || whole == ANY ? whole : 0;
      }
    }
    return new String(bytes);
  }

  /** A value that stands for all that these bytes may hold. */
  static Value valueOf(String bytes, ExecutionContext execution) {
    int width = bytes.length() * Byte.SIZE;
    if (bytes.indexOf(UNSET) >= 0) {
      return Value.unset(width, "", null);
    }
    if (bytes.indexOf(ANY) >= 0) {
      return Value.of(execution.anyNumber(width));
    }
    Terms terms = execution.terms();
    Term bits = Term.constant(width, 0);
    for (int i = 0; i < bytes.length(); i++) {
      Term shift =
          Term.constant(width, (long) Byte.SIZE * significance(i, bytes.length(), execution));
      bits = terms.or(bits, terms.shl(numberOf(bytes.charAt(i), width, execution), shift));
    }
    return Value.of(bits);
  }

  static String join(String one, String other) {
    char[] joined = one.toCharArray();
    for (int i = 0; i < joined.length; i++) {
      char mine = joined[i];
      char theirs = other.charAt(i);
      if (mine >= ANY || theirs >= ANY) {
        joined[i] = (char) Math.max(mine, theirs);
      } else if (mine != theirs) {
        joined[i] =
            between(
                new UnsignedRange(
                    Math.min(least(mine), least(theirs)),
                    Math.max(greatest(mine), greatest(theirs))));
      }
    }
    return new String(joined);
  }

  private static Term numberOf(char each, int width, ExecutionContext execution) {
    Term least = Term.constant(width, least(each));
    if (each < RANGE) {
      return least;
    }
    Terms terms = execution.terms();
    Term count = Term.constant(Byte.SIZE, greatest(each) - least(each) + 1);
    return terms.add(least, terms.resize(terms.urem(execution.anyNumber(Byte.SIZE), count), width));
  }

  private static char between(UnsignedRange range) {
    if (Long.compareUnsigned(range.last(), GREATEST_SMALL) > 0) {
      return ANY;
    }
    return (char)
        (range.first() == range.last()
            ? range.last()
            : RANGE | (range.first() << SMALL_BITS) | range.last());
  }

  private static int least(char each) {
    return each < RANGE ? each : (each >> SMALL_BITS) & GREATEST_SMALL;
  }

  private static int greatest(char each) {
    return each < RANGE ? each : each & GREATEST_SMALL;
  }

  private static int significance(int index, int count, ExecutionContext execution) {
    return execution.target().isBigEndian() ? count - 1 - index : index;
  }
}
