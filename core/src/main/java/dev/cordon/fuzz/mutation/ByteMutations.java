package dev.cordon.fuzz.mutation;

import dev.cordon.fuzz.sample.ByteTrack;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Random edits of a stream. */
final class ByteMutations {
  private static final String SEPARATORS = " \n,";

  private final RandomSource random;
  private final Dictionary dictionary;
  private final ByteTrack piece = new ByteTrack();

  ByteMutations(RandomSource random, Dictionary dictionary) {
    this.random = random;
    this.dictionary = dictionary;
  }

  /** Makes one edit, after which the stream is no longer than the limit. */
  void mutate(ByteTrack track, ByteTrack partner, ComparedOperands operands, int limit) {
    int length = track.length();
    int room = Math.max(1, limit - length);
    int at = random.below(length);
    switch (length == 0 ? random.below(11) : random.below(25)) {
      case 0 -> insertRandom(track, place(track), random.length(Math.min(room, 4)));
      case 1 -> insertRandom(track, place(track), random.length(room));
      case 2 -> insertRepeated(track, random.length(room));
      case 3, 4 -> put(track, dictionary.pick(random));
      case 5, 6 -> copyPiece(partner, track);
      case 7, 8, 9 -> useOperands(track, operands);
      case 10 -> changeNumeral(track, operands);
      case 11, 12 -> track.bytes()[at] ^= (byte) (1 << random.below(Byte.SIZE));
      case 13, 14, 15 -> track.bytes()[at] = anyByte();
      case 16 -> add(track, random.width(), random.sign() * (long) random.length(32));
      case 17, 18 -> setBoundary(track, at);
      case 19, 20, 21 -> track.splice(at, random.length(length - at), 0);
      case 22 -> copyPiece(track, track);
      case 23 -> track.resize(length - random.length(length));
      default -> crossOrRepeat(track, partner, at, room);
    }
    track.resize(Math.min(track.length(), limit));
  }

  void insertRandom(ByteTrack track, int at, int count) {
    track.splice(at, 0, count);
    boolean isText = random.oneIn(4);
    for (int i = at; i < at + count; i++) {
      track.bytes()[i] = isText ? printable() : (byte) random.bits();
    }
  }

  /** The end is favoured, because a minimised input stops where the program stopped reading. */
  private int place(ByteTrack track) {
    return random.oneIn(4) ? track.length() : random.below(track.length() + 1);
  }

  private byte printable() {
    return (byte) (' ' + random.below('~' - ' ' + 1));
  }

  private byte anyByte() {
    return switch (random.below(8)) {
      case 0 -> (byte) random.boundary(Byte.SIZE);
      case 1, 2 -> printable();
      default -> (byte) random.bits();
    };
  }

  private void insertRepeated(ByteTrack track, int count) {
    int at = place(track);
    byte value = random.oneIn(4) ? (byte) -random.below(2) : anyByte();
    track.splice(at, 0, count);
    Arrays.fill(track.bytes(), at, at + count, value);
  }

  private void put(ByteTrack track, byte[] word) {
    put(track, word, 0, word.length);
  }

  /** Inserts or overwrites. */
  private void put(ByteTrack track, byte[] source, int start, int count) {
    int at = random.oneIn(8) ? 0 : place(track);
    if (random.oneIn(2)) {
      track.splice(at, 0, count);
    }
    track.write(at, source, start, count);
  }

  private void copyPiece(ByteTrack source, ByteTrack track) {
    if (source.length() > 0) {
      int count = random.length(source.length());
      piece.write(0, source.bytes(), random.below(source.length() - count + 1), count);
      put(track, piece.bytes(), 0, count);
    }
  }

  private void crossOrRepeat(ByteTrack track, ByteTrack partner, int at, int room) {
    if (random.oneIn(2)) {
      int start = random.oneIn(2) ? Math.min(at, partner.length()) : random.below(partner.length());
      int count = partner.length() - start;
      track.write(at, partner.bytes(), start, count);
      track.resize(at + count);
      return;
    }
    int period = random.length(track.length() - at);
    Pumping.repeat(track, at, period, random.length(Math.max(1, room / period)));
  }

  private void setBoundary(ByteTrack track, int at) {
    int width = random.width();
    long value = random.oneIn(8) ? track.length() - at : random.boundary(Byte.SIZE * width);
    track.setNumber(at, width, random.order(), value);
  }

  private void add(ByteTrack track, int width, long amount) {
    if (width <= track.length()) {
      int at = random.below(track.length() - width + 1);
      ByteOrder order = random.order();
      track.setNumber(at, width, order, track.number(at, width, order) + amount);
    }
  }

  private void useOperands(ByteTrack track, ComparedOperands operands) {
    if (!operands.words().isEmpty() && (operands.numbers().isEmpty() || random.oneIn(3))) {
      ComparedOperands.Words pair = operands.words().get(random.below(operands.words().size()));
      int at = track.find(pair.found, random.oneIn(2) ? 0 : random.below(track.length()));
      if (at < 0) {
        put(track, pair.wanted);
      } else {
        track.replace(at, pair.found.length, pair.wanted);
      }
    } else if (!operands.numbers().isEmpty()) {
      useNumbers(track, operands.numbers().get(random.below(operands.numbers().size())));
    }
  }

  private void useNumbers(ByteTrack track, ComparedOperands.Numbers pair) {
    int width = 1 << random.below(2);
    while (width < Long.BYTES && Byte.SIZE * width < pair.bits() && !pair.fits(width)) {
      width *= 2;
    }
    if (random.oneIn(4)) {
      add(track, width, pair.distance() + random.nudge());
      return;
    }
    ByteOrder order = random.order();
    int at = track.find(pair.found(), width, order, random.below(track.length()));
    if (at < 0) {
      at = place(track);
      track.splice(at, 0, random.oneIn(2) ? width : 0);
    }
    track.setNumber(at, width, order, pair.wanted() + random.nudge());
  }

  /** Changes a decimal numeral, or inserts one. */
  private void changeNumeral(ByteTrack track, ComparedOperands operands) {
    int start = random.oneIn(4) ? -1 : DecimalNumerals.find(track, random.below(track.length()));
    long old = start < 0 ? 0 : DecimalNumerals.value(track, start);
    long value =
        random.oneIn(2) ? random.boundary(Byte.SIZE * random.width()) : old + random.sign();
    if (!operands.numbers().isEmpty() && random.oneIn(2)) {
      ComparedOperands.Numbers pair =
          operands.numbers().get(random.below(operands.numbers().size()));
      value =
          random.nudge() + (random.oneIn(2) ? pair.signed(pair.wanted()) : old + pair.distance());
    }
    if (start >= 0) {
      DecimalNumerals.write(track, start, DecimalNumerals.end(track, start), value);
      return;
    }
    int at = place(track);
    if (random.oneIn(2)) {
      track.splice(at, 0, 1);
      track.bytes()[at] = (byte) SEPARATORS.charAt(random.below(SEPARATORS.length()));
      at += random.below(2);
    }
    DecimalNumerals.write(track, at, at, value);
  }
}
