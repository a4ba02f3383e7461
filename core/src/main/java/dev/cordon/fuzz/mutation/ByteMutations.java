package dev.cordon.fuzz.mutation;

import dev.cordon.fuzz.sample.ByteTrack;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Random edits of a stream. */
final class ByteMutations {
  private static final String SEPARATORS = " \n,";

  private final Dice dice;
  private final Dictionary dictionary;
  private final ByteTrack piece = new ByteTrack();

  ByteMutations(Dice dice, Dictionary dictionary) {
    this.dice = dice;
    this.dictionary = dictionary;
  }

  /** Makes one edit, after which the stream is no longer than the limit. */
  void mutate(ByteTrack track, ByteTrack partner, Operands operands, int limit) {
    int length = track.length();
    int room = Math.max(1, limit - length);
    int at = dice.below(length);
    switch (length == 0 ? dice.below(11) : dice.below(25)) {
      case 0 -> insertRandom(track, place(track), dice.length(Math.min(room, 4)));
      case 1 -> insertRandom(track, place(track), dice.length(room));
      case 2 -> insertRepeated(track, dice.length(room));
      case 3, 4 -> put(track, dictionary.pick(dice));
      case 5, 6 -> copyPiece(partner, track);
      case 7, 8, 9 -> useOperands(track, operands);
      case 10 -> changeNumeral(track, operands);
      case 11, 12 -> track.bytes()[at] ^= (byte) (1 << dice.below(Byte.SIZE));
      case 13, 14, 15 -> track.bytes()[at] = anyByte();
      case 16 -> add(track, dice.width(), dice.sign() * (long) dice.length(32));
      case 17, 18 -> setBoundary(track, at);
      case 19, 20, 21 -> track.splice(at, dice.length(length - at), 0);
      case 22 -> copyPiece(track, track);
      case 23 -> track.resize(length - dice.length(length));
      default -> crossOrRepeat(track, partner, at, room);
    }
    track.resize(Math.min(track.length(), limit));
  }

  void insertRandom(ByteTrack track, int at, int count) {
    track.splice(at, 0, count);
    boolean isText = dice.oneIn(4);
    for (int i = at; i < at + count; i++) {
      track.bytes()[i] = isText ? printable() : (byte) dice.bits();
    }
  }

  /** The end is favoured, because a minimised input stops where the program stopped reading. */
  private int place(ByteTrack track) {
    return dice.oneIn(4) ? track.length() : dice.below(track.length() + 1);
  }

  private byte printable() {
    return (byte) (' ' + dice.below('~' - ' ' + 1));
  }

  private byte anyByte() {
    return switch (dice.below(8)) {
      case 0 -> (byte) dice.boundary(Byte.SIZE);
      case 1, 2 -> printable();
      default -> (byte) dice.bits();
    };
  }

  private void insertRepeated(ByteTrack track, int count) {
    int at = place(track);
    byte value = dice.oneIn(4) ? (byte) -dice.below(2) : anyByte();
    track.splice(at, 0, count);
    Arrays.fill(track.bytes(), at, at + count, value);
  }

  private void put(ByteTrack track, byte[] word) {
    put(track, word, 0, word.length);
  }

  /** Inserts or overwrites. */
  private void put(ByteTrack track, byte[] source, int start, int count) {
    int at = dice.oneIn(8) ? 0 : place(track);
    if (dice.oneIn(2)) {
      track.splice(at, 0, count);
    }
    track.write(at, source, start, count);
  }

  private void copyPiece(ByteTrack source, ByteTrack track) {
    if (source.length() > 0) {
      int count = dice.length(source.length());
      piece.write(0, source.bytes(), dice.below(source.length() - count + 1), count);
      put(track, piece.bytes(), 0, count);
    }
  }

  private void crossOrRepeat(ByteTrack track, ByteTrack partner, int at, int room) {
    if (dice.oneIn(2)) {
      int start = dice.oneIn(2) ? Math.min(at, partner.length()) : dice.below(partner.length());
      int count = partner.length() - start;
      track.write(at, partner.bytes(), start, count);
      track.resize(at + count);
      return;
    }
    int period = dice.length(track.length() - at);
    int added = period * dice.length(Math.max(1, room / period));
    track.splice(at + period, 0, added);
    for (int i = at; i < at + added; i++) {
      track.bytes()[i + period] = track.bytes()[i];
    }
  }

  private void setBoundary(ByteTrack track, int at) {
    int width = dice.width();
    long value = dice.oneIn(8) ? track.length() - at : dice.boundary(Byte.SIZE * width);
    track.setNumber(at, width, dice.order(), value);
  }

  private void add(ByteTrack track, int width, long amount) {
    if (width <= track.length()) {
      int at = dice.below(track.length() - width + 1);
      ByteOrder order = dice.order();
      track.setNumber(at, width, order, track.number(at, width, order) + amount);
    }
  }

  private void useOperands(ByteTrack track, Operands operands) {
    if (!operands.words().isEmpty() && (operands.numbers().isEmpty() || dice.oneIn(3))) {
      Operands.Words pair = operands.words().get(dice.below(operands.words().size()));
      int at = track.find(pair.found, dice.oneIn(2) ? 0 : dice.below(track.length()));
      if (at < 0) {
        put(track, pair.wanted);
      } else {
        track.replace(at, pair.found.length, pair.wanted);
      }
    } else if (!operands.numbers().isEmpty()) {
      useNumbers(track, operands.numbers().get(dice.below(operands.numbers().size())));
    }
  }

  private void useNumbers(ByteTrack track, Operands.Numbers pair) {
    int width = 1 << dice.below(2);
    while (width < Long.BYTES && Byte.SIZE * width < pair.bits() && !pair.fits(width)) {
      width *= 2;
    }
    if (dice.oneIn(4)) {
      add(track, width, pair.distance() + dice.nudge());
      return;
    }
    ByteOrder order = dice.order();
    int at = track.find(pair.found(), width, order, dice.below(track.length()));
    if (at < 0) {
      at = place(track);
      track.splice(at, 0, dice.oneIn(2) ? width : 0);
    }
    track.setNumber(at, width, order, pair.wanted() + dice.nudge());
  }

  /** Changes a decimal numeral, or inserts one. */
  private void changeNumeral(ByteTrack track, Operands operands) {
    int start = dice.oneIn(4) ? -1 : Decimals.find(track, dice.below(track.length()));
    long old = start < 0 ? 0 : Decimals.value(track, start);
    long value = dice.oneIn(2) ? dice.boundary(Byte.SIZE * dice.width()) : old + dice.sign();
    if (!operands.numbers().isEmpty() && dice.oneIn(2)) {
      Operands.Numbers pair = operands.numbers().get(dice.below(operands.numbers().size()));
      value = dice.nudge() + (dice.oneIn(2) ? pair.signed(pair.wanted()) : old + pair.distance());
    }
    if (start >= 0) {
      Decimals.write(track, start, Decimals.end(track, start), value);
      return;
    }
    int at = place(track);
    if (dice.oneIn(2)) {
      track.splice(at, 0, 1);
      track.bytes()[at] = (byte) SEPARATORS.charAt(dice.below(SEPARATORS.length()));
      at += dice.below(2);
    }
    Decimals.write(track, at, at, value);
  }
}
